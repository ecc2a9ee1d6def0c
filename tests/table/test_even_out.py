"""Even it out, and whether pressing a pad before finding the tile pays."""

import pytest

from tests.table.family import ADULT, CHILD, child_wins, pressing_first_wins
from tests.table.harness import LiveTable
from tests.table.scenes import ANA_HAS_THE_COW, SHARK, duel, look


def head_starts(table):
    return [player["head_start"] for player in table.host.table["players"]]


def test_without_it_the_child_hardly_ever_wins():
    assert child_wins(tables=6) <= 0.05


def test_with_it_the_child_wins_about_half_from_the_fourth_game_on():
    assert 0.4 <= child_wins(tables=20, games=range(4, 14), even_out=True) <= 0.6


def test_a_win_gives_the_others_a_step_and_that_outlives_a_rematch_and_a_restart():
    table, ana, _ = duel(options={"target": 2}, start=ANA_HAS_THE_COW, even_out=True)
    table.cue(SHARK)
    ana.press(900, ana.right())
    table.settle()
    ana.send("again", number=1)
    table.restart()
    table.wait(1000)

    assert (ana.table["number"], head_starts(table)) == (2, [0, 250])


def test_a_slip_that_costs_a_tile_earns_a_step():
    table, ana, _ = duel(start=ANA_HAS_THE_COW, even_out=True)
    table.cue(SHARK)
    ana.press(900, ana.wrong())
    table.settle()

    assert head_starts(table) == [250, 0]


@pytest.mark.parametrize(("mouse", "after"), [(True, [0, 5000]), (False, [0, 4900])])
def test_a_caught_mouse_moves_head_starts_up_to_five_seconds_and_a_false_grab_not(mouse, after):
    table, ana, _ = look(mouse=mouse, ben={"head_start": 4900}, even_out=True)
    ana.press(900)
    table.settle()

    assert head_starts(table) == after


def test_an_empty_seat_gains_no_head_start():
    table = LiveTable(even_out=True)
    ana, _, cy = table.seat(), table.seat(), table.seat()
    table.start()
    cy.close()
    table.cue()
    ana.press(900, ana.right())
    table.settle()

    assert head_starts(table) == [0, 250, 0]


def test_it_is_the_mist_that_keeps_pressing_first_from_paying():
    assert pressing_first_wins(10, ADULT, ADULT, presses_by=200, mist=1) > 0.7
    assert pressing_first_wins(10, ADULT, ADULT, presses_by=200, mist=3) < 0.4


def test_a_head_start_does_not_lift_the_mist():
    assert pressing_first_wins(5, CHILD, ADULT, 200, mist=3, head_starts=(2500, 0)) < 0.4
