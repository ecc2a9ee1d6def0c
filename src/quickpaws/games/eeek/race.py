"""Race hooks for Hide and Eeek!: convert a press into a `Grab`, and score the result."""

from collections.abc import Sequence

from quickpaws.games.eeek.choices import grabbable
from quickpaws.games.eeek.model import (
    Banked,
    Caught,
    FalseGrab,
    Grab,
    Matched,
    Missed,
    Moved,
    Rolled,
    State,
)
from quickpaws.games.eeek.view import View
from quickpaws.games.game import Action, Event, Millis, Pick, RuleError, Seat
from quickpaws.games.race_policy import RacePolicy

POLICY = RacePolicy(
    lasts={"quick": 1800, "normal": 2500, "gentle": 4000, "untimed": 4000},
    may_be_empty=True,
    survives_a_break=True,
    level=lambda options, appearance: appearance.camouflage,
    levels=("easy", "medium", "hard"),
    first_head_starts={"little": 1500, "big": 600},
)

_LINGER: dict[type[Event], Millis] = {
    Rolled: 700,
    Moved: 500,
    Matched: 700,
    Missed: 1500,
    Banked: 800,
    Caught: 2400,
    FalseGrab: 1500,
}


def picks(state: State, pick: Pick) -> tuple[Pick, ...]:
    if state.look is not None or pick.at is not None:
        return ()
    return tuple(Pick(cell) for cell in grabbable(state))


def claim(state: State, seat: Seat, pick: Pick, ms: int | None) -> Action:
    if isinstance(pick.at, str):
        raise RuleError(f"a grab points at a cell, not at {pick.at!r}")
    return Grab(seat, state.look if pick.at is None else pick.at, ms)


def claims_seen(view: View, seat: Seat) -> tuple[Action, ...]:
    return () if view.look is None or view.sitting_out[seat] else (Grab(seat, view.look),)


def pick_of(action: Action) -> Pick:
    assert isinstance(action, Grab)
    return Pick(action.cell)


def worth(events: Sequence[Event]) -> int:
    return sum(isinstance(event, Caught) for event in events)


def linger(events: Sequence[Event]) -> Millis:
    return max([_LINGER.get(type(event), 0) for event in events], default=0)
