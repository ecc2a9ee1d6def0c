"""What the server learns of a connection from its pings."""

import pytest

from quickpaws.table.link import Link
from tests.table.harness import LiveTable


def link_with(*trips):
    link = Link(0)
    for number, trip in enumerate(trips):
        sent = 3000 * number
        link.pong(link.ping(sent).id, sent + trip / 2, sent + trip)
    return link


@pytest.mark.parametrize(
    ("round_trip", "allowance", "grade"),
    [(20, 110, "good"), (300, 250, "slow"), (800, 500, "slow"), (900, 500, "too-slow")],
)
def test_the_lobby_measures_a_link_and_names_its_grade(round_trip, allowance, grade):
    table = LiveTable()
    ana = table.seat(round_trip=round_trip, clock_ahead=12_345)

    assert ana.link.allowance == allowance
    assert ana.latest["ping"]["offset"] == 12_345
    assert table.host.shown(ana.player)["link"] == grade


def test_one_stall_widens_the_allowance_for_a_while_but_does_not_brand_the_link():
    stalled = link_with(20, 20, 20, 700)
    assert (stalled.allowance, stalled.grade) == (450, "good")
    assert link_with(700, *[20] * 8).allowance == 110


def test_the_clock_offset_comes_from_the_quickest_trip():
    link = Link(0)
    link.pong(link.ping(0).id, 5390, 400)  # Held up on the way out.
    link.pong(link.ping(1000).id, 6010, 1020)
    link.pong(link.ping(2000).id, 7010, 2400)  # Held up on the way back.

    assert link.ping(3000).offset == 5000


def test_pings_that_overlap_are_each_timed_truly():
    link = Link(0)
    first, second = link.ping(0), link.ping(10)
    link.pong(first.id, 150, 300)
    link.pong(second.id, 160, 310)

    assert link.allowance == 250


@pytest.mark.parametrize("ping", [-1, 0, 1, 3, 10**30])
def test_a_repeated_or_invented_pong_earns_nothing(ping):
    link = link_with(20)
    link.ping(3000)
    link.pong(ping, 0, 5000)

    assert link.allowance == 110


def test_a_clock_that_stood_still_while_the_phone_slept_is_learnt_again_at_once():
    link = link_with(20, 20, 20, 20, 20)
    link.pong(link.ping(60_000).id, 20_015, 60_030)

    assert link.ping(63_000).offset == -40_000
