"""The legal moves, legal claims and random actions in a state of Hide and Eeek!"""

from functools import cache, lru_cache
from itertools import product
from random import Random

from quickpaws.games.eeek.grid import CELLS, CENTRE, Cell, reachable
from quickpaws.games.eeek.model import (
    ARROWS,
    CARDS,
    CATEGORIES,
    STEPS,
    Deal,
    Flip,
    Grab,
    Move,
    Phase,
    Roll,
    State,
    Stop,
)
from quickpaws.games.eeek.rules import flippable
from quickpaws.games.game import Action, Awaiting, Seat

_ROLLS = tuple(Roll(*faces) for faces in product(STEPS, ARROWS, CATEGORIES))


def awaiting(state: State) -> Awaiting:
    return _awaiting(state.phase, state.turn, state.sitting_out, bool(state.face_up))


@lru_cache(maxsize=256)
def _awaiting(phase: Phase, turn: Seat, sitting_out: tuple[int, ...], any_up: bool) -> Awaiting:
    if phase in ("deal", "over"):
        return Awaiting(chance=phase == "deal")
    claimers: tuple[Seat, ...] = ()
    if phase == "look" or any_up:
        claimers = tuple([seat for seat, turns in enumerate(sitting_out) if not turns])
    if phase == "look":
        return Awaiting(race=True, claimers=claimers)
    if phase == "roll":
        return Awaiting(chance=True, roller=turn, claimers=claimers)
    return Awaiting(movers=(turn,), claimers=claimers)


def sample(state: State, rng: Random) -> Action:
    if state.phase != "deal":
        return rng.choice(_ROLLS)
    mice = sorted(rng.sample(CARDS, state.options.mice))
    return Deal(tuple(rng.sample(CARDS, len(CARDS))), tuple(mice), rng.choice(CENTRE))


def moves(state: State, seat: Seat) -> tuple[Action, ...]:
    if seat != state.turn:
        return ()
    if state.phase == "move":
        assert state.dice is not None and state.figurine is not None
        return _walks(seat, state.figurine, state.dice.steps)
    if state.phase not in ("flip", "decide"):
        return ()
    flips = tuple([Flip(seat, cell) for cell in flippable(state)])
    return flips if state.phase == "flip" else (Stop(seat), *flips)


def grabbable(state: State) -> list[Cell]:
    return sorted(state.face_up) if state.look is None else [state.look]


def claims(state: State, seat: Seat) -> tuple[Action, ...]:
    if state.phase == "over" or state.sitting_out[seat]:
        return ()
    grabs = _grabs(seat)
    return tuple([grabs[cell] for cell in grabbable(state)])


@cache
def _grabs(seat: Seat) -> tuple[Grab, ...]:
    return tuple(Grab(seat, cell) for cell in CELLS)


@cache
def _walks(seat: Seat, start: Cell, steps: int) -> tuple[Move, ...]:
    return tuple(Move(seat, cell) for cell in reachable(start, steps))
