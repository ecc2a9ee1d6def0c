"""A silent seat proves its silence with a pong, so a stall on the wifi loses no race."""

import pytest

from quickpaws.table.race.silence import PAINT_MARGIN
from tests.support.table_positions import claims, duel, look


def stall(screen, at, ms):
    """Hold up everything that this screen sends from `at` on, for `ms`."""
    screen.stage.at(at, lambda: setattr(screen, "_up", at + ms))


@pytest.mark.parametrize(
    ("round_trip", "longest"), [(4, 40), (100, 100), (200, 200), (300, 265), (600, 415)]
)
def test_a_verdict_waits_for_a_silent_rivals_proof_and_no_longer(round_trip, longest):
    for ms in range(1000, 1100, 10):
        table, ana, _ = duel(ben={"round_trip": round_trip, "clock_ahead": 98_765})
        table.cue()
        ana.press(ms, ana.right())

        assert round_trip / 2 + PAINT_MARGIN <= table.settle() - ms <= longest


@pytest.mark.parametrize("round_trip", [4, 300])
@pytest.mark.parametrize("stalled_for", [200, 600, 800])
def test_a_stalled_press_still_wins(round_trip, stalled_for):
    table, ana, ben = duel(ana={"round_trip": round_trip})
    show_at = table.cue()
    stall(ana, show_at + 999, stalled_for)
    ana.press(1000, ana.right())
    ben.press(1020, ben.right())
    table.settle()

    assert (claims(table), table.actions[-1]["ms"]) == ([0], 1000)


def test_a_stall_is_waited_out_for_only_a_second():
    table, ana, ben = duel()
    stall(ana, table.cue() + 999, 3000)
    ana.press(1000, ana.right())
    ben.press(1020, ben.right())

    assert table.settle() == 1020 + PAINT_MARGIN + 1000
    assert claims(table) == [1]


def test_a_press_is_not_believed_from_before_a_pong_that_came_ahead_of_it():
    table, ana, _ = duel(ana={"round_trip": 300})
    table.cue()
    ana.press(2000, ana.right(), claims=1300)
    table.settle()

    assert table.actions[-1]["ms"] == 2000 + 150 - 250


def test_a_seat_with_a_head_start_is_asked_only_when_that_has_run_out():
    table, ana, ben = look(mouse=True, ben={"head_start": 1500})
    show_at = table.host.play["race"]["show_at"]
    ana.press(500)
    took = table.settle()

    pings = [at - show_at for at, message in ben.stream if message["type"] == "ping"]
    assert [at for at in pings if 500 <= at < 2000] == []
    assert took == 500 + 1500 + PAINT_MARGIN
