"""The public view of a Hide and Eeek! state, without the hidden information."""

from typing import Any

from msgspec import Struct

from quickpaws.games.eeek.grid import Cell
from quickpaws.games.eeek.model import FACE_DOWN, Card, Dice, Highest, Phase, State, to_beat
from quickpaws.games.game import Seat


class Pile(Struct, frozen=True):
    top: Card
    count: int


class View(Struct, frozen=True, tag_field="game", tag="eeek"):
    phase: Phase
    turn: Seat
    target: int
    # For each cell: the card's number if it is visible, FACE_DOWN if it is hidden, or None if the
    # cell is empty.
    grid: tuple[Card | None, ...]
    figurine: Cell | None
    dice: Dice | None  # The latest roll, which stays visible until the next one.
    look: Cell | None
    hand: tuple[Card, ...]
    to_beat: Card | None
    piles: tuple[Pile, ...]
    draw: int
    sitting_out: tuple[int, ...]
    winners: tuple[Seat, ...]
    highest: Highest = 100


def view(state: State) -> View:
    # Start with every card hidden and reveal the visible ones, so that a bug cannot leak a card.
    grid: list[Card | None] = [FACE_DOWN] * len(state.grid)
    for cell in (*state.face_up, *state.emptied, state.look):
        if cell is not None:
            grid[cell] = state.grid[cell]
    return View(
        state.phase,
        state.turn,
        state.options.target,
        tuple(grid),
        state.figurine,
        state.dice,
        state.look,
        state.hand,
        None if state.phase == "deal" else to_beat(state),
        tuple([Pile(pile[-1], len(pile)) for pile in state.piles if pile]),
        len(state.draw),
        state.sitting_out,
        state.winners,
        state.options.highest,
    )


def cards_in_grid(state: State) -> list[Card]:
    """Return the grid's cards whose pictures can be seen."""
    cells = (*state.face_up, state.look)
    return [card for cell in cells if cell is not None and (card := state.grid[cell])]


def cards_showing(state: State) -> list[Card]:
    """Return the cards whose pictures can be seen: in the grid, in the hand and on the piles."""
    return [*cards_in_grid(state), *state.hand, *[pile[-1] for pile in state.piles if pile]]


def summary(state: State) -> dict[str, Any]:
    result = {"game": "eeek", "winners": state.winners, "piles": state.piles}
    if state.winners:
        return result
    return {
        **result,
        "turn": state.turn,
        "grid": state.grid,
        "face_up": sorted(state.face_up),
        "figurine": state.figurine,
        "draw": state.draw,
    }
