"""Spreadsheets and deck files for decks with one die or two."""

import json
import random
from collections import Counter
from itertools import product, zip_longest

import pytest
from typer.testing import CliRunner

from quickpaws.cli import app
from quickpaws.decks import PLACES, DeckError, read_deck
from quickpaws.decks.upload import read_upload
from quickpaws.games.specific.animals import ANIMALS
from tests.support import paths
from tests.support.deck_sheets import AWKWARD, edited, fault
from tools.harness.sheets import as_csv, as_xlsx, sample

MATERIALS = {
    "wood": ["log", "pencil", "matchstick", "plank"],
    "metal": ["nail", "coin", "key", "tin can", "paper clip"],
    "glass": ["window", "jam jar", "marble"],
}
COLUMNS = "materials-in-columns"


def sorted_words(data):
    """Return the words that a player would find on the board, by their faces."""
    deck = read_upload(data).deck
    words, found = deck.words(), {}
    for place in PLACES:
        faces = " + ".join(words[face] for face in ANIMALS[place][: len(deck.dice)])
        found.setdefault(faces, []).append(words[place])
    for repeated in found.values():
        counts = Counter(repeated).values()
        assert max(counts) - min(counts) <= 1
    return {faces: list(dict.fromkeys(repeated)) for faces, repeated in found.items()}


def grid_of(text):
    return [line.split(",") for line in text.split("/")]


