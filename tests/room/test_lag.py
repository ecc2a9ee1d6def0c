"""What the server learns of a connection from its pings."""

import pytest

from quickpaws.room.lag import Lag
from tools.harness.table import LiveTable


def lag_with(*trips):
    lag = Lag()
    for number, trip in enumerate(trips):
        sent = 3000 * number
        lag.pong(lag.ping(sent).id, sent + trip / 2, sent + trip)
    return lag


@pytest.mark.parametrize(
    ("round_trip", "allowance", "grade"),
    [(20, 110, "good"), (300, 250, "slow"), (800, 500, "slow"), (900, 500, "too-slow")],
)
def test_the_lobby_measures_a_link_and_names_its_grade(round_trip, allowance, grade):
    table = LiveTable()
    ana = table.seat(round_trip=round_trip, clock_ahead=12_345)

    assert ana.connection.lag.allowance == allowance
    assert ana.latest["ping"]["offset"] == 12_345
    assert table.host.shown(ana.player)["link"] == grade


def test_one_stall_widens_the_allowance_for_a_while_but_does_not_brand_the_link():
    stalled = lag_with(20, 20, 20, 700)
    assert (stalled.allowance, stalled.grade) == (450, "good")
    assert lag_with(700, *[20] * 8).allowance == 110


def test_the_clock_offset_comes_from_the_quickest_trip():
    lag = Lag()
    lag.pong(lag.ping(0).id, 5390, 400)  # Held up on the way out.
    lag.pong(lag.ping(1000).id, 6010, 1020)
    lag.pong(lag.ping(2000).id, 7010, 2400)  # Held up on the way back.

    assert lag.ping(3000).offset == 5000


def test_pings_that_overlap_are_each_timed_truly():
    lag = Lag()
    first, second = lag.ping(0), lag.ping(10)
    lag.pong(first.id, 150, 300)
    lag.pong(second.id, 160, 310)

    assert lag.allowance == 250


@pytest.mark.parametrize("ping", [-1, 0, 1, 3, 10**30])
def test_a_repeated_or_invented_pong_earns_nothing(ping):
    lag = lag_with(20)
    lag.ping(3000)
    lag.pong(ping, 0, 5000)

    assert lag.allowance == 110


def test_a_clock_that_stood_still_while_the_phone_slept_is_learnt_again_at_once():
    lag = lag_with(20, 20, 20, 20, 20)
    lag.pong(lag.ping(60_000).id, 20_015, 60_030)

    assert lag.ping(63_000).offset == -40_000
