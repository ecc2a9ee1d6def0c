"""The file of a class's copy: what it holds, and which files are refused."""

import gzip
import hashlib
import io
import json
import tracemalloc
import zipfile
from random import Random

import msgspec
import pytest

from quickpaws.classroom.copies import envelope, reading
from quickpaws.classroom.copies.envelope import CopyError
from quickpaws.classroom.reports.report import make_report, summed
from quickpaws.classroom.reports.spreadsheet import to_csv
from quickpaws.games import GAMES
from quickpaws.games.appearance import USUAL_APPEARANCE
from quickpaws.room.messages import encode
from quickpaws.storage import Stored
from quickpaws.table.play.skills import marks_for
from tests.support import paths
from tests.support.copies import TOKEN, graded, history, written
from tests.support.decks import png
from tests.support.lesson import ClassScreen, Lesson

SMALL = written(history(pupils=4, lessons=2, answers=3))


def read(data):
    reader = reading.Reader(data)
    parts = list(reader.parts())
    marks = sorted(row for part in parts if isinstance(part, list) for row in part)
    return reader.register, marks, dict(part for part in parts if not isinstance(part, list))


def cause(data):
    with pytest.raises(CopyError) as refusal:
        reading.check(data)
    return refusal.value.cause


def lines_of(data):
    return [json.loads(line) for line in envelope.unpack(data)]


def sealed(body):
    digest = hashlib.sha256(body).hexdigest()
    return f"quickpaws-class 1 {len(body)} {digest}\n".encode() + body


def repacked(lines):
    """Return a file with a right hash, as a program that edits a copy would make."""
    return envelope.pack(map(msgspec.json.encode, lines))


def edited(path, value):
    lines = node = lines_of(SMALL)
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = value
    return repacked(lines)


@pytest.mark.parametrize("seed", range(5))
def test_a_copy_holds_the_whole_class_and_no_token(seed):
    made = history(seed, lessons=seed + 1)
    made.register.add_teacher("another-token-of-a-teacher")
    made.register.pupils[0].token = "the-hash-of-a-device's-token"
    data = written(made)

    register, marks, decks = read(data)

    text = b"".join(envelope.unpack(data)).decode()
    assert not any(each in text for each in (made.register.teacher, made.register.keyed, "token"))
    made.register.pupils[0].token = None
    private = {"teacher": "", "keyed": None, "origin": register.origin}
    assert register == msgspec.structs.replace(made.register, **private)
    assert [*register.pupils[0].learned["specific"].levels] == ["standard", "first-steps"]
    assert (marks, decks) == (made.marks, made.decks)


def test_every_mark_that_a_game_gives_can_be_copied():
    made = history(lessons=1)
    rows = [
        row
        for game in GAMES.values()
        for marks in graded(game.name)
        for mark in marks
        for row in marks_for(0, 0, game, USUAL_APPEARANCE, mark, 0)
    ]
    marks = sorted(row._replace(lesson=0) for row in summed(rows))
    assert read(written(made._replace(marks=marks)))[1] == marks


def test_a_long_history_is_split_over_lines_and_a_lost_deck_does_not_prevent_a_copy():
    made = history(pupils=3, lessons=230, answers=1)._replace(decks={})
    assert read(written(made))[1:] == (made.marks, {})


def test_a_lesson_under_a_wrong_clock_does_not_prevent_a_copy():
    made = history(lessons=1)
    made.register.lessons[0].began, made.register.lessons[0].active = -3600, 1e11
    assert read(written(made))[1] == made.marks


def test_a_copy_that_was_zipped_or_saved_as_text_is_refused():
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("Otters.quickpaws", SMALL)
    assert cause(zipped.getvalue()) == "foreign"
    assert cause(SMALL.decode(errors="replace").encode()) == "damaged"


