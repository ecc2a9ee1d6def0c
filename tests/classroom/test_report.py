import csv
import io

import pytest
from msgspec.structs import replace

from quickpaws import TimeUp, eeek, specific
from quickpaws.classroom.register import new_register
from quickpaws.classroom.reports.report import levels, make_report, summed
from quickpaws.classroom.reports.spreadsheet import COLUMNS, to_csv
from quickpaws.classroom.roster.roll_call import add_names
from quickpaws.decks import BUILT_IN
from quickpaws.decks.deck import Label
from quickpaws.games import GAMES
from quickpaws.games.appearance import Appearance
from quickpaws.games.game import Mark, Tally
from quickpaws.record import Header, encode_line
from quickpaws.server.rooms.class_migration import marks_in
from quickpaws.storage import Entry
from quickpaws.storage.changes import SkillMarks
from quickpaws.table.log import action_entry, header_entry
from quickpaws.table.play.skills import marks_for


def register_of(*names):
    register = new_register("specific", {}, "teacher")
    add_names(register, names)
    return register


def attempt_entry(player, step, action, ms=None):
    """Return an answer as release 0.1.0 logged it."""
    took = b"null" if ms is None else b"%d" % ms
    body = b'{"player":%d,"step":%d,"action":%b,"ms":%b}' % (
        player,
        step,
        encode_line(action),
        took,
    )
    return Entry("attempt", body)


def marked(log):
    return summed(marks_in(log))


def hunt(*touches, roll=("4", "water", "omnivore"), **options):
    """Return a log in which each pupil answers one roll: by default, the sea turtle."""
    actions = [specific.Deal(tuple(specific.ANIMALS)), specific.Roll(*roll)]
    if options:
        actions.insert(1, specific.Choose(0, ("legs",)))
    header = Header(game="specific", players=("a", "b", "c"), options=options)
    attempts = [attempt_entry(touch.seat, len(actions), touch) for touch in touches]
    return [header_entry(header), *map(action_entry, actions), *attempts]


def topics(report, topic):
    return [(r.item, r.taken_for, r.answers, r.wrong) for r in report.topics if r.topic == topic]


def test_the_report_names_the_missed_animal_the_criterion_and_the_confusion():
    first = hunt(
        specific.Touch(0, "sea-turtle", ms=1000),
        specific.Touch(1, "crocodile", ms=2000),
        specific.Touch(2, "crocodile", ms=3000),
    )
    second = hunt(specific.Touch(0, "sea-turtle", ms=2000), specific.Touch(1, "tiger", ms=9000))

    report = make_report(register_of("a", "b", "c", "d"), marked(first + second))

    assert [(r.answers, r.right, r.median_ms) for r in report.pupils] == [
        (2, 2, 1500), (2, 0, 5500), (1, 0, 3000), (0, 0, None)
    ]  # fmt: skip
    assert topics(report, "animal") == [("sea-turtle", None, 5, 3)]
    assert topics(report, "criterion") == [
        ("diet", None, 5, 3), ("environment", None, 5, 1), ("legs", None, 5, 0)
    ]  # fmt: skip
    assert topics(report, "confusion") == [
        ("sea-turtle", "crocodile", 2, 2), ("sea-turtle", "tiger", 1, 1)
    ]  # fmt: skip
    ranks = levels(report, "specific")
    assert sorted(ranks, key=ranks.get) == [1, 2, 3, 0]


def test_with_one_die_the_animal_touched_is_the_one_misjudged():
    touches = specific.Touch(0, "ant"), specific.Touch(1, "cow"), specific.Touch(2)
    log = hunt(*touches, roll=("4",), variant="first-steps")

    report = make_report(register_of("a", "b", "c"), marked(log))

    assert topics(report, "animal") == [("ant", None, 1, 1), ("cow", None, 1, 0)]
    assert topics(report, "criterion") == [("legs", None, 2, 1)]
    assert report.pupils[2].answers == 0


def test_only_flips_of_face_up_cards_are_marked_in_eeek():
    # Card 17 lies on cell 16. It is turned up by a miss, and then flipped as even.
    actions = [
        eeek.Deal(tuple(range(1, 101)), (), 14),
        *(eeek.Roll(1, "up", "even"), eeek.Move(0, 15), eeek.Flip(0, 16), TimeUp()),
        *(eeek.Roll(2, "up", "even"), eeek.Move(1, 17), eeek.Flip(1, 16)),
    ]
    log = [header_entry(Header(game="eeek", players=("a", "b"), options={"mice": 0}))]
    log += map(action_entry, actions)
    log += [attempt_entry(0, 3, actions[3], 900), attempt_entry(1, 7, actions[7], 1200)]

    report = make_report(register_of("a", "b"), marked(log))

    assert topics(report, "face-up-flip") == [("even", None, 1, 1)]
    assert [(r.answers, r.right, r.median_ms) for r in report.pupils] == [
        (0, 0, None),
        (1, 0, 1200),
    ]


