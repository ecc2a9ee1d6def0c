"""Reading records as people and other programs save them, good or bad."""

import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quickpaws import record, story
from quickpaws.record import RecordError
from tests.support.paths import RECORDS

HEADER = b'{"format":"quickpaws","version":1,"game":"specific","players":["Ana","Ben"]}\n'
WHOLE = [
    (RECORDS / f"{name}.jsonl").read_bytes() for name in ("specific-whole-04", "eeek-whole-05")
]
DEEP = b"[" * 200_000 + b"]" * 200_000


def last_state(data):
    return list(record.steps(data))[-1].state


def refusal(data):
    with pytest.raises(RecordError) as caught:
        last_state(data)
    return caught.value


def header(**changes):
    keys = {**json.loads(HEADER), **changes}
    return json.dumps({key: value for key, value in keys.items() if value is not ...}).encode()


def respelt(data, spell):
    return b"\n".join(spell(json.loads(line)).encode() for line in data.splitlines())


SAVINGS = {
    "a byte-order mark": lambda data: codecs.BOM_UTF8 + data,
    "a mark, then a blank line": lambda data: codecs.BOM_UTF8 + b"\r\n" + data,
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "CR alone": lambda data: data.replace(b"\n", b"\r"),
    "blank lines": lambda data: b"\n" + data.replace(b"\n", b"\n \t\n\n"),
    "no last line end": bytes.rstrip,
    "spacing": lambda data: respelt(data, lambda keys: f"\t{json.dumps(keys)} "),
    "key order": lambda data: respelt(data, lambda keys: json.dumps(dict(reversed(keys.items())))),
    "unknown keys": lambda data: data.replace(b"}\n", b',"note":{"do":[1e999,null]}}\n'),
    "other line ends in text": lambda data: data.replace(b"Ana", "A\u2028n\x85a".encode()),
}


@pytest.mark.parametrize("data", WHOLE, ids=["specific", "eeek"])
@pytest.mark.parametrize("saving", SAVINGS)
def test_the_way_a_record_is_saved_changes_nothing(data, saving):
    assert SAVINGS[saving](data) != data
    assert last_state(SAVINGS[saving](data)) == last_state(data)


def test_a_header_alone_is_a_record_with_the_defaults():
    [step] = record.steps(HEADER)

    assert (step.line, step.action, step.header.first, step.header.options) == (1, None, 0, {})


BAD_HEADERS = [
    (b"", "empty"),
    (b" \n\r\n", "empty"),
    (b"Ana,Ben", "not a JSON object"),
    (b"[\n" + HEADER + b"]", "not a JSON object"),
    (b'{\n"format":"quickpaws"}', "cut short"),
    (HEADER.decode().encode("utf-16"), "UTF-16"),
    (HEADER.replace(b"Ana", b"Zo\xe9"), "not UTF-8"),
    (HEADER.replace(b"Ana", b"\\ud800 and more"), "not JSON"),
    (b'{"do":"time-up"}', "not a Quickpaws header"),
    (header(format="chess"), "not a Quickpaws header"),
    (header(version=...), '"version" is missing'),
    (header(version=2, players={}, game=7), "version 2, newer"),
    (header(version=0), "no record version 0"),
    (header(version="1"), '"version" must be a whole number, not text'),
    (header(version=True), '"version" must be a whole number'),
    (header(game="chess"), "no game called 'chess'"),
    (header(game=...), '"game" is missing'),
    (header(players="Ana"), '"players" must be a list'),
    (header(players=["Ana", 7]), '"players[1]" must be text'),
    (header(players=[]), "2 to 10 players"),
    (header(first=-1), "no seat -1"),
    (header(options=[]), '"options" must be an object'),
    (header(options={"pace": 1}), 'no option "pace"'),
    (header(options={"target": 2.0}), '"target" must be a whole number'),
    (header(options={"target": 10**400}), "the target is 2 to 14"),
    (HEADER.replace(b"}", b',"options":{"target":' + DEEP + b"}}"), "nested too deeply"),
]
BAD_ACTIONS = [
    (b'{"do":"touch","se', "cut short"),
    (b'{"do":"touch","seat":"one",', "cut short"),
    ('{"do":"touch","note":"é'.encode()[:-1], "cut short"),
    (b'{"do":"time-up"} {"do":"time-up"}', "not JSON"),
    (b'{"do":"time-up","note":"\xff"}', "not UTF-8"),
    (b'{"do":"touch","seat":0,"ms":NaN}', "not JSON"),
    (b"\0\0\0", "not a JSON object"),
    (b"null", "not a JSON object"),
    (b"{}", '"do" is missing'),
    (b'{"do":7}', '"do" must be text'),
    (b'{"do":"flip"}', 'Specific has no action "flip"'),
    (b'{"do":"' + b"x" * 9999 + b'"}', "it has deal, choose"),
    (b'{"do":"touch"}', '"seat" is missing'),
    (b'{"do":"touch","seat":true}', '"seat" must be a whole number, not true or false'),
    (b'{"do":"touch","seat":0,"ms":"9"}', '"ms" must be a number'),
    (b'{"do":"touch","seat":0,"ms":1e999}', '"ms" is too large'),
    (b'{"do":"touch","seat":' + b"9" * 9999 + b"}", '"seat" is too large'),
    (b'{"do":"touch","seat":' + b"9" * 999 + b"}", "the seats are 0 to 1"),
    (b'{"do":"roll","legs":4}', '"legs" must be text'),
    (b'{"do":"roll","diet":"grass"}', "\"diet\" cannot be 'grass'; it may be"),
    (b'{"do":"time-up","note":' + DEEP + b"}", "nested too deeply"),
    (b'{"do":"time-up"}', "not been dealt"),
    (HEADER, "second header"),
    (codecs.BOM_UTF8 + HEADER, "second header"),
]


