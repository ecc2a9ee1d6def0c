"""A class with fewer places at tablets than pupils."""

from collections import Counter
from random import Random

import pytest

from quickpaws.room.people import hashed
from tests.support.lesson import ClassScreen, Lesson
from tools.harness.table import TableScreen


class Tablet(ClassScreen):
    """A device that says hello with four tokens, as the pupil's page does."""

    def __init__(self, lesson):
        number = next(lesson.numbers)
        super().__init__(lesson, tokens=[f"the-token-{n}-of-tablet-{number}" for n in range(4)])

    ids = property(lambda self: [pupil["id"] for pupil in self.pupils if not pupil["gone"]])

    def join(self, player=None):
        used = self.shown["tokens_in_use"]
        free = [token for at, token in enumerate(self.tokens) if at not in used]
        return self.refusal("join", token=(free or ["a-fifth-token-of-a-tablet"])[0], player=player)

    def fill_up(self):
        for player in self.ids:
            self.send("arrive", player=player)


class FewTablets(Lesson):
    def __init__(self, pupils=28, tablets=3, **options):
        super().__init__(**options)
        self.ask(lambda room, now: room.add_names([f"Child {n}" for n in range(pupils)], now))
        self.tablets = [Tablet(self) for _ in range(tablets)]

    turns = property(lambda self: self.teacher.shown["turns"])
    called = property(lambda self: [tablet["pupils"] for tablet in self.turns["tablets"]])

    def next_group(self):
        assert self.teacher.refusal("next-group", after=self.turns["number"]) is None
        self.conduct()
        return self.called

    def play(self):
        for tablet in self.tablets:
            tablet.fill_up()
        if self.teacher.shown["phase"] == "gathering":
            self.teacher.send("deal")
        return sorted(self.groups)

    def take_turn(self):
        self.next_group()
        return self.play()


def fours(first, last):
    return [list(range(at, at + 4)) for at in range(first, last, 4)]


def test_28_pupils_take_three_turns_at_three_tablets_and_then_start_over():
    lesson = FewTablets()

    assert lesson.take_turn() == fours(0, 12)
    assert lesson.turns["waiting"] == list(range(12, 28))
    assert lesson.take_turn() == fours(12, 24)
    assert lesson.take_turn() == fours(24, 28)
    assert [(tablet.shown["tablet"], len(tablet.ids)) for tablet in lesson.tablets] == [
        (1, 4),
        (2, 0),
        (3, 0),
    ]
    assert (lesson.turns["waiting"], lesson.turns["again"]) == ([], False)
    assert lesson.take_turn() == fours(0, 12)
    assert (lesson.turns["waiting"], lesson.turns["again"]) == (list(range(12, 28)), True)


@pytest.mark.parametrize(
    ("pupils", "tablets", "offered"), [(28, 0, False), (28, 6, True), (28, 7, False), (5, 1, True)]
)
def test_turns_are_offered_only_with_fewer_places_than_pupils(pupils, tablets, offered):
    lesson = FewTablets(pupils, tablets)

    assert (lesson.turns is not None) == offered
    assert lesson.teacher.refusal("next-group", after=1) == (None if offered else "stale")


def test_the_first_group_may_choose_their_own_places_and_a_lock_keeps_other_devices_out():
    lesson = FewTablets(12, 2)
    for player in (3, 5, 7):
        lesson.tablets[0].join(player)
    lesson.tablets[1].join(0)
    lesson.teacher.send("plan", locked=True)
    stranger = Tablet(lesson)
    assert lesson.play() == [[3, 5, 7, 0]]

    assert lesson.next_group() == [[1, 2, 4, 6], [8, 9, 10, 11]]
    assert (stranger.pupils, stranger.shown["tablet"], stranger.shown["turns"]) == ([], None, None)
    assert lesson.teacher.shown["locked"]


def test_each_tablet_starts_its_game_when_its_last_pupil_comes():
    lesson = FewTablets()
    lesson.take_turn()
    lesson.teacher.send("plan", frozen=True)
    lesson.next_group()
    assert lesson.groups == []

    lesson.tablets[1].fill_up()
    for player in (12, 13, 14):
        lesson.tablets[0].send("arrive", player=player)
    assert lesson.groups == [[16, 17, 18, 19]]
    assert lesson.tablets[1].refusal("arrive", player=15) == "not-yours"
    lesson.tablets[0].send("arrive", player=15)
    assert sorted(lesson.groups) == fours(12, 20)


def test_a_repeated_request_skips_nobody_and_a_group_that_did_not_play_is_called_again():
    lesson = FewTablets(12, 1)
    after = lesson.turns["number"]
    lesson.next_group()

    assert lesson.teacher.refusal("next-group", after=after) == "stale"
    assert not lesson.turns["played"]
    assert [lesson.take_turn() for _ in range(3)] == [fours(4, 8), fours(8, 12), fours(0, 4)]
    assert not lesson.turns["again"]


