from random import Random

import pytest

from quickpaws import TimeUp
from quickpaws.bots import LEVELS, seat_bot
from quickpaws.bots.eeek.memory import CardCounter
from quickpaws.bots.eeek.plan import TurnPlan, win_chance
from quickpaws.eeek import FACE_DOWN, Dice, Flip, Move, Roll, Rolled, Stop
from quickpaws.games import EEEK
from tests.support.eeek_positions import position
from tests.support.play import SETUPS, play


def choices(state, level="expert"):
    """Return every move that the bot makes here, over several seeds."""
    bots = [seat_bot(EEEK, level, 0, Random(seed)) for seed in range(20)]
    return {bot.choose(EEEK.view(state), EEEK.moves(state, 0)) for bot in bots}


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
@pytest.mark.parametrize(("category", "cell"), [("higher", 13), ("lower", 20)])
def test_known_cards_are_flipped_in_the_order_that_keeps_the_run_going(level, category, cell):
    state = position({8: 90, 13: 60, 15: 10, 20: 40}, category=category)

    assert choices(state, level) == {Flip(0, cell)}


def test_the_expert_tries_an_unknown_card_before_a_sure_one_that_would_end_the_run():
    state = position({8: 100, 13: 1, 15: 2}, top=3)

    assert choices(state) == {Flip(0, 20)}


def test_the_expert_prefers_two_sure_cards_in_a_corner_for_the_bonus_turn():
    state = position({1: 61, 6: 63, 21: 65, 26: 67}, category="odd", steps=4, phase="move")

    assert choices(state) == {Move(0, 0)}


def test_the_expert_walks_back_to_a_card_that_was_turned_face_down():
    state = position({15: 2}, category="odd", top=51)
    bot = seat_bot(EEEK, "expert", 1, Random(1))
    for action in (Flip(0, 15), TimeUp(), Roll(2, "down", "even")):
        state, events = EEEK.apply(state, action)
        bot.observe(EEEK.view(state), events)

    assert EEEK.view(state).grid[15] == FACE_DOWN
    assert bot.choose(EEEK.view(state), EEEK.moves(state, 1)).to in (9, 16, 21)


def test_the_expert_goes_on_with_good_odds_and_stops_with_bad():
    assert Stop(0) not in choices(position(hand=(12,), taken=(8,), top=5))
    assert choices(position(hand=(88,), taken=(8,), top=5)) == {Stop(0)}


def test_the_expert_takes_a_risk_for_a_bonus_turn_that_it_would_not_take_without():
    at_a_corner = position(hand=(56,), taken=(1,), top=5, figurine=0)
    at_an_edge = position({3: 1}, hand=(56,), taken=(1,), top=5, figurine=2)

    assert choices(at_a_corner) == {Flip(0, 6)}
    assert choices(at_an_edge) == {Stop(0)}


def test_the_expert_gambles_when_behind_and_banks_when_ahead():
    turn = {"cards": {13: 1}, "hand": (55,), "taken": (8,), "top": 5}

    assert Stop(0) not in choices(position(scores=(2, 9), **turn))
    assert choices(position(scores=(7, 2), **turn)) == {Stop(0)}


def test_a_gamble_on_the_last_card_is_valued_by_its_exact_odds():
    view = EEEK.view(position(category="odd", hand=(51,), taken=(1,), figurine=0, scores=(3, 6)))
    bonus, miss = win_chance(5, [4], moves_next=True), win_chance(7, [4], moves_next=False)

    assert TurnPlan(view, [1, 3, 5, 8]).flip(FACE_DOWN, []) == pytest.approx(
        0.75 * bonus + 0.25 * miss
    )


@pytest.mark.parametrize("setup", [setup for setup in SETUPS if setup[0] == "eeek"], ids=str)
def test_the_expert_knows_where_every_card_it_has_seen_is_and_no_other(setup):
    for seed in range(3):
        memory, seen = CardCounter(Random(seed)), set()
        for _, _, state, events in play(*setup, seed):
            view = EEEK.view(state)
            memory.observe(view, events)
            seen |= {*view.grid, *view.hand, *(pile.top for pile in view.piles)}

            assert list(memory.grid) == [(card in seen and card) or 0 for card in state.grid]
            assert memory.unseen() == (sorted({*range(1, 101)} - seen) or [*range(1, 101)])


def test_memory_fades_with_each_turn_and_faster_for_weaker_bots():
    shown, hidden = EEEK.view(position({c: c + 1 for c in range(36)})), EEEK.view(position())
    kept = {}
    for level in ("easy", "normal", "expert"):
        bot = seat_bot(EEEK, level, 0, Random(1)).bot
        bot.observe(shown, ())
        kept[level] = []
        for _ in range(3):
            bot.observe(hidden, (Rolled(1, Dice(1, "up", "odd")),))
            kept[level].append(sum(map(bool, bot.memory.grid)))

    assert kept["expert"] == [36, 36, 36]
    assert 36 > kept["normal"][0] > kept["normal"][2] > kept["easy"][2]
    assert kept["normal"][0] > kept["easy"][0] > kept["easy"][2]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_misses_events_still_moves_legally(level):
    rng = Random(1)
    bot = seat_bot(EEEK, level, 0, rng)
    for _, _, state, events in play("eeek", 2, {"target": 33, "mice": 0}, 1):
        if rng.random() < 0.5:
            bot.observe(EEEK.view(state), events)
        if moves := EEEK.moves(state, 0):
            assert bot.choose(EEEK.view(state), moves) in moves