@pytest.mark.parametrize(("data", "cause"), BAD_HEADERS, ids=[c for _, c in BAD_HEADERS])
def test_a_bad_header_gets_its_cause(data, cause):
    error = refusal(data)

    assert error.line == 1
    assert cause in error.cause


@pytest.mark.parametrize(("line", "cause"), BAD_ACTIONS, ids=[c for _, c in BAD_ACTIONS])
def test_a_bad_action_gets_a_short_cause_and_its_line_counting_blank_ones(line, cause):
    error = refusal(b"\n" + HEADER + b"\r\n" + line)

    assert error.line == 4
    assert cause in error.cause
    assert len(error.cause) <= 240


def test_a_record_cut_anywhere_inside_a_line_is_said_to_be_cut_short():
    data = WHOLE[0]
    for end in range(1, len(data)):
        if b"\n" not in data[end - 1 : end + 1]:
            error = refusal(data[:end])
            assert (error.line, "cut short" in error.cause) == (data.count(b"\n", 0, end) + 1, True)


def test_a_record_may_be_as_large_as_the_limit_and_no_larger(tmp_path):
    data = HEADER.ljust(16 * 2**20)
    assert last_state(data).phase == "deal"

    (tmp_path / "large.jsonl").write_bytes(data + b"\n" * 99)
    error = refusal(record.load(tmp_path / "large.jsonl"))

    assert (error.line, error.cause) == (2, "the record is larger than the limit of 16 MiB")


@pytest.mark.parametrize("name", ["x" * 999, "nul\0.jsonl"], ids=["too long", "a zero byte"])
def test_a_name_that_no_file_can_have_is_refused(name):
    with pytest.raises(RecordError):
        record.load(name)


def is_told_or_refused(data):
    try:
        lines = list(story.tell(record.steps(data)))
    except RecordError as error:
        return error.cause and 1 <= error.line <= data.count(b"\n") + 1
    return lines[-1].startswith("Score:") and not set("".join(lines)) & set("\x1b\r\n")


FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=250)
WORDS = ["?", "cow", "4", "legs", "up", "odd", "touch", "grab", "deal", "eeek", "target", "mice"]
TEXT = st.sampled_from(WORDS) | st.text(max_size=5)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 40) | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)


@FUZZ
@given(st.sampled_from(WHOLE), st.integers(0, 2000), st.integers(0, 20), st.binary(max_size=8))
def test_any_damage_to_the_bytes_is_told_or_refused(data, at, length, patch):
    at %= len(data)

    assert is_told_or_refused(data[:at] + patch + data[at + length :])


@FUZZ
@given(st.sampled_from(WHOLE), st.data())
def test_any_value_under_any_key_is_told_or_refused(data, source):
    lines = [json.loads(line) for line in data.splitlines()]
    keys = source.draw(st.sampled_from(lines))
    keys[source.draw(st.sampled_from([*keys, "names", "ms"]))] = source.draw(VALUES)

    assert is_told_or_refused("\n".join(map(json.dumps, lines)).encode())


@FUZZ
@given(st.sampled_from(WHOLE), st.data())
def test_lines_in_any_order_are_told_or_refused(data, source):
    lines = data.splitlines()
    kept = source.draw(st.integers(0, len(lines)))
    added = source.draw(st.lists(st.sampled_from(lines), max_size=4))

    assert is_told_or_refused(b"\n".join(lines[:kept] + added))
