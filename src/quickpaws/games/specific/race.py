"""Race hooks for Specific: convert a press into a `Touch`, and score the result."""

from collections.abc import Sequence

from quickpaws.games.game import Action, Event, Millis, Pick, Seat
from quickpaws.games.race_policy import RacePolicy
from quickpaws.games.specific.animals import QUESTION
from quickpaws.games.specific.model import GaveBack, RoundClosed, State, Touch, Touched
from quickpaws.games.specific.view import View

_RIGHT = ("taken", "stolen", "protected")

POLICY = RacePolicy(
    lasts={"quick": 15_000, "normal": 30_000, "gentle": 60_000, "untimed": 60_000},
    pad_picks=True,
    everyone_answers=True,
    is_mistake=lambda event: isinstance(event, Touched) and event.outcome not in _RIGHT,
    level=lambda options, appearance: options.variant,
    levels=("first-steps", "intermediate", "standard"),
    first_head_starts={"little": 2800, "big": 1100},
)


def picks(state: State, pick: Pick) -> tuple[Pick, ...]:
    if pick.at is None:
        return (*(Pick(tile) for tile in state.layout if tile in state.on_table), Pick(QUESTION))
    if pick.at == QUESTION and pick.names is None:
        return tuple(Pick(QUESTION, seat) for seat, held in enumerate(state.held) if held)
    return ()


def claim(state: State, seat: Seat, pick: Pick, ms: int | None) -> Action:
    tile = None if pick.at is None else str(pick.at)
    return Touch(seat, tile, pick.names if tile == QUESTION else None, ms)


def claims_seen(view: View, seat: Seat) -> tuple[Action, ...]:
    if view.phase != "race" or seat in view.touched:
        return ()
    gone = {tile for held in view.held for tile in held}
    tiles = [Touch(seat, tile) for tile in view.layout if tile not in gone]
    return (*tiles, *(Touch(seat, QUESTION, names) for names in range(len(view.held))))


def pick_of(action: Action) -> Pick:
    assert isinstance(action, Touch)
    return Pick(action.tile, action.names)


def worth(events: Sequence[Event]) -> int:
    return sum(
        (event.outcome in _RIGHT) - event.owes for event in events if isinstance(event, Touched)
    )


def linger(events: Sequence[Event]) -> Millis:
    longest = 0
    for event in events:
        match event:
            case Touched() if event.outcome not in _RIGHT:
                longest = max(longest, 3500)  # Leave time for the mistake to be explained aloud.
            case RoundClosed():
                longest = max(longest, 2200)
            case GaveBack():
                longest = max(longest, 800)
    return longest
