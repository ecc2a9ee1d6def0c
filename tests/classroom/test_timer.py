"""A lesson ends after 30 idle minutes or overnight, but never because the clock was changed."""

from random import Random

import pytest

from quickpaws.classroom.lesson.timer import LEFT_AFTER, RETURN_WITHIN
from quickpaws.storage.clock import DAY
from tests.support.clocks import wrong_by
from tests.support.lesson import ClassScreen, Lesson, dealt

JUMPS = [1 / 24, -1 / 24, 7, 450, -26 * 365]  # In days.


def answer_a_round(lesson, device):
    lesson.teacher.send("ask")
    assert device.answer("cow") is None
    lesson.teacher.send("dismiss")


def left_open(restart):
    """Return a class whose pupils went home in mid-game a week ago."""
    lesson = dealt(3)
    answer_a_round(lesson, lesson.devices[0])
    for device in lesson.devices:
        device.close()
    lesson.days += 7
    if restart:
        lesson.restart()
    lesson.wait(5000)
    return lesson


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("days", JUMPS)
def test_the_games_go_on_when_the_clock_jumps(days, restart):
    lesson = dealt(6)
    groups, tables = lesson.groups, dict(lesson.tables)

    lesson.days += days
    if restart:
        lesson.restart()
    lesson.wait(2 * RETURN_WITHIN * 1000)

    assert (lesson.groups, lesson.tables) == (groups, tables)
    # After a restart a week may really have passed, so later marks are kept apart.
    apart = restart and days != 1 / 24
    assert [each.over for each in lesson.room.register.lessons] == [True] * apart + [False]
    assert {table.room.setup.lesson for table in tables.values()} == {int(apart)}


@pytest.mark.parametrize("days", JUMPS)
def test_a_class_round_with_no_devices_goes_on_when_the_clock_jumps(days):
    lesson = Lesson()
    lesson.teacher.send("ask")

    lesson.days += days
    lesson.wait(2 * RETURN_WITHIN * 1000)

    assert lesson.teacher.refusal("reveal") is None


@pytest.mark.parametrize("days", JUMPS)
def test_a_lesson_still_ends_after_thirty_idle_minutes(days):
    lesson = Lesson(1)
    lesson.days += days

    lesson.wait(LEFT_AFTER * 1000 - 1000)
    assert lesson.teacher.shown["lesson"]
    lesson.wait(20_000)
    assert lesson.teacher.shown["lesson"] is None


def test_a_class_with_nobody_connected_stays_in_memory_until_its_lesson_ends():
    lesson = dealt(3)
    for screen in (lesson.teacher, *lesson.devices):
        screen.close()

    lesson.until(lambda: lesson.room.idle, 2 * LEFT_AFTER * 1000)

    lesson.wait()
    assert lesson.now == LEFT_AFTER * 1000 and lesson.conduct() == []
    assert not lesson.room.unfinished


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("kind", "keys"), [("begin", {}), ("ask", {}), ("plan", {"locked": False})]
)
def test_last_weeks_lesson_is_shown_as_over_and_gives_way_to_todays(restart, kind, keys):
    lesson = left_open(restart)
    shown = lesson.teacher.shown
    assert (shown["lesson"], shown["phase"], shown["locked"]) == (None, "gathering", True)
    assert lesson.groups == [] and ClassScreen(lesson).join(0) == "locked"

    lesson.teacher.send(kind, **keys)

    assert lesson.conduct() == []
    lesson.devices[0].open()
    assert lesson.devices[0].pupils == []
    lesson.teacher.send("plan", locked=False)
    answer_a_round(lesson, lesson.arrive(0))
    assert {row.lesson for row in lesson.marks} == {0, 1}
    first, second = lesson.room.register.lessons
    assert first.active < first.began + 60 and second.began > first.began + 7 * DAY


@pytest.mark.parametrize("restart", [False, True])
def test_a_tablet_that_wakes_first_does_not_add_to_last_weeks_marks(restart):
    lesson = left_open(restart)

    lesson.devices[0].open()
    answer_a_round(lesson, lesson.devices[0])

    assert {row.lesson for row in lesson.marks} == {0, 1}


def test_last_weeks_lesson_ends_when_no_pupil_returns():
    lesson = left_open(restart=True)
    lesson.teacher.send("plan", title="4b")

    lesson.wait(RETURN_WITHIN * 1000)

    assert lesson.conduct() == [] and not lesson.room.unfinished


@pytest.mark.parametrize("seed", range(10))
def test_random_jumps_and_restarts_lose_no_table_and_no_answer(seed):
    rng, lesson = Random(seed), dealt(4)
    tables = dict(lesson.tables)
    for _ in range(10):
        lesson.days = wrong_by(rng) / DAY
        if rng.random() < 0.5:
            lesson.restart()
        lesson.wait(rng.uniform(1000, 120_000))
        answer_a_round(lesson, rng.choice(lesson.devices))
        lesson.conduct()

    assert lesson.tables == tables
    numbers = [row.lesson for row in lesson.marks if row.skill == "specific"]
    assert len(numbers) == 10 and numbers == sorted(numbers)