def test_every_changed_byte_and_every_cut_is_noticed():
    for at in range(len(SMALL)):
        assert cause(SMALL[:at]) == "cut-short"
        assert cause(SMALL[:at] + bytes([SMALL[at] ^ 1 << at % 8]) + SMALL[at + 1 :])
    assert cause(SMALL + b"\n") == cause(SMALL.replace(b"\n", b"\r\n")) == "damaged"


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"Name;Vorname\nRoth;Zo\xe9\n", "foreign"),
        ((paths.RELEASED / "decks/0.2.0/verbs.deck.json").read_bytes(), "foreign"),
        (png().encode(), "foreign"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "foreign"),
        (b"quickpaws-class 2 laid out differently", "newer"),
        (sealed(b"not gzip"), "damaged"),
        (sealed(gzip.compress(b"{}\n" * 100)[:-9]), "damaged"),
        (envelope.pack([]), "damaged"),
        (envelope.pack([b"[" * 100_000]), "damaged"),
        (envelope.pack([b'{"type": "class", "title": "\xff"}']), "damaged"),
    ],
    ids=range(10),
)
def test_another_kind_of_file_is_refused_with_its_cause(data, expected):
    assert cause(data) == expected


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ((0, "game"), "chess"),
        ((0, "teacher"), "a token"),
        ((0, "saved"), 1e18),
        ((0, "lessons", 0, "began"), -1),
        ((0, "lessons"), []),
        ((0, "groups"), []),
        ((0, "groups", 0, "deck"), "plants"),
        ((0, "groups", 0, "options", "specific", "target"), 99),
        ((0, "groups", 1, "options", "eeek", "variant"), "standard"),
        ((0, "groups", 2, "options", "chess"), {}),
        ((0, "pupils", 0), None),
        ((0, "pupils", 0, "group"), 3),
        ((0, "pupils", 0, "face"), "yeti"),
        ((0, "pupils", 0, "name"), "x" * 41),
        ((0, "pupils", 0, "head_starts", "specific", "need"), -1),
        ((0, "pupils", 3), lines_of(SMALL)[0]["pupils"][0]),
        ((1, "skills", 0, 1), "plants"),
        ((1, "skills", 0, 3), "unicorn"),
        ((1, "skills", 0), lines_of(SMALL)[1]["skills"][1]),
        ((2, "pupil"), 4),
        ((2, "lessons", 1, "lesson"), 0),
        ((2, "lessons", 0, "games", "specific"), [1, 2]),
        ((2, "lessons", 0, "games", "chess"), [1, 0]),
        ((2, "lessons", 0, "times", "specific"), []),
        ((2, "lessons", 0, "skills", 0, 0), 999),
        ((-1, "deck", "title"), "Another title"),
        ((-1,), lines_of(SMALL)[0]),
    ],
    ids=lambda value: ".".join(map(str, value)) if isinstance(value, tuple) else "",
)
def test_a_bad_value_or_reference_is_refused(path, value):
    assert reading.check(repacked(lines_of(SMALL)))
    assert cause(edited(path, value)) == "damaged"


def test_whatever_is_accepted_after_a_random_edit_loads_reports_and_plays():
    rng, accepted = Random(0), 0
    values = [None, True, -1, 0, 1, 3, 2**31 - 1, 2**63, 0.5, "", "\0", "eeek", "cow", [], {}]
    for _ in range(400):
        node, path = lines_of(SMALL), []
        while isinstance(node, list | dict) and node and (len(path) < 2 or rng.random() < 0.9):
            keys = list(node) if isinstance(node, dict) else range(len(node))
            path.append(rng.choice(keys) if path else rng.choice([0, 0, 0, 1, 2]))
            node = node[path[-1]]
        try:
            register, marks, _ = read(edited(path, rng.choice(values)))
        except CopyError:
            continue
        accepted += 1
        assert to_csv(make_report(register, summed(marks), marks), {})
        register.add_teacher(TOKEN)
        lesson = Lesson()
        lesson.stored = Stored("class", 0, encode(register), [])
        lesson.restart()
        lesson.wait(1000)
        lesson.teacher.send("begin")
        assert ClassScreen(lesson).join(register.roll[0].id) is None
        lesson.teacher.send("deal")
        assert lesson.groups
    assert accepted > 20


def test_a_small_file_that_expands_is_refused_in_little_memory():
    data = sealed(gzip.compress(b" " * 2**20) * 1000)
    tracemalloc.start()
    try:
        assert cause(data) == "too-large"
        assert tracemalloc.get_traced_memory()[1] < 4 * envelope.MAX_LINE
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("module", "limit"),
    [
        (envelope, "MAX_COPY"),
        (envelope, "MAX_UNPACKED"),
        (reading, "MAX_MARKS"),
        (reading, "MAX_DECKS"),
    ],
)
def test_each_limit_is_enforced(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0)
    assert cause(SMALL) == "too-large"


def test_counts_that_would_overflow_the_stores_totals_are_refused():
    assert cause(edited((2, "lessons", 0, "games", "specific"), [2**31 - 1, 0])) == "too-large"
