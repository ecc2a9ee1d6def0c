from random import Random

import pytest

from quickpaws.classroom.lesson.grouping import groups
from quickpaws.classroom.register import MAX_PUPILS, new_register
from quickpaws.classroom.roster.roll_call import add_names


@pytest.mark.parametrize("count", [3, 4, *range(6, 61)])
def test_pupils_on_their_own_devices_sit_in_threes_and_fours_in_order(count):
    tables = groups([(pupil,) for pupil in range(count)])

    assert {len(table) for table in tables} <= {3, 4}
    assert [pupil for table in tables for pupil in table] == list(range(count))


def test_28_pupils_fill_seven_tables():
    assert [len(table) for table in groups([(pupil,) for pupil in range(28)])] == [4] * 7


def test_five_pupils_make_a_three_and_a_two():
    assert sorted(map(len, groups([(pupil,) for pupil in range(5)]))) == [2, 3]


def test_two_pairs_are_split_up_rather_than_leave_a_table_of_two():
    assert groups([(1, 2), (3, 4), (5,), (6,)]) == [(1, 2, 5), (3, 4, 6)]


@pytest.mark.parametrize("seed", range(40))
def test_sharers_stay_together_and_nobody_is_alone_or_lost(seed):
    rng = Random(seed)
    devices = [(2 * n, 2 * n + 1)[: rng.choice([1, 2])] for n in range(rng.randint(2, 40))]

    tables = groups(devices)

    assert sorted(p for table in tables for p in table) == [p for device in devices for p in device]
    assert all(any(set(device) <= set(table) for table in tables) for device in devices)
    assert all(2 <= len(table) <= 4 for table in tables)
    assert sum(len(table) == 2 for table in tables) <= 1


@pytest.mark.parametrize("seed", range(40))
def test_up_to_four_on_a_device_stay_together_and_one_is_alone_only_if_every_table_is_full(seed):
    rng = Random(seed)
    devices = [tuple(range(4 * n, 4 * n + rng.randint(1, 4))) for n in range(rng.randint(2, 8))]

    tables = groups(devices)

    assert sorted(p for table in tables for p in table) == [p for device in devices for p in device]
    assert all(any(set(device) <= set(table) for table in tables) for device in devices)
    sizes = {len(table) for table in tables}
    assert sizes <= {2, 3, 4} or sizes == {1, 4}


def test_every_pupil_of_the_largest_class_has_a_picture_name_of_their_own():
    register = new_register("specific", {}, "teacher")
    add_names(register, [""] * MAX_PUPILS)

    assert len({(pupil.colour, pupil.face) for pupil in register.pupils}) == MAX_PUPILS == 130
    assert {pupil.face for pupil in register.pupils}.isdisjoint({"pig", "monkey", "dog"})
