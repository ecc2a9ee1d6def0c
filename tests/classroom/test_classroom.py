import pytest

from quickpaws.classroom.effects import RankPupils
from quickpaws.classroom.reports.report import make_report, summed
from quickpaws.classroom.roster.attendance import MISSED_AFTER
from tests.support.lesson import ClassScreen, Lesson, dealt
from tools.harness.device import right_pick


def test_one_tap_seats_everyone_and_sends_each_device_to_its_table():
    lesson = dealt(7)

    assert sorted(map(len, lesson.groups)) == [3, 4]
    for device in lesson.devices:
        setup = lesson.table_of(device).setup
        assert device.pupil["table"].startswith("BCDFGH")
        assert device.pupil["id"] in setup.sitting.players
        assert setup.options == {"keep_hunting": True} and setup.in_class


def test_a_pupil_sees_no_other_pupil_and_no_table_list():
    lesson = dealt(4)
    stranger = ClassScreen(lesson)

    assert [pupil["id"] for pupil in lesson.devices[2].pupils] == [2]
    assert stranger.pupils == [] and len(lesson.teacher.pupils) == 4
    assert not lesson.devices[2].received("tables") and not stranger.received("tables")


@pytest.mark.parametrize(
    "kind",
    ["deal", "last-round", "gather", "ask", "reveal", "dismiss", "plan", "remove", "readmit"],
)
def test_a_pupil_never_has_the_teachers_powers_however_long_they_are_gone(kind):
    lesson = Lesson(2)
    lesson.teacher.close()
    lesson.wait(600_000)

    assert lesson.devices[0].refusal(kind, player=1) == "not-host"


def test_four_share_a_device_and_a_table_but_not_five():
    lesson = Lesson(6)
    shared = lesson.devices[0]

    assert [shared.join() for _ in range(4)] == [None, None, None, "full"]
    assert ClassScreen(lesson, tokens=shared.tokens[:1]).join() == "full"
    lesson.teacher.send("deal")
    assert [0, 6, 7, 8] in lesson.groups


def test_joining_twice_with_one_token_is_one_pupil():
    lesson = Lesson(1)
    lesson.devices[0].send("join", token=lesson.devices[0].tokens[0])

    assert len(lesson.teacher.pupils) == 1


def test_a_locked_class_refuses_newcomers_and_lets_its_pupils_back():
    lesson = Lesson(1)
    lesson.teacher.send("plan", locked=True)
    lesson.devices[0].reload()

    assert ClassScreen(lesson).join() == "locked"
    assert lesson.devices[0].latest["you"]["players"] == [0]


def test_renaming_removing_and_readmitting_reach_the_table():
    lesson = dealt(3)
    device, table = lesson.devices[1], lesson.table_of(lesson.devices[1])
    player = next(player for player in table.setup.players if player.id == 1)

    lesson.teacher.send("rename", player=1, name="Zoé")
    lesson.teacher.send("remove", player=1)
    lesson.conduct()
    assert (player.name, player.gone, device.pupil["table"]) == ("Zoé", "removed", None)
    assert device.join(1) == "removed"

    lesson.teacher.send("readmit", player=1)
    assert lesson.table_of(device) is table and player.gone is None


def test_a_table_that_finishes_plays_again_and_takes_in_a_latecomer():
    lesson = dealt(3)
    late = lesson.arrive()
    assert late.pupil["table"] is None and len(lesson.groups[0]) == 3

    lesson.finish(0)

    assert sorted(lesson.groups[0]) == [0, 1, 2, 3]
    assert lesson.table_of(late).status == "playing"


def test_a_full_table_splits_for_two_latecomers():
    lesson = dealt(4)
    lesson.arrive(), lesson.arrive()

    lesson.finish(0)

    assert list(map(len, lesson.groups)) == [3, 3]


def test_three_latecomers_need_not_wait():
    lesson = dealt(4)
    for _ in range(3):
        lesson.arrive()

    assert lesson.groups[1] == [4, 5, 6]


def test_a_dead_tablet_is_left_out_until_it_is_back():
    lesson = dealt(4)
    lesson.devices[2].close()
    lesson.wait(MISSED_AFTER)
    lesson.finish(0)
    assert sorted(lesson.groups[0]) == [0, 1, 3]

    lesson.devices[2].open()
    lesson.finish(0)
    assert sorted(lesson.groups[0]) == [0, 1, 2, 3]


def test_a_class_of_one_gets_a_bot():
    lesson = dealt(1)

    assert [p.level for p in lesson.table_of(lesson.devices[0]).setup.players] == [None, "easy"]


def test_freezing_pauses_every_table_until_the_thaw():
    lesson = dealt(8)
    for frozen in (True, False):
        lesson.teacher.send("plan", frozen=frozen)
        lesson.conduct()

        assert [stage.room.setup.paused for stage in lesson.tables.values()] == [frozen] * 2