@pytest.mark.parametrize("separator", ",;")
def test_the_spreadsheet_keeps_names_whole_and_marks_itself_as_utf8(separator):
    names = ["Zoé Müller", 'Ana "A", B; C', "שרה 🐘", "Anne-Marie"]
    data = to_csv(
        make_report(register_of(*names), marked(hunt(specific.Touch(0, "cow")))), {}, separator
    )

    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))

    assert data.startswith(b"\xef\xbb\xbfsection") and data.endswith(b"\r\n")
    assert [row[1] for row in rows[1:5]] == names
    assert rows[1] == ["pupil", names[0], "Red Fox", "specific", "1", "0", "1", "0", ""]
    assert {len(row) for row in rows} == {len(COLUMNS)}


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "a;=1", "a,=1", '"=1'])
@pytest.mark.parametrize("read_with", ",;")
def test_a_name_never_starts_a_cell_as_a_formula_whichever_separator_is_assumed(name, read_with):
    text = to_csv(make_report(register_of(name), []), {}).decode("utf-8-sig")

    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=read_with) for cell in row]

    assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))]


VALUES = """
    1/2|3-4|007|12|1.5|1,5|1e5|1.5E-3|50%|12,5 %|(5)|5-|$5|5 €|CHF 5|1 1/2|1 000|3.4.|2020-01-02|
    2020-01-02T10:00|10:30|3 pm|3 p|May 4|4 mai|MARCH1|Sept-2|3. März|Marc 2|4 de mayo de 2020|
    Monday, 4 May 2020|TRUE|false|Wahr|VRAI|falso|#N/A|#DIV/0!|٣|-5
"""
WORDS = "May|June|Jan|Sam 2|2b|R2D2|E5|4 legs|10 + 2|6 \u00d7 2|True north|#1 fan|de|Mar-Eva|..."


@pytest.mark.parametrize(
    ("words", "prefix"), [(VALUES, "'"), (WORDS, "")], ids=["values", "ordinary words"]
)
def test_only_what_a_spreadsheet_would_convert_is_marked_as_text(words, prefix):
    tallies = Tally("animal", "cow", True), Tally("confusion", "cow", True, "ant")
    marks = marks_for(0, 0, GAMES["specific"], Appearance(deck="own"), Mark(False, tallies), 9)
    for word in map(str.strip, words.split("|")):
        deck = replace(BUILT_IN["sums"], title=word, tiles=(Label(word),) * 27)

        text = to_csv(make_report(register_of(word), marks), {"own": deck}).decode("utf-8-sig")

        _, pupil, tile, confusion = csv.reader(io.StringIO(text))
        assert [pupil[1], *tile[1:3], *confusion[1:3]] == [prefix + word] * 5
        assert pupil[4:] == ["1", "0", "1", "0", "9"]


def test_a_decks_words_are_its_own_and_stay_text_and_a_half_rounds_up():
    deck = replace(
        BUILT_IN["sums"], title="=title", tiles=tuple(Label(f"={n}+2") for n in range(27))
    )
    tallies = Tally("animal", "cow", True), Tally("confusion", "cow", True, "ant")
    marks = [
        row
        for right in [True] * 5 + [False] * 3
        for row in marks_for(
            0, 0, GAMES["specific"], Appearance(deck="own"), Mark(right, tallies), 9
        )
    ]

    text = to_csv(make_report(register_of("a"), summed(marks)), {"own": deck}).decode("utf-8-sig")

    _, pupil, tile, confusion = csv.reader(io.StringIO(text))
    cow, ant = (f"'{deck.words()[name]}" for name in ("cow", "ant"))
    assert pupil[4:8] == ["8", "5", "3", "63"]
    assert (tile[1:3], confusion[1:3]) == ([cow, "'=title"], [cow, ant])


def test_levels_follow_a_new_game_only_once_most_pupils_have_played_it():
    old = [SkillMarks(0, pupil, "specific", 40, 10 * pupil) for pupil in range(4)]
    new = [SkillMarks(1, pupil, "eeek", 12, 9 - 3 * pupil) for pupil in range(4)]

    for marks, order in (
        ([*old, SkillMarks(1, 3, "eeek", 1, 0)], [3, 2, 1, 0]),
        (old + new, [0, 1, 2, 3]),
    ):
        ranks = levels(make_report(register_of(*"abcd"), marks), "eeek")
        assert sorted(ranks, key=ranks.get) == order
