from random import Random

import pytest
from msgspec.structs import replace

from quickpaws import Bot, Reaction
from quickpaws.bots import LEVELS, seat_bot, seat_own, seat_perception
from quickpaws.eeek import Grab
from quickpaws.games import EEEK
from quickpaws.games.appearance import Appearance
from tests.support.eeek_positions import position

TABLE = position({8: 60, 30: 70}, hand=(55,), taken=(13,))
LOOK = replace(TABLE, phase="look", look=8)


def hiding(state, *mice):
    return replace(state, mice=frozenset(mice))


def looks(seated, state, count=2000):
    view = EEEK.view(state)
    return [seated.race(state, view) for _ in range(count)]


def spotted(level, camouflage="medium"):
    reactions = looks(
        seat_bot(EEEK, level, 1, Random(1), Appearance(camouflage=camouflage)), hiding(LOOK, 60)
    )
    return sum(each is not None and each.ms <= 2500 for each in reactions) / len(reactions)


@pytest.mark.parametrize("level", LEVELS)
def test_a_well_hidden_mouse_is_missed_more_often(level):
    assert 1 > spotted(level, "easy") > spotted(level) + 0.04 > spotted(level, "hard") + 0.08


def test_each_level_spots_more_mice_than_the_one_below():
    random, easy, normal, expert = map(spotted, LEVELS)

    assert 0 < random < easy < 0.4 < normal < 0.7 < expert < 0.95


@pytest.mark.parametrize("level", LEVELS)
def test_a_false_grab_is_rare(level):
    assert 0 < sum(map(bool, looks(seat_bot(EEEK, level, 1, Random(1)), LOOK, 4000))) < 120


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("state", [LOOK, TABLE], ids=["in a look", "between turns"])
def test_a_mouse_that_is_missed_leaves_no_trace(level, state):
    missed = 0
    for seed in range(300):
        answers, rngs = [], (Random(seed), Random(seed))
        for rng, world in zip(rngs, (state, hiding(state, 60, 70)), strict=True):
            seated = seat_bot(EEEK, level, 1, rng)
            answers.append(looks(seated, world, 1)[0] if state.look else seated.notice(world))

        assert rngs[0].getstate() == rngs[1].getstate()
        if answers[1] is None:
            missed += 1
            assert answers[0] is None
    assert 0 < missed < 300


def test_only_a_card_that_can_be_grabbed_is_noticed():
    face_down, in_hand, on_a_pile, face_up = TABLE.grid[0], 55, 50, 70
    seated = seat_bot(EEEK, "expert", 1, Random(1))
    state = hiding(TABLE, face_down, in_hand, on_a_pile, face_up)

    noticed = [seated.notice(state) for _ in range(500)]

    assert {each and each.claim for each in noticed} == {None, Grab(1, 30)}


def test_a_look_is_only_about_the_card_that_was_flipped():
    elsewhere = looks(seat_bot(EEEK, "expert", 1, Random(1)), hiding(LOOK, 70))

    assert elsewhere == looks(seat_bot(EEEK, "expert", 1, Random(1)), LOOK)


def test_a_seat_that_is_sitting_out_grabs_nothing():
    seated = seat_bot(EEEK, "expert", 1, Random(1))
    look, table = (replace(hiding(s, 60), sitting_out=(0, 2)) for s in (LOOK, TABLE))

    assert set(looks(seated, look, 100)) == {seated.notice(table) for _ in range(100)} == {None}


def test_a_users_bot_has_the_eyes_of_the_normal_bot():
    lent = looks(
        seat_perception(EEEK, 1, Random(1), Appearance(camouflage="hard")), hiding(LOOK, 60)
    )

    assert lent == looks(
        seat_bot(EEEK, "normal", 1, Random(1), Appearance(camouflage="hard")), hiding(LOOK, 60)
    )


def test_the_sooner_of_a_bots_own_grab_and_its_eyes_counts():
    class Grabber(Bot):
        def react(self, view, claims):
            return Reaction(claims[0], 1500)

    seated = seat_own(EEEK, Grabber(1, Random(1)), 1, Random(1))
    times = [each.ms for each in looks(seated, hiding(LOOK, 60), 100)]

    assert min(times) < max(times) == 1500
