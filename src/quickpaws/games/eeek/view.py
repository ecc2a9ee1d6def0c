"""What everyone at a table of Hide and Eeek! can see."""

from typing import Any

from msgspec import Struct

from quickpaws.games.eeek.grid import Cell
from quickpaws.games.eeek.model import FACE_DOWN, Card, Dice, Phase, State, to_beat
from quickpaws.games.game import Seat


class Pile(Struct, frozen=True):
    top: Card
    count: int


class Showing(Struct, frozen=True):
    """A card whose picture can be seen. It holds a secret, so it is never encoded."""

    card: Card
    cell: Cell | None  # None where it cannot be grabbed.
    mouse: bool


class View(Struct, frozen=True, tag_field="game", tag="eeek"):
    phase: Phase
    turn: Seat
    target: int
    grid: tuple[Card | None, ...]  # A number that shows, FACE_DOWN, or None for an emptied cell.
    figurine: Cell | None
    dice: Dice | None  # They lie as they fell until the next throw.
    look: Cell | None
    hand: tuple[Card, ...]
    to_beat: Card | None
    piles: tuple[Pile, ...]
    draw: int
    sitting_out: tuple[int, ...]
    winners: tuple[Seat, ...]


def view(state: State) -> View:
    # Start from nothing and add what shows, so that a slip hides a card and never leaks one.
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
    )


def showing(state: State) -> tuple[Showing, ...]:
    look, mice = state.look, state.mice
    cells = state.face_up if look is None else state.face_up | {look}
    in_grid = [
        Showing(card, cell if look in (None, cell) else None, card in mice)
        for cell in sorted(cells)
        if (card := state.grid[cell]) is not None
    ]
    held = (*state.hand, *[pile[-1] for pile in state.piles if pile])
    return (*in_grid, *[Showing(card, None, card in mice) for card in held])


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
