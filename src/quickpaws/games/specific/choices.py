"""The legal moves, legal claims and random actions in a state of Specific."""

from functools import cache, lru_cache
from itertools import combinations, product
from random import Random

from quickpaws.games.game import Action, Awaiting, Seat
from quickpaws.games.specific.animals import (
    ANIMALS,
    DICE,
    DIETS,
    ENVIRONMENTS,
    LEGS,
    QUESTION,
    Die,
    fitting,
)
from quickpaws.games.specific.model import DICE_ROLLED, Choose, Deal, GiveBack, Roll, State, Touch


def awaiting(state: State) -> Awaiting:
    match state.phase:
        case "race":
            return _racing(len(state.held), state.touched)
        case "roll":
            # Once a player has chosen the dice, they roll automatically, with no separate throw.
            return Awaiting(chance=True, roller=None if state.chosen else state.turn)
        case "choose":
            return Awaiting(movers=(state.turn,))
        case "give-back":
            return Awaiting(movers=state.owing)
    return Awaiting(chance=state.phase == "deal")


@lru_cache(maxsize=64)
def _racing(players: int, touched: tuple[Seat, ...]) -> Awaiting:
    return Awaiting(race=True, claimers=tuple([s for s in range(players) if s not in touched]))


def sample(state: State, rng: Random) -> Action:
    if state.phase == "deal":
        return Deal(tuple(rng.sample(list(ANIMALS), len(ANIMALS))))
    rolls = _rolls(state.chosen or DICE)
    if state.options.stealing:
        return rng.choice(rolls)
    return rng.choice([r for r in rolls if state.on_table & fitting(r.legs, r.environment, r.diet)])


def moves(state: State, seat: Seat) -> tuple[Action, ...]:
    if state.phase == "choose" and seat == state.turn:
        count = DICE_ROLLED[state.options.variant]
        return tuple(Choose(seat, dice) for dice in combinations(DICE, count))
    if state.phase == "give-back" and seat in state.owing:
        return tuple(GiveBack(seat, tile) for tile in state.held[seat])
    return ()


def claims(state: State, seat: Seat) -> tuple[Action, ...]:
    if state.phase != "race" or seat in state.touched:
        return ()
    return _claims(seat, len(state.held), state.layout, state.on_table)


# Cached: a race calls this repeatedly, and many rounds leave the same tiles on the table.
@lru_cache(maxsize=64)
def _claims(
    seat: Seat, players: int, layout: tuple[str, ...], on_table: frozenset[str]
) -> tuple[Touch, ...]:
    touches = _touches(seat)
    return tuple([touches[tile] for tile in layout if tile in on_table]) + _questions(seat, players)


@cache
def _rolls(dice: tuple[Die, ...]) -> tuple[Roll, ...]:
    legs = LEGS if "legs" in dice else (None,)
    environments = ENVIRONMENTS if "environment" in dice else (None,)
    diets = DIETS if "diet" in dice else (None,)
    return tuple(Roll(*faces) for faces in product(legs, environments, diets))


@cache
def _touches(seat: Seat) -> dict[str, Touch]:
    return {tile: Touch(seat, tile) for tile in ANIMALS}


@cache
def _questions(seat: Seat, players: int) -> tuple[Touch, ...]:
    return tuple(Touch(seat, QUESTION, names) for names in range(players))
