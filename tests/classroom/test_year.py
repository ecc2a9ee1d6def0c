"""A class from one lesson to the next."""

import pytest
from msgspec.structs import replace

from quickpaws.classroom.lesson.timer import LEFT_AFTER
from quickpaws.classroom.register import MAX_PUPILS
from quickpaws.classroom.roster.attendance import MISSED_AFTER
from quickpaws.storage.changes import ErasePupil, MergePupil
from quickpaws.table.setup import Learned
from tests.support.lesson import TEACHER, ClassScreen, Lesson, dealt
from tools.harness.device import right_pick


def listed(*names):
    lesson = Lesson()
    lesson.ask(lambda room, now: room.add_names(names, now))
    return lesson


def looks(pupils):
    return [(pupil["id"], pupil["face"], pupil["colour"]) for pupil in pupils]


def win_a_star(lesson, device):
    lesson.teacher.send("ask")
    device.answer(right_pick(device.shown["question"]["view"])["at"])


def test_pupils_on_forgetful_tablets_keep_their_pictures_and_stars_from_week_to_week():
    lesson = Lesson(5)
    first = looks(lesson.teacher.pupils)
    for week in range(1, 7):
        win_a_star(lesson, lesson.devices[3])
        for device in lesson.devices:
            device.close()
        lesson.days += 7
        lesson.restart()
        lesson.wait(1000)
        assert lesson.teacher.shown["lesson"] is None and not ClassScreen(lesson).shown["pictures"]
        lesson.teacher.send("begin")
        assert looks(ClassScreen(lesson).shown["pictures"]) == first
        lesson.devices = [lesson.arrive(pupil) for pupil in range(5)]
        assert lesson.devices[3].pupil["stars"] == week
    assert {row.lesson for row in lesson.marks} == set(range(6))


def test_a_lesson_that_is_left_ends_and_takes_back_its_devices():
    lesson = Lesson(3)
    lesson.teacher.send("deal")
    began = lesson.today
    lesson.conduct()
    lesson.wait(LEFT_AFTER * 1000 + 5000)

    assert (lesson.teacher.shown["phase"], lesson.devices[0].pupils) == ("gathering", [])
    (ended,) = lesson.room.register.lessons
    assert ended.over and ended.active == began


def test_the_list_shows_only_while_the_teacher_has_joining_open():
    lesson = listed("Ana", "Ben")
    device = ClassScreen(lesson)
    assert [picture["name"] for picture in device.shown["pictures"]] == ["Ana", "Ben"]
    assert device.join() == "locked"
    lesson.teacher.close()
    assert device.shown["pictures"] is None
    lesson.teacher.open()
    lesson.teacher.send("plan", locked=True)
    assert device.shown["pictures"] is None and device.join(0) == "locked"


def test_a_pupil_in_use_is_moved_only_by_the_teacher_and_keeps_their_seat():
    lesson = dealt(3)
    old, new = lesson.devices[1], ClassScreen(lesson)
    table = old.pupil["table"]
    assert new.join(1) == "taken"

    lesson.teacher.send("release", player=1)
    assert new.join(1) is None
    seat = next(player for player in lesson.table_of(new).setup.players if player.id == 1)
    assert (old.pupils, new.pupil["table"], seat.gone) == ([], table, None)
    assert seat.token == lesson.room.register.pupils[1].token


def test_the_next_child_on_a_device_inherits_nothing_from_one_who_left():
    lesson = listed("Ana", "Ben", "Cy")
    device = lesson.arrive(0)
    device.join(1)
    device.send("leave", player=1)

    assert device.refusal("join", token=device.tokens[1], player=2) is None
    assert [pupil["name"] for pupil in device.pupils] == ["Ana", "Cy"]
    assert lesson.arrive(1).pupil["name"] == "Ben"


def test_a_pupil_who_moves_to_a_partners_device_plays_the_partners_next_game():
    lesson = dealt(6)
    (mover, *_), (partner, *_) = lesson.groups
    lesson.devices[mover].send("leave", player=mover)
    lesson.devices[partner].join(mover)
    assert len({pupil["table"] for pupil in lesson.devices[partner].pupils} - {None}) == 1

    lesson.finish(0), lesson.finish(1)

    assert [mover in group for group in lesson.groups] == [False, True]


def test_removing_a_pupil_frees_the_place_and_the_picture():
    lesson = listed(*map(str, range(MAX_PUPILS)))
    lesson.teacher.send("remove", player=7)
    lesson.ask(lambda room, now: room.add_names(["0", "New"], now))

    roll = [pupil for pupil in lesson.teacher.pupils if not pupil["gone"]]
    assert len({(pupil["face"], pupil["colour"]) for pupil in roll}) == len(roll) == MAX_PUPILS
    assert lesson.teacher.refusal("readmit", player=7) == "full"