def saved_somehow(grid, chance):
    if chance.random() < 0.3:
        grid = [[str(at or chance.choice(["", "#"])), *line] for at, line in enumerate(grid)]
    gap = chance.randrange(6)
    grid = [[*line[:gap], "", *line[gap:]] for line in grid]
    titles = [[], [["Class 3b, week 2"]], [["Deck", "", "May"], []], [["Class:", "3b"]]]
    lines = chance.choice(titles) + grid
    if chance.random() < 0.2:
        lines = [each for line in lines for each in (line, [])]
    if separator := chance.choice([",", ";", "\t", None]):
        return as_csv(lines, separator, chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    return as_xlsx(lines)


@pytest.mark.parametrize("shape", ["one die", "in columns", "two dice"])
def test_every_way_of_saving_gives_the_deck_that_was_typed(shape):
    for seed in range(100):
        chance = random.Random(seed)
        dice = [chance.sample(AWKWARD, 3) for _ in range(1 + (shape == "two dice"))]
        spell = chance.choice(["{}".format, "wörd {}".format, "{},5 + 2,5".format])
        words = map(spell, chance.sample(range(20, 99), 27))
        room = 3 ** (3 - len(dice))
        groups = {
            faces: [next(words) for _ in range(chance.randint(1, room))] for faces in product(*dice)
        }
        if shape == "in columns":
            grid = [dice[0], *map(list, zip_longest(*groups.values(), fillvalue=""))]
        else:
            grid = [["Word", "Clé", "Note"][: len(dice) + 1]]
            grid += [[word, *faces] for faces, some in groups.items() for word in some]
        typed = {" + ".join(faces): some for faces, some in groups.items()}
        assert sorted_words(saved_somehow(grid, chance)) == typed, seed


@pytest.mark.parametrize(
    "grid",
    [
        sample("materials"),
        sample(COLUMNS),
        [line[::-1] for line in sample("materials")],
        [[*line, f"{line[0]}!"] for line in sample("materials")],
        [[*line, "Picture" if line[0] == "Thing" else "??"] for line in sample("materials")],
        [
            ["Thing", "Note", "Made of"],
            *([w, f"It is {g}.", g] for w, g in sample("materials")[1:]),
        ],
        edited("materials", B3=" WOOD"),
        [["Name:", "Class:", "Date:"], *sample(COLUMNS)],
        [["Science", "Year 2", "Week 3"], *sample(COLUMNS)],
        [["Science", "Year 2", "Autumn"], [], *sample(COLUMNS)],
        [sample(COLUMNS)[0], [], *sample(COLUMNS)[1:]],
    ],
)
def test_the_samples_sort_the_materials(grid):
    assert sorted_words(as_csv(grid)) == MATERIALS


@pytest.mark.parametrize("name", ["materials", COLUMNS, "plurals"])
def test_a_column_with_one_value_is_left_out_and_told(name):
    header, *rows = grid = sample(name)
    reading = read_upload(as_csv([[*header, "Class"], *([*row, "3b"] for row in rows)]))
    assert (reading.deck, reading.unused_columns) == (read_upload(as_csv(grid)).deck, ["Class"])


def test_pictures_and_notes_are_read_with_one_word_a_group():
    reading = read_upload(as_csv(grid_of("Word,Kind,Picture/cat,pet,🐈/cow,farm,/fox,wild,🦊")))
    assert [(tile.word, tile.emoji) for tile in reading.deck.tiles] == [
        ("cat", "🐈"),
        ("cow", ""),
        ("fox", "🦊"),
    ]


def test_groups_may_be_numbers_or_have_an_optional_columns_heading():
    found = sorted_words(as_csv(grid_of("note,coin,card/5,1,debit/10,2,/20,,/50,,")))
    assert found == {"note": ["5", "10", "20", "50"], "coin": ["1", "2"], "card": ["debit"]}


@pytest.mark.parametrize(
    "text",
    [
        "Nomen,Verb,Adjektiv/Essen,essen,rot/Haus,gehen,blau",
        "capital,small,digit/A,a,1/B,b,2",
        "vowel,consonant,digit/A,b,1/a,B,2",
        "Year 1,Year 2,Year 3/the,door,island/said,floor,eight",
    ],
)
def test_capitals_and_numbered_names_that_are_meant_are_kept(text):
    grid = grid_of(text)
    assert sorted_words(as_csv(grid)) == {name: words for name, *words in zip(*grid, strict=True)}


def without_repeats(grid, column):
    """Empty each cell that equals the one above it, as merging cells does."""
    above = ["", *(line[column] for line in grid)]
    return [
        [*line[:column], "" if line[column] == last else line[column], *line[column + 1 :]]
        for line, last in zip(grid, above, strict=False)
    ]


@pytest.mark.parametrize(
    ("grid", "row", "words"),
    [
        (edited("materials", A8="log"), 8, '"log" stands in two groups: "wood" in row 2, and "met'),
        (edited(COLUMNS, C4="coin"), 4, '"metal" in row 3, and "glass" in row 4'),
        (edited("plurals", A6="cat"), 6, '"-s + animal" in row 2, and "-es + animal" in row 6'),
        (edited("materials", A8="Log"), 8, '"Log" stands in two groups: "wood" in row 2, and "met'),
        (edited(COLUMNS, C4="jam Jar", A4="Jam Jar"), 4, '"glass" in row 3, and "wood" in row 4'),
        (edited("plurals", A9="CAT"), 9, '"-s + animal" in row 2, and "-es + thing" in row 9'),
        (grid_of("wood,metal,glass/log,nail,Nail/oak,key"), 2, '"Nail" stands in two groups'),
        ([["Science", "Year 2", "Autumn"], *sample(COLUMNS)], 1, "either a title or the names"),
        ([["Group 1", "Group 2", "Group 3"], *sample(COLUMNS)], 1, "either a title or the names"),
        (grid_of("wood,metal,glass/log; oak,nail; key,jar; cup"), 2, '"log; oak" is several words'),
        (grid_of("Group,Words/wood,log; oak/metal,nail; key/glass,jar; cup"), 2, "several words"),
        (edited("materials", A3="log"), 3, 'rows 2 and 3 have the same word ("log")'),
        (edited("materials", B7="metl"), 7, 'a fourth face of the die "Made of"; did you mean'),
        (edited("materials", B2="wod"), 2, "either the header or a word with a fourth face"),
        (edited("materials", B5=""), 5, "cell B5 is empty"),
        (sample("materials")[1:], 1, "add a header row"),
        (sample("materials")[:10], None, "needs three faces and has 2 (wood, metal)"),
        (sample("materials") + [[n, "metal"] for n in "abcde"], 18, 'for 9 words, and "e" is one'),
        (
            sample("plurals") + [[n, "-s", "animal"] for n in "ab"],
            15,
            '"-s + animal" has room for 3',
        ),
        (sample("plurals")[:-1], None, "no row has -ies + thing"),
        (edited("plurals", C2="anmal"), 2, "fourth face"),
        (without_repeats(sample("materials"), 1), 3, "cell B3 is empty"),
        (without_repeats(sample("plurals"), 1), 3, "cell B3 is empty"),
        ([line[: 4 if at < 9 else 3] for at, line in enumerate(sample())], 10, "D10 is empty"),
        (edited(COLUMNS, A1=""), 1, "cell A1 is empty"),
        (edited(COLUMNS, C1="Wood"), 1, 'two columns are headed "Wood"'),
        (edited(COLUMNS, D3="lid"), 3, 'cell D3 ("lid") has no heading'),
        (edited(COLUMNS, B4="02-Jan"), 4, "turned cell B4 into a date"),
        ([*sample(COLUMNS), ["Page 1"]], 7, 'cell A7 ("Page 1") stands apart'),
        (grid_of("a,b,c/1,2/3,4"), 1, 'the group "c" has no words'),
        (grid_of("Word,Ending,Kind/cat,-s,pet/fox,-es,wild/pony,-ies,farm"), 1, "two ways"),
        (grid_of("wood,metal,glass/log,nail,jar/oak,key,cup/ash,tin,pane/elm,nail,lens"), 1, "two"),
        (grid_of("wood,log,oak,ash/metal,nail,key,tin/glass,jar,cup,pane"), 1, "column of words"),
        ([line[:2] for line in sample(COLUMNS)], 1, "column of words"),
        ([line[1:] for line in sample("plurals")], 1, "column of words"),
        (grid_of("a,b,c,d/e,f,g,h/i,j,k,l/m,n,o,p"), 1, "column of words"),
        ([[word, word.upper()] for word, _ in sample("materials")], 1, "column of words"),
    ],
)
def test_a_fault_is_named_with_its_row(grid, row, words):
    error = fault(as_csv(grid))
    assert words in str(error)
    assert error.row == row


@pytest.mark.parametrize("name", ["materials", "plurals"])
def test_a_released_deck_file_of_version_2_opens_whole(name):
    file = (paths.RELEASED / f"decks/0.3.0/{name}.deck.json").read_bytes()
    deck = read_upload(file).deck
    stamp = {"format": "quickpaws-deck", "version": 2}
    assert {**stamp, **json.loads(deck.encode())} == json.loads(file)
    assert sorted_words(file) == sorted_words(as_csv(sample(name)))
    first = deck.tiles[0]
    assert (first.picture[:11], first.note) == ("data:image/", "It has a picture.")


def test_the_command_lists_each_word_once_with_a_face_for_each_die(tmp_path):
    file = tmp_path / "deck.csv"
    for name in ("materials", "plurals"):
        (_, *dice), *rows = grid = sample(name)
        file.write_bytes(as_csv(grid))
        outline = json.loads(CliRunner().invoke(app, ["deck", str(file), "--json"]).stdout)
        assert [die["name"] for die in outline["dice"]] == dice
        assert [[tile["name"], *tile["faces"]] for tile in outline["tiles"]] == rows


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"groups": [4, 5, 4]}, "needs 13 tiles, and has 12"),
        ({"groups": [10, 1, 1]}, "3 numbers, each from 1 to 9"),
        ({"groups": [6, 6, 0]}, "3 numbers, each from 1 to 9"),
        ({"groups": [6, 6]}, "3 numbers"),
        ({"dice": []}, "dice"),
    ],
)
def test_a_small_decks_groups_must_fit_its_tiles(changes, words):
    deck = json.loads(read_upload(as_csv(sample("materials"))).deck.encode())
    with pytest.raises(DeckError, match=words):
        read_deck(json.dumps(deck | changes).encode())
