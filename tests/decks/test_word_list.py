"""A list of words is read in the one way that it can be meant, or in each of several."""

import pytest

from quickpaws.decks.word_list import MAX_WORDS, read_word_list
from quickpaws.sheets import SheetError
from tools.harness.sheets import as_csv, as_xlsx, sample

FRENCH, ENGLISH = ["le chat", "le chien", "la vache"], ["cat", "dog", "cow"]


def readings(text):
    return [one.words for one in read_word_list(text.encode()).readings]


@pytest.mark.parametrize(
    "text",
    [
        "cat\r\n\r\nice cream\r\ndog\r\n",
        "1\tcat\n2\tice cream\n3\tdog",
        "1.\tcat\n2.\tice cream\n3.\tdog",
        "• cat\n• ice cream\n• dog",
        "cat, ice cream, dog.",
        "cat,ice cream,dog",
        "cat; ice cream; dog",
        "cat, ice cream, and dog",
        "cat\tice cream\tdog",
        "1. cat 2. ice cream 3. dog",
        '"cat"\n"ice cream"\n"dog"',
    ],
)
def test_a_plain_list_needs_no_question(text):
    assert readings(text) == [["cat", "ice cream", "dog"]]
    assert not read_word_list(text.encode()).is_table


@pytest.mark.parametrize(
    "words", [["1/2", "3-4", "-ed", "007"], ["cat", "dog", "cat"], ["1,5", "2", "3"], ["3:15", "7"]]
)
def test_no_entry_is_changed_or_dropped(words):
    assert readings("\n".join(words)) == [words]


@pytest.mark.parametrize("between", ["\t", ", ", ";", " - ", " = ", ": ", "   "])
@pytest.mark.parametrize("number", ["", "{}\t", "{}. "])
def test_a_column_of_translations_gets_a_question(between, number):
    pairs = enumerate(zip(FRENCH, ENGLISH, strict=True), 1)
    text = "\n".join(number.format(at) + between.join(pair) for at, pair in pairs)
    assert readings(text)[:2] == [FRENCH, ENGLISH]
    assert not read_word_list(text.encode()).is_table


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("no\nyes, please\nhi", [["no", "yes, please", "hi"], ["no", "yes", "please", "hi"]]),
        ("cat dog cow", [ENGLISH, ["cat dog cow"]]),
        ("tea, fish and chips", [["tea", "fish and chips"], ["tea", "fish", "chips"]]),
        ("yes, please; no", [["yes, please", "no"], ["yes", "please", "no"]]),
        ("1,5; 2,5", [["1,5", "2,5"]]),
        ("1,5, 2,5", [["1,5", "2,5"]]),
        ("1,5", [["1", "5"], ["1,5"]]),
        (
            "12\ttwelve\n7\tseven",
            [["12", "7"], ["twelve", "seven"], ["12", "twelve", "7", "seven"]],
        ),
    ],
)
def test_each_possible_reading_is_offered(text, expected):
    assert readings(text) == expected


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("wood: log, plank\nmetal: nail\nglass: jar", 1),
        ("wood:\n- log\n- plank\n\nmetal:\n- nail\n\nglass:\n- jar", 1),
        ("wood\nlog\nplank\n\nmetal\nnail\n\n\nglass\njar", 2),
    ],
)
def test_three_named_lists_are_three_groups(text, count):
    found = read_word_list(text.encode()).readings
    assert found[0].groups == [["wood", "log", "plank"], ["metal", "nail"], ["glass", "jar"]]
    assert len(found) == count


@pytest.mark.parametrize("name", ["materials", "materials-in-columns", "plurals", "verbs", "words"])
def test_a_decks_spreadsheet_is_a_table(name):
    grid = sample(name)
    files = [as_xlsx([["Read me"]], grid), *(as_csv(grid, between) for between in ",;\t")]
    assert [read_word_list(file).is_table for file in files] == [True] * 4


def test_a_workbook_with_one_column_is_a_list():
    [reading] = read_word_list(as_xlsx([["1. cat"], ["yes, please"]])).readings
    assert reading.words == ["cat", "yes, please"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b" \n,\n", "empty"), (b"%PDF-1.4", "format"), (b"cat\n" * (MAX_WORDS + 1), "many-words")],
)
def test_what_is_no_list_is_refused_with_its_cause(data, cause):
    with pytest.raises(SheetError) as refusal:
        read_word_list(data)
    assert refusal.value.cause == cause