def test_merging_and_erasing_reach_the_marks_again_once_the_tables_have_gone():
    lesson = listed("Ana", "Ben")
    lesson.ask(lambda room, now: room.add_names([""], now))
    twin = lesson.arrive(2)
    win_a_star(lesson, twin)
    lesson.teacher.send("dismiss")
    assert lesson.teacher.refusal("merge", player=2, into=2) == "illegal"
    lesson.teacher.send("merge", player=2, into=0)
    lesson.teacher.send("erase", player=1)
    assert (twin.pupil["name"], twin.pupil["stars"], len(lesson.teacher.pupils)) == ("Ana", 1, 1)
    assert b"Ben" not in lesson.stored.setup

    lesson.teacher.send("end")
    lesson.conduct()
    assert lesson.changes[-4:] == [MergePupil(2, 0), ErasePupil(1)] * 2


def test_each_group_plays_at_its_own_level_and_a_deck_changes_only_between_games():
    lesson = Lesson(6)
    lesson.teacher.send("plan", groups=2)
    lesson.teacher.send("plan", group=1, deck="sums", options={"variant": "first-steps"})
    for pupil in (1, 3, 5):
        lesson.teacher.send("assign", player=pupil, group=1)
    lesson.teacher.send("deal")
    lesson.teacher.send("plan", deck="shapes")

    assert sorted(map(sorted, lesson.groups)) == [[0, 2, 4], [1, 3, 5]]
    setups = [lesson.table_of(device).setup for device in lesson.devices[:2]]
    assert [(each.settings.deck, each.options.get("variant")) for each in setups] == [
        ("animals", None), ("sums", "first-steps")
    ]  # fmt: skip
    lesson.teacher.send("ask", group=1), lesson.teacher.send("reveal")
    question = lesson.teacher.shown["question"]
    assert (question["appearance"]["deck"], len(question["right"])) == ("sums", 9)
    assert lesson.teacher.refusal("plan", deck="plants") == "no-such-deck"


def test_a_head_start_follows_its_pupil_to_another_table():
    lesson = dealt(3)
    lesson.teacher.send("plan", even_out=True)
    (standing,) = lesson.conduct()
    learned = [{"specific": Learned(1000 + 900 * (p == 2))} for p in standing.players]
    lesson.ask(lambda room, now: room.set_standing(replace(standing, learned=tuple(learned)), now))
    lesson.teacher.send("end")
    lesson.teacher.send("begin")
    devices = [lesson.arrive(pupil) for pupil in (0, 2)]
    lesson.teacher.send("deal")

    assert {p.id: p.head_start for p in lesson.table_of(devices[0]).setup.players} == {0: 0, 2: 900}


def test_a_class_round_of_eeek_asks_whether_the_number_matches():
    lesson = Lesson(1, game="eeek")
    device, rights = lesson.devices[0], []
    for _ in range(12):
        lesson.teacher.send("ask")
        view = device.shown["question"]["view"]
        card, other = view["grid"][view["look"]], view["to_beat"]
        fits = {"higher": card > other, "lower": card < other, "odd": card % 2, "even": ~card % 2}
        rights.append("yes" if fits[view["dice"]["category"]] else "no")
        assert (device.answer("cow"), device.answer(rights[-1])) == ("illegal", None)
    lesson.teacher.send("deal")  # Which must not throw away the last star.

    assert device.pupil["stars"] == 12 and set(rights) == {"yes", "no"}


def test_pupils_who_are_away_are_not_dealt_in():
    lesson = Lesson(4)
    lesson.devices[0].close()
    lesson.teacher.send("deal")

    assert sorted(lesson.groups[0]) == [1, 2, 3]


def test_in_the_last_round_a_deserted_table_closes_and_a_latecomer_has_not_played():
    lesson = dealt(8)
    gone, staying = lesson.groups
    lesson.teacher.send("last-round")
    for pupil in gone:
        lesson.devices[pupil].close()
    lesson.wait(MISSED_AFTER)

    assert lesson.groups == [staying] and not lesson.arrive().pupil["dealt"]


@pytest.mark.parametrize("host", [None, TEACHER])
def test_only_the_teacher_gets_into_a_crowded_class(host):
    lesson = Lesson()
    screen = ClassScreen(lesson)
    screen.connection.over_limit = True

    assert screen.refusal("hello", protocol=1, host=host) == (None if host else "crowded")


def test_every_group_keeps_its_level_in_each_game():
    lesson = Lesson(variant="intermediate", target=3)
    teacher = lesson.teacher

    def levels():
        return [lesson.room.register.level(group)[0] for group in range(3)]

    teacher.send("plan", groups=3)
    teacher.send("plan", group=1, options={"variant": "first-steps"})
    specific = levels()
    teacher.send("plan", game="eeek")
    teacher.send("plan", group=2, options={"mice": 20})
    lesson.restart()
    lesson.wait(1000)

    assert teacher.refusal("plan", game="specific", options={"target": 8}) == "bad-options"
    teacher.send("plan", game="specific")
    assert levels() == specific
    teacher.send("plan", game="eeek")
    assert levels() == [{}, {}, {"mice": 20}]


def test_a_new_group_does_not_get_the_level_of_a_deleted_one():
    teacher = Lesson().teacher
    teacher.send("plan", groups=2)
    teacher.send("plan", group=1, options={"variant": "first-steps"})
    for changes in ({"game": "eeek"}, {"groups": 1}, {"groups": 3}, {"game": "specific"}):
        teacher.send("plan", **changes)

    assert [group["options"] for group in teacher.shown["groups"]] == [{}, {}]
