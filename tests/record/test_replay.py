"""The `replay` command."""

import json
import os
import subprocess
import sys

import pytest

import quickpaws
from quickpaws import Chance, TimeUp, eeek, specific
from tests.support.paths import RECORDS, RELEASED
from tests.support.replay_command import replay, results

EXPECTED = json.loads((RECORDS / "expected.json").read_bytes())


def test_every_case_has_an_expected_result():
    assert {file.name for file in RECORDS.glob("*.jsonl")} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_case_gives_its_expected_result_and_tells_its_story(name):
    file, expected = RECORDS / name, EXPECTED[name]

    status, [result] = results(file)
    told = replay(file)

    if "line" in expected:
        assert (status, result["line"], len(result)) == (1, expected["line"], 3)
        assert told.stderr == f"{file}, line {expected['line']}: {result['error']}\n"
    else:
        assert (status, result) == (0, {"file": str(file), **expected})
        assert ("stops before the end" in told.stdout) == (not expected["winners"])
    assert told.exit_code == status


@pytest.mark.parametrize(
    "file",
    sorted(RELEASED.glob("record/*/*.jsonl")),
    ids=lambda file: f"{file.parent.name}/{file.name}",
)
def test_the_records_of_every_release_still_open(file):
    expected = json.loads(file.with_suffix(".json").read_bytes())

    assert results(file) == (0, [{"file": str(file), **expected}])


def test_the_other_files_are_read_after_a_bad_one(tmp_path):
    (tmp_path / "empty.jsonl").touch()
    files = [tmp_path / "gone.jsonl", tmp_path, tmp_path / "empty.jsonl"]
    files += [RECORDS / "eeek-whole-01.jsonl"]

    status, lines = results(*files)

    assert status == 1
    assert [line["file"] for line in lines] == list(map(str, files))
    assert [(line.get("line"), line.get("error")) for line in lines] == [
        (1, "there is no such file"),
        (1, "this is a folder, not a record file"),
        (1, "the record is empty; its first line must be a header"),
        (None, None),
    ]


def test_no_file_is_bad_usage():
    assert replay().exit_code == 2


def story_of(match, actions, tmp_path):
    for action in actions:
        match.apply(action)
    match.write(tmp_path / "game.jsonl")
    return replay(tmp_path / "game.jsonl").stdout.splitlines()


def test_the_story_of_specific(tmp_path):
    cow, touch = specific.Roll("4", "land", "herbivore"), specific.Touch
    actions = [cow, touch(1, "cow", ms=782), cow, touch(0, "?"), cow, touch(1, "?")]
    actions += [cow, touch(0, "?", 1), cow, touch(0, "wild-boar"), specific.GiveBack(0, "cow")]
    actions += [cow, touch(0, "?", 1), cow, touch(1), cow, TimeUp()]

    lines = story_of(quickpaws.start("specific", ["Ana", "Ben"]), actions, tmp_path)

    assert lines[:2] == [
        "Specific with Ana and Ben. Ana starts.",
        "Ana rolls 4 legs, land, herbivore.",
    ]
    assert [line.strip() for line in lines[2:] if "rolls" not in line] == [
        "Ben takes the cow in 0.78 s.",
        'Ana touches "?" and names nobody, which is wrong.',
        'Ben touches "?" and protects the cow.',
        'Ana touches "?" and steals the cow from Ben.',
        "Ana touches the wild boar, which does not fit (4 legs, land, omnivore), and owes a tile.",
        "Ana gives back the cow.",
        'Ana touches "?", though a tile on the table fits.',
        "Ben claims but picks no tile.",
        "Time is up. The dice fit: cow.",
        "",
        "The record stops before the end of the game.",
        "Score: Ana 0, Ben 0.",
    ]


def test_the_story_of_hide_and_eeek(tmp_path):
    deal = eeek.Deal(tuple(range(1, 101)), mice=(15,), figurine=14)
    match = quickpaws.start("eeek", ["Ana", "Ben"], options={"mice": 1, "target": 2}, deal=deal)
    actions = [eeek.Roll(1, "up", "even"), eeek.Move(0, 15), eeek.Flip(0, 14), eeek.Grab(0)]
    actions += [TimeUp(), eeek.Grab(1, 14, ms=1500)]

    assert story_of(match, actions, tmp_path) == [
        "Hide and Eeek! with Ana and Ben. Ana starts.",
        "Options: mice 1, target 2.",
        "Ana rolls 1 step, even, face up.",
        "  Ana moves the figurine to row 3, column 4.",
        "  Ana looks at row 3, column 3: card 15.",
        "  Ana grabs, but points at no card: no more grabs for a round.",
        "  It does not match.",
        "  Eeek! Ben catches the mouse on card 15 in 1.50 s.",
        "",
        "Ben wins!",
        "Score: Ana 1, Ben 2.",
    ]


def test_names_are_shown_as_they_are_but_cannot_command_the_terminal(tmp_path):
    names = ["[red]Zoé :cow:", "👨‍👩‍👧 مريم", "\x1b[2J\x9b\r\n\u202eA"]

    lines = story_of(quickpaws.start("eeek", names), [], tmp_path)

    assert f"with {names[0]}, {names[1]} and \\x1b[2J\\x9b\\r\\n\\u202eA. " in lines[0]


def test_a_cause_cannot_command_the_terminal_either(tmp_path):
    file = tmp_path / "game.jsonl"
    file.write_bytes(quickpaws.start("eeek").record() + b'{"do":"\\u001b[2J"}')

    assert 'no action "\\x1b[2J"' in replay(file).stderr


def test_a_terminal_that_has_only_ascii_gets_names_spelt_out(tmp_path):
    match = quickpaws.start("eeek", ["李", "Ben"])
    match.apply(Chance())
    match.write(tmp_path / "game.jsonl")

    ran = subprocess.run(
        [sys.executable, "-m", "quickpaws", "replay", tmp_path / "game.jsonl"],
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )

    assert ran.returncode == 0
    assert b"\\u674e rolls" in ran.stdout
