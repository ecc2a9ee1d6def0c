"""Pupils who change device or picture during a lesson, in an open class and in a locked one."""

from itertools import chain
from random import Random

import pytest

from quickpaws.classroom.roster.attendance import MISSED_AFTER
from quickpaws.room.people import hashed
from quickpaws.storage.changes import MergePupil
from tests.support.lesson import ClassScreen, Lesson, dealt


def seat_of(lesson, device):
    """Return the table's player for whom this device's latest token plays."""
    players = lesson.table_of(device).setup.players
    [player] = [p for p in players if p.token == hashed(device.tokens[-1]) and not p.gone]
    return player


def choices(device):
    return [picture["id"] for picture in device.shown["pictures"] or ()]


@pytest.mark.parametrize("same_table", [True, False])
@pytest.mark.parametrize("keeps_old_picture", [True, False])
def test_after_a_merge_the_working_tablet_carries_on_in_its_game(same_table, keeps_old_picture):
    lesson = dealt(8)
    (new, neighbour, *_), (stranger, *_) = lesson.groups
    old, tablet = neighbour if same_table else stranger, lesson.devices[new]
    table, seat = lesson.table_of(tablet), seat_of(lesson, tablet).id
    number = table.setup.number
    lesson.devices[old].close()
    merged, kept = (new, old) if keeps_old_picture else (old, new)

    lesson.teacher.send("merge", player=merged, into=kept)
    lesson.restart()
    lesson.wait(1000)

    assert tablet.pupil["id"] == kept
    assert lesson.table_of(tablet) is table
    assert (table.setup.number, seat_of(lesson, tablet).id) == (number, seat)
    assert lesson.groups[0][0] == kept and [*chain(*lesson.groups)].count(kept) == 1
    lesson.finish(0)
    assert seat_of(lesson, tablet).id == kept


def test_answers_given_after_a_merge_reach_the_report_during_the_game():
    lesson = dealt(3)
    lesson.devices[0].close()
    lesson.teacher.send("merge", player=2, into=0)
    lesson.conduct()
    lesson.changes.clear()

    lesson.finish(0)

    assert MergePupil(2, 0) in lesson.changes


def test_a_merged_latecomer_takes_over_the_seat_of_her_dead_tablet():
    lesson = dealt(3)
    lesson.devices[1].close()
    tablet = lesson.arrive()

    lesson.teacher.send("merge", player=3, into=1)

    assert tablet.pupil["id"] == seat_of(lesson, tablet).id == 1


def test_a_merge_keeps_the_later_tablet_when_the_dead_one_still_seems_connected():
    lesson = Lesson(2)
    lesson.teacher.send("merge", player=1, into=0)

    assert [len(device.pupils) for device in lesson.devices] == [0, 1]


def test_a_class_round_that_starts_a_lesson_lets_pupils_join():
    lesson = Lesson(1)
    lesson.teacher.send("end")
    lesson.teacher.send("ask")
    assert lesson.arrive(0).answer("cow") is None

    lesson.teacher.send("plan", locked=True)
    lesson.teacher.send("ask")
    assert lesson.teacher.shown["locked"]


def test_a_locked_class_lets_in_only_the_pupil_who_is_moved():
    lesson = dealt(3)
    lesson.teacher.send("plan", locked=True)
    lesson.devices[0].close()
    lesson.teacher.send("release", player=1)
    lesson.restart()
    lesson.wait(MISSED_AFTER + 1000)
    tablet = ClassScreen(lesson)

    assert choices(tablet) == [1]
    assert (tablet.join(0), tablet.join(), tablet.join(1)) == ("locked", "locked", None)
    assert seat_of(lesson, tablet).id == 1
    assert lesson.teacher.shown["locked"] and choices(ClassScreen(lesson)) == []


@pytest.mark.parametrize(("kind", "fields"), [("plan", {"locked": True}), ("end", {})])
def test_locking_again_or_ending_the_lesson_withdraws_an_invitation(kind, fields):
    lesson = Lesson(2)
    lesson.teacher.send("release", player=1)
    lesson.teacher.send(kind, **fields)
    tablet = ClassScreen(lesson)

    assert (choices(tablet), tablet.join(1)) == ([], "locked")


def test_a_removed_pupils_tablet_can_be_used_by_another_pupil():
    lesson = dealt(4)
    tablet = lesson.devices[1]
    lesson.teacher.send("plan", locked=True)
    lesson.teacher.send("remove", player=1)
    lesson.teacher.send("release", player=2)

    assert tablet.refusal("join", token=tablet.tokens[0], player=2) is None
    assert [pupil["id"] for pupil in tablet.pupils] == [seat_of(lesson, tablet).id] == [2]

    lesson.teacher.send("readmit", player=1)
    assert seat_of(lesson, lesson.arrive(1)).id == 1


def test_a_removed_pupil_makes_room_for_a_new_partner_and_cannot_come_back_herself():
    lesson = Lesson(1)
    tablet = lesson.devices[0]
    tablet.join()
    lesson.teacher.send("remove", player=1)

    assert tablet.join(1) == "removed" and len(tablet.pupils) == 2
    assert tablet.join() is None
    assert [pupil["id"] for pupil in tablet.pupils] == [0, 2]


@pytest.mark.parametrize("seed", range(20))
def test_whatever_the_teacher_does_each_device_holds_its_pupils_seats_at_one_table(seed):
    rng, lesson = Random(seed), dealt(10)
    lesson.teacher.send("plan", locked=bool(seed % 2))
    for _ in range(30):
        one, other = rng.randrange(10), rng.randrange(10)
        kind = rng.choice(["merge", "release", "remove", "readmit", "join", "join", "join"])
        if kind == "join":
            lesson.devices[other].join(one)
        else:
            lesson.teacher.send(kind, player=one, **({"into": other} if kind == "merge" else {}))

        lesson.conduct()
        assert lesson.teacher.shown["locked"] == bool(seed % 2)
        for device in lesson.devices:
            seated = [pupil["table"] for pupil in device.pupils if pupil["table"]]
            held = [
                code
                for code, stage in lesson.tables.items()
                for player in stage.room.setup.seated()
                if player.token in map(hashed, device.tokens)
            ]
            assert held == seated and len(set(seated)) <= 1