def test_an_absent_pupils_place_goes_to_the_next_in_their_group():
    lesson = FewTablets(10, 1)
    lesson.teacher.send("plan", groups=2)
    lesson.teacher.send("assign", player=4, group=1)
    lesson.next_group()

    for _ in range(2):
        lesson.teacher.send("absent", player=1)
    assert lesson.play() == [[0, 2, 3, 5]]
    assert lesson.turns["waiting"] == [4, 6, 7, 8, 9]
    lesson.teacher.send("absent", player=1, on=False)
    assert lesson.turns["waiting"] == [1, 4, 6, 7, 8, 9]


def test_with_nobody_left_to_call_a_tablet_plays_without_its_absent_pupil():
    lesson = FewTablets(7, 1)
    lesson.take_turn()
    lesson.next_group()
    for player in (4, 5):
        lesson.tablets[0].send("arrive", player=player)
    lesson.teacher.send("absent", player=6)

    assert lesson.groups == [[4, 5]]


def test_each_tablet_gets_one_group_at_its_own_level_and_nobody_is_left_alone():
    lesson = FewTablets(13, 3)
    lesson.teacher.send("plan", groups=2)
    lesson.teacher.send("plan", group=1, options={"variant": "first-steps"})
    for player in range(1, 11, 2):
        lesson.teacher.send("assign", player=player, group=1)

    assert lesson.take_turn() == [[0, 2, 4, 6], [1, 3, 5], [7, 9]]
    variants = [lesson.table_of(each).setup.options.get("variant") for each in lesson.tablets]
    assert [variant == "first-steps" for variant in variants] == [False, True, True]


def test_a_change_of_places_applies_at_once_but_sends_away_nobody_who_has_come():
    lesson = FewTablets()
    lesson.next_group()
    for player in (0, 1, 3):
        lesson.tablets[0].send("arrive", player=player)
    lesson.tablets[1].send("arrive", player=7)
    lesson.teacher.send("places", places=2)

    assert lesson.called == [[0, 1, 3], [2, 7], [4, 5]]
    lesson.play()
    lesson.teacher.send("places", places=3)
    assert lesson.called == [[0, 1, 3], [2, 7], [4, 5]]
    assert lesson.next_group() == [[6, 8, 9], [10, 11, 12], [13, 14, 15]]


def test_pupils_who_joined_before_the_first_turn_stay_and_are_joined_by_their_group():
    lesson = FewTablets()
    lesson.teacher.send("plan", groups=2)
    for player in range(20, 28):
        lesson.teacher.send("assign", player=player, group=1)
    lesson.tablets[0].join(9)
    lesson.tablets[1].join(27)
    assert (lesson.turns["devices"], lesson.turns["played"]) == (3, False)

    assert lesson.next_group() == [[0, 1, 2, 9], [20, 21, 22, 27], [3, 4, 5, 6]]
    assert [pupil["called"] for pupil in lesson.tablets[0].pupils] == [True, True, True, False]
    assert lesson.play() == [[0, 1, 2, 9], [3, 4, 5, 6], [20, 21, 22, 27]]


def test_a_sleeping_tablet_and_a_restarted_server_keep_the_hand_over():
    lesson = FewTablets()
    lesson.take_turn()
    sleeper = lesson.tablets[0]
    sleeper.close()
    assert lesson.next_group() == [[20, 21, 22, 23], *fours(12, 20)]
    assert [tablet["awake"] for tablet in lesson.turns["tablets"]] == [False, True, True]
    lesson.tablets[1].send("arrive", player=12)

    lesson.restart()
    lesson.wait(1000)
    sleeper.open()

    assert sleeper.ids == [20, 21, 22, 23]
    assert [pupil["called"] for pupil in lesson.tablets[1].pupils] == [False, True, True, True]
    assert lesson.play() == fours(12, 24)


def test_the_pupils_of_a_tablet_that_is_put_away_go_to_a_spare_one_or_are_next():
    lesson = FewTablets(16, 3)
    lesson.next_group()
    lesson.teacher.send("plan", locked=True)
    lesson.teacher.send("put-away", tablet=1)
    assert lesson.turns["waiting"] == [0, 1, 2, 3, 12, 13, 14, 15]
    assert lesson.teacher.refusal("put-away", tablet=1) == "stale"
    lesson.play()
    assert lesson.take_turn() == [*fours(0, 4), *fours(12, 16)]

    lesson = FewTablets(12, 2)
    lesson.take_turn()
    lesson.next_group()
    lesson.teacher.send("put-away", tablet=1)
    assert [tablet.ids for tablet in lesson.tablets] == [[], [8, 9, 10, 11]]