def test_in_the_last_round_no_table_plays_again():
    lesson = dealt(8)
    lesson.teacher.send("last-round")

    lesson.finish(0)
    assert len(lesson.groups) == 1 and lesson.teacher.shown["phase"] == "last-round"
    lesson.finish(0)
    assert lesson.groups == [] and lesson.teacher.shown["phase"] == "gathering"
    assert {stage.room.status for stage in lesson.tables.values()} == {"lobby"}


def test_a_new_game_begins_with_each_tables_next_deal():
    lesson = dealt(3)
    lesson.teacher.send("plan", game="eeek", options={"target": 5})
    assert lesson.table_of(lesson.devices[0]).setup.game == "specific"

    lesson.finish(0)

    setup = lesson.table_of(lesson.devices[0]).setup
    assert (setup.game, setup.options) == ("eeek", {"target": 5})


def test_a_target_too_high_for_four_is_refused_and_changes_nothing():
    lesson = Lesson()

    assert lesson.teacher.refusal("plan", options={"target": 8}, locked=True) == "bad-options"
    assert not lesson.room.register.locked


def test_regrouping_by_level_seats_the_nearest_together():
    lesson = Lesson(8)
    lesson.teacher.send("deal", by="level")
    assert RankPupils() in lesson.effects

    lesson.ask(
        lambda room, now: room.deal_by_level({pupil: (pupil % 2, 0) for pupil in range(8)}, now)
    )

    assert sorted(map(sorted, lesson.groups)) == [[0, 2, 4, 6], [1, 3, 5, 7]]


def test_a_restart_keeps_the_groups_and_deals_no_table_again():
    lesson = dealt(7)
    before = lesson.groups, [len(stage.stored.log) for stage in lesson.tables.values()]

    lesson.restart()
    lesson.wait(1000)

    assert (lesson.groups, [len(stage.stored.log) for stage in lesson.tables.values()]) == before


def test_in_a_whole_class_round_every_right_answer_scores_whatever_its_speed():
    lesson = dealt(3)
    quick, slow, wrong = lesson.devices
    lesson.teacher.send("ask")
    view = quick.shown["question"]["view"]
    right = right_pick(view)["at"]
    other = next(tile for tile in view["layout"] if tile != right)

    quick.answer(right, 500), wrong.answer(other)
    lesson.restart()
    lesson.wait(1000)
    slow.answer(right, 25_000)
    assert wrong.answer(right) == "stale"
    assert lesson.table_of(quick).setup.paused
    projected = lesson.teacher.shown
    assert (projected["question"]["right"], projected["question"]["votes"]) == (None, [])
    assert [(p["answered"], p["answer"], p["stars"]) for p in projected["pupils"]] == [
        (True, None, 0)
    ] * 3

    lesson.teacher.send("reveal"), lesson.teacher.send("reveal")
    assert [pupil["stars"] for pupil in lesson.teacher.pupils] == [1, 1, 0]
    assert lesson.teacher.shown["question"]["votes"] == [[right, 2], [other, 1]]
    rows = make_report(lesson.room.register, summed(lesson.marks)).pupils
    assert [(row.right, row.median_ms) for row in rows] == [(1, 500), (1, 25_000), (0, 1000)]

    lesson.teacher.send("dismiss")
    assert not lesson.table_of(quick).setup.paused


@pytest.mark.parametrize(("keys", "answers"), [({}, 1), ({"variant": "first-steps"}, 9)])
def test_the_teacher_can_roll_and_reveal_with_no_pupil_devices(keys, answers):
    teacher = Lesson(**keys).teacher
    teacher.send("ask")
    layout = teacher.shown["question"]["view"]["layout"]
    teacher.send("ask"), teacher.send("reveal")

    assert len(teacher.shown["question"]["right"]) == answers
    assert teacher.shown["question"]["view"]["layout"] == layout


def test_a_pupil_cannot_answer_for_another_or_with_no_such_animal():
    lesson = Lesson(2)
    lesson.teacher.send("ask")
    device = lesson.devices[0]

    assert device.refusal("answer", player=1, question=1, at="cow", ms=1) == "not-yours"
    assert device.answer("dodo") == "illegal"
    assert device.answer("cow") is None


@pytest.mark.parametrize(
    ("game", "options"), [("specific", {}), ("specific", {"variant": "first-steps"}), ("eeek", {})]
)
def test_the_teacher_is_told_whom_a_table_waits_for(game, options):
    [table] = dealt(3, game=game, **options).teacher.latest["tables"]["tables"]

    assert table["waiting_for"] == [table["view"]["turn"]]
