"""Describe the events of Hide and Eeek! as lines of English text."""

from collections.abc import Mapping, Sequence

from quickpaws.games.eeek.grid import SIDE, Cell
from quickpaws.games.eeek.model import (
    CARDS,
    Banked,
    Card,
    Caught,
    FalseGrab,
    Flipped,
    Grab,
    Matched,
    Missed,
    Moved,
    Options,
    Rolled,
    number_on,
)
from quickpaws.games.game import Action, Event, in_time


def labels(options: Options) -> dict[str, str]:
    """Return the number on each card, if the house rule `highest` changes them."""
    if options.highest == len(CARDS):
        return {}
    return {str(card): f"number {number_on(card, options.highest)}" for card in CARDS}


def tell(
    event: Event, action: Action, names: Sequence[str], words: Mapping[str, str]
) -> str | None:
    time = in_time(action.ms) if isinstance(action, Grab) else ""
    match event:
        case Rolled(seat, dice):
            steps = _counted(dice.steps, "step")
            return f"{names[seat]} rolls {steps}, {dice.category}, face {dice.arrow}."
        case Moved(seat, path):
            return f"  {names[seat]} moves the figurine to {_place(path[-1])}."
        case Flipped(seat, cell, card):
            return f"  {names[seat]} looks at {_place(cell)}: {_card(card, words)}."
        case Matched(card=card):
            return f"  {_card(card, words).capitalize()} matches."
        case Missed(seat, lost=lost):
            loss = f", and {names[seat]} loses {_counted(lost, 'card')}" if lost else ""
            return f"  It does not match{loss}."
        case Banked(seat, count, bonus):
            more = " and earns a bonus turn" if bonus else ""
            return f"  {names[seat]} banks {_counted(count, 'card')}{more}."
        case Caught(seat, _, card):
            return f"  Eeek! {names[seat]} catches the mouse on {_card(card, words)}{time}."
        case FalseGrab(seat, cell):
            fault = "points at no card" if cell is None else f"{_place(cell)} hides no mouse"
            return f"  {names[seat]} grabs{time}, but {fault}: no more grabs for a round."
    return None


def _card(card: Card, words: Mapping[str, str]) -> str:
    return words.get(str(card), f"card {card}")


def _place(cell: Cell) -> str:
    return f"row {cell // SIDE + 1}, column {cell % SIDE + 1}"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
