"""The store's clock counts real time when the calendar is right, and little else when it is not."""

from random import Random

import pytest

from quickpaws.storage.clock import DAY, LONGEST_STEP, SPANS_KEPT, Reading, StoreClock
from tests.support.clocks import HOUR, YEAR, Clocks, wrong_by


def started(clocks, stored=None):
    return StoreClock(stored or Reading(0, clocks.calendar()), **clocks.settings)


@pytest.mark.parametrize("seed", range(20))
def test_with_a_right_calendar_the_count_is_the_real_time(seed):
    rng, clocks = Random(seed), Clocks()
    clock, began = started(clocks), clocks.true
    for _ in range(100):
        clocks.run(rng.choice([0.01, 60, HOUR]))
        stored = clock.reading()
        clocks.sleep(rng.choice([0, 2, HOUR, 7 * DAY, LONGEST_STEP - 1]))
        if rng.random() < 0.5:
            clock = started(clocks, stored)
        assert clock.now() == pytest.approx(clocks.true - began, abs=0.001)


@pytest.mark.parametrize("seed", range(100))
def test_wrong_calendars_never_turn_the_count_back_or_add_a_class_s_lifetime(seed):
    rng, clocks = Random(seed), Clocks()
    clock, began, before = started(clocks), clocks.true, 0
    for _ in range(100):
        clocks.run(HOUR)
        stored = clock.reading()
        clocks.error = wrong_by(rng)
        if rng.random() < 0.5:
            clock = started(clocks, stored)
        assert clock.now() >= before + HOUR - 0.001
        before = clock.now()
    assert before - (clocks.true - began) < 400 * DAY


@pytest.mark.parametrize("error", [-26 * YEAR, -90 * DAY, -HOUR, 101 * DAY, 450 * DAY, 70 * YEAR])
def test_a_calendar_that_is_behind_or_far_ahead_adds_nothing_and_later_weeks_count(error):
    clocks = Clocks()
    clock = started(clocks)
    for clocks.error in (error, 0, error, 0):
        assert clock.now() == 0

    clocks.sleep(7 * DAY)

    assert clock.now() == 7 * DAY


def test_days_that_a_fast_calendar_added_are_not_counted_again():
    clocks = Clocks()
    clock = started(clocks)
    for clocks.error in (30 * DAY, -26 * YEAR, 0, 30 * DAY, 0):
        assert clock.now() == 30 * DAY

    clocks.sleep(40 * DAY)

    assert clock.now() == 40 * DAY


def test_nodes_with_different_calendars_count_time_once():
    machines = [Clocks(), Clocks(30 * YEAR)]
    stored = Reading(0, machines[0].calendar())
    nodes = [started(clocks, stored) for clocks in machines]
    for _ in range(10):
        for clocks in machines:
            clocks.run(HOUR)
            clocks.sleep(23 * HOUR)
        for node in nodes:
            node.catch_up(stored)
            stored = node.reading()

    assert [node.now() for node in nodes] == pytest.approx([10 * DAY] * 2, abs=DAY)


def test_the_stored_state_stays_small():
    clocks = Clocks()
    clock = started(clocks)
    for clocks.error in range(0, 200 * YEAR, YEAR):
        clock.now()
        clocks.run(HOUR)
        clock.reading()

    assert clock.reading().seen.count("[") == 1 + SPANS_KEPT
