"""A class whose decks have one die or two: its groups, its rounds, its report and its copies."""

from random import Random

import pytest

from quickpaws.classroom.copies import reading
from quickpaws.classroom.register import Group, new_register
from quickpaws.classroom.reports.report import make_report, summed
from quickpaws.classroom.reports.spreadsheet import to_csv
from quickpaws.classroom.reports.take_home import make_pages
from quickpaws.classroom.roster.roll_call import add_names
from quickpaws.decks import PLACES
from quickpaws.decks.outline import outline_of
from quickpaws.games.specific.animals import DICE
from quickpaws.games.specific.model import Roll
from quickpaws.room.effects import LoadDeck
from quickpaws.table.timing import timing
from tests.support.answers import SPECIFIC, rows, sorter
from tests.support.copies import history, written
from tests.support.lesson import Lesson
from tests.support.small_decks import small_deck, with_small_deck
from tools.harness.table import LiveTable

ONE, TWO = small_deck(1), small_deck(2)
OUTLINES = {deck.id: outline_of(deck) for deck in (ONE, TWO)}


def plan(lesson, **keys):
    """Send a plan, look up any deck that it names, and return the cause of a refusal."""
    lesson.teacher.refusal("plan", **keys)
    for effect in [each for each in lesson.effects if isinstance(each, LoadDeck)]:
        lesson.effects.remove(effect)
        lesson.ask(lambda room, now, e=effect: room.deck_loaded(e, OUTLINES[e.deck]))
    return lesson.teacher.latest.get("refused", {}).get("cause")


def levels(lesson):
    shown = lesson.teacher.shown
    overrides = [{}, *(group["options"] for group in shown["groups"])]
    return [{**shown["options"], **own}["variant"] for own in overrides]


def test_a_smaller_deck_lowers_only_its_own_groups_level():
    lesson = Lesson()
    plan(lesson, groups=3)
    assert plan(lesson, group=2, deck=TWO.id) is None
    assert levels(lesson) == ["standard", "standard", "intermediate"]
    assert plan(lesson, deck=ONE.id) is None
    assert levels(lesson) == ["first-steps", "standard", "intermediate"]

    assert plan(lesson, group=2, options={"variant": "standard"}) == "missing-die"
    assert plan(lesson, options={"variant": "intermediate"}) == "missing-die"
    assert plan(lesson, options={"target": 3}) is None
    plan(lesson, game="eeek")
    plan(lesson, group=1, deck=ONE.id)
    lesson.restart()
    lesson.wait(1000)
    plan(lesson, game="specific")
    assert levels(lesson) == ["first-steps", "first-steps", "intermediate"]


def test_each_groups_tables_and_rounds_roll_only_its_decks_dice():
    lesson = Lesson(4)
    plan(lesson, groups=2)
    plan(lesson, group=1, deck=ONE.id)
    for device in lesson.devices[2:]:
        lesson.teacher.send("assign", player=device.pupil["id"], group=1)
    lesson.teacher.send("deal")
    views = [lesson.table_of(device).game.position.view() for device in lesson.devices[1:3]]
    assert [(view.variant, view.phase) for view in views] == [
        ("standard", "roll"),
        ("first-steps", "roll"),
    ]

    layouts = set()
    for _ in range(12):
        lesson.teacher.send("ask", group=1)
        view = lesson.teacher.shown["question"]["view"]
        assert [die for die, face in view["dice"].items() if face] == ["legs"]
        layouts.add(tuple(view["layout"]))
    assert len(layouts) == 12


def test_the_report_counts_a_repeated_word_once_and_names_the_groups_mixed_up():
    table = LiveTable(**with_small_deck(1))
    pupils = [table.seat() for _ in range(4)]
    table.start()
    table.join_a_class()
    table.cue(Roll(legs="0-2"))
    words = ONE.words()
    logs, jars = ([p for p in PLACES if words[p] == word] for word in ("log", "jar"))
    for at, (pupil, tile) in enumerate(zip(pupils, [*logs[1:], *jars[1:3]], strict=True)):
        pupil.press(1000 * (at + 1), {"at": tile})
    table.settle()
    register = new_register("specific", {}, "teacher")
    add_names(register, "ABCD")

    lines = to_csv(make_report(register, summed(table.marks)), {ONE.id: ONE}).decode().splitlines()

    assert lines[5:] == [
        "animal,jar,Things,specific,2,0,2,0,",
        "animal,log,Things,specific,2,2,0,100,",
        "criterion,Material,Things,specific,4,2,2,50,",
        "mix-up,wood,glass,specific,2,0,2,0,",
    ]
    kept = sorted(row for row in table.marks if row.pupil == 3)
    copy = reading.Reader(written(history(lessons=1, decks=[ONE])._replace(marks=kept)))
    assert sorted(next(copy.parts())) == kept


def test_slower_pupils_get_a_longer_grace_with_a_deck_of_words():
    settings = with_small_deck(1)
    table = LiveTable(**settings)
    ana, _ = table.seat(), table.seat()
    table.start()
    table.join_a_class()
    table.cue()
    ana.press(1000, ana.right())
    table.until(lambda: ana.view["held"][0])
    took = table.now - ana.play["race"]["show_at"]
    assert took == 1000 + timing("normal", 1).class_grace * settings["outline"].effort


def page(deck, marks):
    register = new_register("specific", {}, "teacher")
    add_names(register, ["Ana"])
    (only,) = make_pages(register, summed(rows(SPECIFIC, marks, deck=deck.id)), (), OUTLINES)
    return [ability.skill for ability in only.can], only.next_step.skill


def answers(rng, deck, level, count, knows=()):
    game = SPECIFIC.with_deck(SPECIFIC, OUTLINES[deck.id])
    return sorter(rng, count, level, knows, game=game)


@pytest.mark.parametrize(
    ("deck", "level", "can", "next_step"),
    [
        (ONE, "first-steps", ["legs"], "explain"),
        (TWO, "first-steps", ["legs", "environment"], "combine"),
        (TWO, "intermediate", ["legs", "environment", "combine"], "explain"),
    ],
)
def test_a_page_for_home_judges_only_the_decks_dice(deck, level, can, next_step):
    count = 40 if (deck, level) == (TWO, "first-steps") else 10
    assert page(deck, answers(Random(0), deck, level, count, DICE)) == (can, next_step)


@pytest.mark.parametrize(("deck", "level"), [(ONE, "first-steps"), (TWO, "intermediate")])
def test_a_guesser_is_almost_never_said_to_be_able(deck, level):
    rng = Random(1)
    guesses = answers(rng, deck, level, 2000)
    pupils = [rng.sample(guesses, rng.randrange(1, 60)) for _ in range(300)]
    assert sum(bool(page(deck, marks)[0]) for marks in pupils) <= 1


def test_a_copy_gives_each_group_its_decks_outline_and_a_level_that_fits():
    made = history(lessons=1, decks=[ONE])
    made.register.groups[0] = Group({"variant": "standard"}, deck=ONE.id)
    options, appearance = reading.check(written(made)).register.level(1)
    assert (options["variant"], appearance.outline) == ("first-steps", OUTLINES[ONE.id])
