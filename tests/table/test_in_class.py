"""How a table differs when a class runs it."""

import json

import pytest

from quickpaws.table import log
from tests.table.harness import LiveTable
from tests.table.scenes import ANA_HAS_THE_COW, COW, WALK, cards, claims, duel


def lesson(*seats):
    table = LiveTable(options={"keep_hunting": True})
    screens = [table.seat(count) for count in seats]
    table.start()
    table.join_a_class()
    table.cue(COW)
    return table, *screens


def attempts(table):
    return [json.loads(line) for line in next(log.games_newest_first(table.stored.log)).attempts]


def answers(table):
    return [(a["player"], a["step"], a["action"].get("tile")) for a in attempts(table)]


def test_a_beaten_pupils_answer_counts_in_the_report_but_not_in_the_game():
    table, ana, ben, cy = lesson(1, 1, 1)
    ana.press(1000, {"at": "cow"})
    ben.press(4900, {"at": "tiger"})
    cy.press(5100, {"at": "cow"})

    assert table.settle() == 1000 + 4000
    table.wait(1000)
    assert claims(table) == [0]
    assert answers(table) == [(0, 2, "cow"), (1, 2, "tiger")]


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

    assert (answers(table), claims(table)) == ([(1, 2, "cow"), (0, 2, "cow")], [1])


def test_an_answer_survives_a_restart_that_voids_its_race():
    table, ana, _ = lesson(1, 1)
    ana.press(1000, {"at": "cow"})
    table.wait(2000)
    table.restart()

    assert (answers(table), claims(table)) == ([(0, 2, "cow")], [])


def test_a_pupils_own_moves_are_noted_and_the_tables_are_not():
    table, ana, _ = duel("eeek", {"mice": 0}, start=(cards(), *WALK))
    table.join_a_class()
    ana.take_turn()
    table.wait(120_000)

    assert len(table.actions) > 7
    assert [attempt["action"] for attempt in attempts(table)] == [table.actions[3]]


def test_a_family_table_keeps_no_attempts():
    table, ana, _ = duel()
    table.cue()
    ana.press(1000, ana.right())
    table.settle()

    assert attempts(table) == []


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