def test_a_tablet_that_was_handed_on_cannot_act_for_the_earlier_pupils():
    lesson = FewTablets(8, 1)
    [tablet] = lesson.tablets
    lesson.take_turn()
    table = lesson.tables[tablet.pupil["table"]]
    at_table = TableScreen(table, tokens=tablet.tokens)
    assert at_table.latest["you"]["players"] == [0, 1, 2, 3]

    lesson.next_group()
    lesson.teacher.send("ask")

    assert tablet.refusal("answer", player=0, question=1, at="cow", ms=1) == "not-yours"
    assert tablet.refusal("leave", player=0) == "not-yours"
    assert at_table.latest["you"]["players"] == []
    assert table.room.game is None


def test_each_answer_in_a_class_round_is_marked_to_its_own_pupil_and_counts_as_a_turn():
    lesson = FewTablets(12, 1)
    [tablet] = lesson.tablets
    for _ in range(2):
        lesson.next_group()
        tablet.fill_up()
        lesson.teacher.send("ask")
        for who, player in enumerate(tablet.ids):
            assert tablet.answer("cow", ms=100 + player, who=who) is None

    assert {row.pupil: row.times for row in lesson.marks if row.times} == {
        player: (100 + player,) for player in range(8)
    }
    assert lesson.turns["waiting"] == [8, 9, 10, 11]
    lesson.next_group()
    assert (lesson.teacher.shown["question"], lesson.teacher.shown["phase"]) == (None, "gathering")


def test_each_tick_or_cross_at_a_shared_tablet_is_marked_to_its_own_pupil():
    lesson = FewTablets(8, 1, game="eeek")
    lesson.take_turn()
    lesson.take_turn()
    table = lesson.tables[lesson.tablets[0].pupil["table"]]
    screen = TableScreen(table, tokens=lesson.tablets[0].tokens)
    while not screen.play["race"]:
        table.until(lambda: not screen.table["paused"])
        screen.take_turn()
        table.wait(100)
    table.changes.clear()

    for seat, player in zip(screen.seats, screen.players, strict=True):
        screen.pass_look(500, seat=seat, matches=player == 6)
    table.wait(3000)

    wrong = {row.pupil: row.wrong for row in table.marks if row.skill == "eeek"}
    assert wrong in ({4: 1, 5: 1, 6: 0, 7: 1}, {4: 0, 5: 0, 6: 1, 7: 0})


def test_the_next_lesson_starts_with_those_who_have_waited_longest_and_nobody_absent():
    lesson = FewTablets(12, 1)
    lesson.teacher.send("absent", player=0)
    firsts = []
    for _ in range(3):
        firsts += lesson.take_turn()
        lesson.teacher.send("end")
        lesson.conduct()
        assert (lesson.turns, lesson.tablets[0].shown["tablet"]) == (None, None)
        lesson.teacher.send("begin")

    assert firsts == [[1, 2, 3, 4], [0, 5, 6, 7], [8, 9, 10, 11]]


@pytest.mark.parametrize("seed", range(15))
def test_everyone_has_exactly_one_turn_before_anyone_has_a_second(seed):
    rng = Random(seed)
    pupils = rng.randint(13, 30)
    lesson = FewTablets(pupils, rng.randint(1, 3))
    lesson.teacher.send("plan", groups=3)
    lesson.teacher.send("places", places=rng.randint(2, 4))
    for player in range(pupils):
        lesson.teacher.send("assign", player=player, group=rng.randrange(3))

    played = Counter()
    while lesson.turns["waiting"]:
        played.update(player for table in lesson.take_turn() for player in table if player >= 0)

    assert played == Counter(range(pupils))


@pytest.mark.parametrize("seed", range(15))
def test_whatever_happens_a_tablet_holds_only_its_own_pupils_seats(seed):
    rng, lesson = Random(seed), FewTablets(18, 3)
    lesson.take_turn()
    for _ in range(40):
        player, tablet = rng.randrange(18), rng.choice(lesson.tablets)
        kind = rng.choice(
            ["next", "come", "come", "join", "absent", "release", "remove", "readmit"]
        )
        if kind == "next":
            lesson.next_group()
        elif kind == "come":
            tablet.fill_up()
        elif kind == "join":
            tablet.join(player)
        else:
            lesson.teacher.send(kind, player=player)

        lesson.conduct()
        everyone = [player for each in lesson.tablets for player in each.ids]
        assert len(everyone) == len(set(everyone))
        for each in lesson.tablets:
            held = [
                player.id
                for stage in lesson.tables.values()
                for player in stage.room.setup.seated()
                if player.token in map(hashed, each.tokens)
            ]
            assert sorted(held) == [pupil["id"] for pupil in each.pupils if pupil["table"]]
            assert not (held and any(pupil["called"] for pupil in each.pupils))
