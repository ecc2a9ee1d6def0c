"""How a table differs when a class runs it."""

import pytest

from quickpaws.games import GAMES
from quickpaws.table.limits import MAX_MISSED_TURNS
from tests.support.table_positions import ANA_HAS_THE_COW, COW, claims, duel
from tools.harness.table import LiveTable


def lesson(*seats):
    table = LiveTable(options={"keep_hunting": True})
    screens = [table.seat(count) for count in seats]
    table.start()
    table.join_a_class()
    table.cue(COW)
    return table, *screens


def answers(table):
    """Return who answered, and whether rightly."""
    return [(row.pupil, not row.wrong) for row in table.marks if row.skill in GAMES]


def test_a_beaten_pupils_answer_counts_in_the_report_but_not_in_the_game():
    table, ana, ben, cy = lesson(1, 1, 1)
    ana.press(1000, {"at": "cow"})
    ben.press(4900, {"at": "tiger"})
    cy.press(5100, {"at": "cow"})

    assert table.settle() == 1000 + 4000
    table.wait(1000)
    assert claims(table) == [0]
    assert answers(table) == [(0, True), (1, False)]


def test_nothing_is_shown_during_the_grace_and_it_ends_once_all_have_answered():
    table, ana, ben = lesson(1, 1)
    plays = len(ben.received("play"))
    ana.press(1000, {"at": "cow"})
    ben.press(2000, {"at": "cow"})

    assert table.settle() == 2000
    assert len(ben.received("play")) == plays + 1


def test_the_grace_is_not_spent_on_a_dead_tablet():
    table, ana, ben = lesson(1, 1)
    ben.close()
    ana.press(1000, {"at": "cow"})

    assert table.settle() == 1000


def test_two_pupils_on_one_tablet_both_pick_before_the_tile_is_shown():
    table, screen = lesson(2)
    screen.press(800, seat=1)
    screen.press(900, seat=0)
    table.wait(1700)
    screen.send("pick", seat=1, pick={"at": "cow"})
    assert (table.until(lambda: screen.play["picking"])["seat"], claims(table)) == (0, [])
    screen.send("pick", seat=0, pick={"at": "cow"})

    assert (answers(table), claims(table)) == ([(1, True), (0, True)], [1])


def test_an_answer_survives_a_restart_that_voids_its_race():
    table, ana, _ = lesson(1, 1)
    ana.press(1000, {"at": "cow"})
    table.wait(2000)
    table.restart()

    assert (answers(table), claims(table)) == ([(0, True)], [])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("in_class", [False, True])
def test_an_idle_table_stops_until_a_player_wakes_it_and_marks_nothing(game, in_class):
    table, ana, _ = duel(game)
    if in_class:
        table.join_a_class()
    table.until(lambda: ana.table["idle"], within=1_800_000)
    played = len(table.actions)
    table.wait(600_000)
    assert ana.table["paused"] and MAX_MISSED_TURNS <= len(table.actions) == played
    assert table.changes == []

    assert ana.refusal("resume") is None
    table.until(lambda: len(table.actions) > played)
    assert not ana.table["idle"] and not ana.table["paused"]


def test_a_family_table_keeps_no_marks():
    table, ana, _ = duel()
    table.cue()
    ana.press(1000, ana.right())
    table.settle()

    assert table.changes == []


@pytest.mark.parametrize(
    ("kind", "keys"), [("pause", {}), ("to-lobby", {}), ("dress", {"player": 0, "name": "Rude"})]
)
def test_a_pupil_never_inherits_the_teachers_powers(kind, keys):
    table, ana, _ = lesson(1, 1)
    table.host.close()
    table.wait(120_000)

    assert not ana.latest["you"]["host"]
    assert ana.refusal(kind, **keys) == "not-host"


@pytest.mark.parametrize("pick", [{}, {"at": "?"}])
def test_a_pupils_pick_is_sent_to_nobody_else(pick):
    table = LiveTable()
    ana, ben, cy = table.seat(), table.seat(), table.seat()
    table.start(*ANA_HAS_THE_COW)
    table.join_a_class()
    table.cue(COW)
    ben.press(800, pick)
    cy.press(900, pick)
    table.wait(2000)

    assert (ben.play["picking"]["seat"], cy.play["picking"]["seat"]) == (1, 2)
    assert not any(
        play["picking"] for screen in (ana, table.host) for play in screen.received("play")
    )
