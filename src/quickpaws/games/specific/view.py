"""The public view of a Specific state."""

from typing import Any

from msgspec import Struct

from quickpaws.games.game import Seat
from quickpaws.games.specific.animals import Die
from quickpaws.games.specific.model import Dice, Phase, State, Variant


class View(Struct, frozen=True, tag_field="game", tag="specific"):
    phase: Phase
    turn: Seat
    variant: Variant
    target: int
    # All 27 tiles in their board order (left to right, top to bottom), including tiles that players
    # have taken.
    layout: tuple[str, ...]
    held: tuple[tuple[str, ...], ...]
    chosen: tuple[Die, ...]
    dice: Dice | None  # The latest roll, which stays visible until the next one.
    touched: tuple[Seat, ...]
    owing: tuple[Seat, ...]
    winners: tuple[Seat, ...]


def view(state: State) -> View:
    return View(
        state.phase,
        state.turn,
        state.options.variant,
        state.target,
        state.layout,
        state.held,
        state.chosen,
        state.dice,
        state.touched,
        state.owing,
        state.winners,
    )


def summary(state: State) -> dict[str, Any]:
    result = {"game": "specific", "winners": state.winners, "held": state.held}
    return result if state.winners else {**result, "turn": state.turn}
