"""The effects that a class and its tables request, with no server to carry them out."""

from msgspec.structs import replace

from quickpaws.classroom.effects import DeleteTables, SendLineups
from quickpaws.classroom.lesson.tables import SHOW_TABLES_EVERY
from tests.support.lesson import Lesson, dealt


def test_a_class_in_which_nothing_changes_requests_nothing():
    lesson = dealt(7)
    lesson.wait(60_000)
    assert lesson.effects == []


def test_lineups_are_sent_only_once_the_deal_is_stored():
    lesson = Lesson(7)
    lesson.conduct()
    lesson.write_takes = 50
    lesson.teacher.send("deal")
    assert lesson.effects == []

    lesson.wait(50)

    [effect] = lesson.effects
    assert sorted(len(lineup.players) for lineup in effect.lineups) == [3, 4]


def test_a_restart_repeats_the_effects_that_may_not_have_finished():
    lesson = dealt(3)
    lesson.restart()
    [effect] = lesson.effects
    assert len(effect.lineups) == 1

    lesson.wait(1000)
    lesson.teacher.send("end")
    lesson.effects.clear()
    lesson.restart()
    assert lesson.effects == [DeleteTables(), SendLineups(())]


def test_a_second_lesson_gets_no_table_until_those_of_the_first_are_deleted():
    lesson = dealt(3)
    for request in ("end", "begin", "end", "begin"):
        lesson.teacher.send(request)
    lesson.devices = [lesson.arrive(pupil) for pupil in range(3)]
    lesson.teacher.send("deal")

    assert lesson.effects == [DeleteTables(), SendLineups(())]
    assert list(map(sorted, lesson.groups)) == [[0, 1, 2]]


def test_a_deal_by_chance_cancels_a_deal_by_level_that_is_still_waiting():
    lesson = Lesson(8)
    lesson.teacher.send("deal", by="level")
    lesson.teacher.send("deal")
    before = lesson.conduct()

    lesson.ask(lambda room, now: room.deal_by_level({}, now))

    assert lesson.conduct() == before


def test_a_burst_of_standings_reaches_the_teacher_as_one_message():
    lesson = dealt(3)
    [standing] = lesson.conduct()
    before = len(lesson.teacher.received("tables"))
    for score in range(5):
        newer = replace(standing, scores=(score, 0, 0))
        lesson.ask(lambda room, now, newer=newer: room.set_standing(newer, now))
    lesson.wait(SHOW_TABLES_EVERY)

    [message] = lesson.teacher.received("tables")[before:]
    assert message["tables"][0]["scores"] == [4, 0, 0]
