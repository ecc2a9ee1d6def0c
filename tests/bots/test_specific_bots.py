from collections import Counter
from random import Random
from statistics import median, quantiles

import pytest
from msgspec.structs import replace

from quickpaws.bots import LEVELS, seat_bot, seat_perception
from quickpaws.games import SPECIFIC
from quickpaws.specific import ANIMALS, Choose, Roll, Touch

SEA_TURTLE = Roll("4", "water", "omnivore")


def dealt(held=((), ()), **options):
    state = SPECIFIC.start(len(held), 0, options)
    state, _ = SPECIFIC.apply(state, SPECIFIC.sample(state, Random(1)))
    return replace(state, held=held, on_table=state.on_table.difference(*held))


def after(state, *actions):
    for action in actions:
        state, _ = SPECIFIC.apply(state, action)
    return state


def reactions(level, state, count=1000):
    rng, view = Random(1), SPECIFIC.view(state)
    return [seat_bot(SPECIFIC, level, 0, rng).race(state, view) for _ in range(count)]


def usual_claim(level, state):
    return Counter(each.claim for each in reactions(level, state, 50)).most_common(1)[0][0]


@pytest.mark.parametrize(
    ("level", "seconds"), [("random", 9), ("easy", 6), ("normal", 3), ("expert", 1.5)]
)
def test_reaction_times_spread_round_a_human_median(level, seconds):
    times = [each.ms / 1000 for each in reactions(level, after(dealt(), SEA_TURTLE))]

    assert median(times) == pytest.approx(seconds, rel=0.05)
    fast, *_, slow = quantiles(times, n=10)
    assert slow > 1.8 * fast
    assert min(times) > 0.25


def test_a_slip_has_two_of_the_three_criteria_right_and_better_bots_slip_less():
    slips = []
    for level in ("easy", "normal", "expert"):
        tiles = [each.claim.tile for each in reactions(level, after(dealt(), SEA_TURTLE))]
        wrong = [ANIMALS[tile] for tile in tiles if tile != "sea-turtle"]
        assert {len({*traits} & {"4", "water", "omnivore"}) for traits in wrong} == {2}
        slips.append(len(wrong))

    assert 200 > slips[0] > slips[1] > slips[2]


def test_the_random_bot_touches_anything_but_is_mostly_right():
    tiles = Counter(each.claim.tile for each in reactions("random", after(dealt(), SEA_TURTLE)))

    assert set(tiles) == {*ANIMALS, "?"}
    assert 700 < tiles["sea-turtle"] < 820


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("holder", [0, 2])
def test_a_held_tile_is_stolen_or_protected(level, holder):
    held = tuple(("sea-turtle",) if seat == holder else ("cow",) * (seat == 1) for seat in range(3))

    assert usual_claim(level, after(dealt(held), SEA_TURTLE)) == Touch(0, "?", holder)


def test_a_bot_steals_from_the_richest_holder_rather_than_protect():
    state = dealt((("beaver",), ("crocodile",), ("sea-turtle", "ant")), variant="intermediate")
    state = after(state, Choose(0, ("legs", "environment")), Roll("4", "water"))

    assert usual_claim("normal", state) == Touch(0, "?", 2)


def test_the_expert_chooses_the_dice_that_could_steal_from_a_rival():
    mine, theirs = ("cow", "tiger", "wild-boar"), ("shark", "eagle", "snake")
    state = dealt((mine, theirs), variant="intermediate")

    for seed in range(10):
        bot = seat_bot(SPECIFIC, "expert", 0, Random(seed))
        move = bot.choose(SPECIFIC.view(state), SPECIFIC.moves(state, 0))
        assert move == Choose(0, ("legs", "diet"))


def test_a_bot_beaten_to_its_tile_tries_again_later_and_starts_the_next_roll_afresh():
    chosen = after(dealt(variant="first-steps"), Choose(0, ("legs",)))
    state, rolled = SPECIFIC.apply(chosen, Roll("4"))
    bot, first_tries = seat_bot(SPECIFIC, "expert", 0, Random(1)), []
    for _ in range(50):
        bot.observe(SPECIFIC.view(state), rolled)
        first = bot.race(state, SPECIFIC.view(state))
        beaten, events = SPECIFIC.apply(state, Touch(1, first.claim.tile))
        bot.observe(SPECIFIC.view(beaten), events)
        second = bot.race(beaten, SPECIFIC.view(beaten))

        assert second.ms > first.ms + 250
        assert second.claim in SPECIFIC.claims(beaten, 0)
        first_tries.append(first.ms)

    assert median(first_tries) < 1500


def test_lent_eyes_claim_nothing():
    state = after(dealt(), SEA_TURTLE)
    perception = [seat_perception(SPECIFIC, 0, Random(seed)) for seed in range(300)]

    assert {each.race(state, SPECIFIC.view(state)) for each in perception} == {None}
    assert {each.notice(state) for each in perception} == {None}
