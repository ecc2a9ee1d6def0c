"""Hide and Eeek!'s options, actions, events and state."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from quickpaws.games.eeek.grid import Cell
from quickpaws.games.game import Action, Event, Seat

Card: TypeAlias = int
Arrow: TypeAlias = Literal["up", "down"]
Category: TypeAlias = Literal["higher", "lower", "odd", "even"]
Highest: TypeAlias = Literal[10, 20, 100]
Phase: TypeAlias = Literal["deal", "roll", "move", "flip", "look", "decide", "over"]

CARDS = range(1, 101)
STEPS = range(1, 7)
ARROWS: tuple[Arrow, ...] = ("up", "down")
CATEGORIES: tuple[Category, ...] = ("higher", "lower", "odd", "even")
FACE_DOWN = 0  # The placeholder for a card's number when the card is face down.
USUAL_TARGET = 10


def number_on(card: Card, highest: Highest = 100) -> int:
    """Return the number that `card` bears when the numbers go up to `highest`.

    >>> number_on(47), number_on(47, 10), number_on(40, 20)
    (47, 7, 20)
    """
    return (card - 1) % highest + 1


# For each value of `highest`, a table from a card to its number. FACE_DOWN maps to itself. A table
# has 256 entries, so that `bytes.translate` accepts it.
NUMBERS: dict[Highest, bytes] = {
    highest: bytes(card and number_on(card, highest) for card in range(256))
    for highest in get_args(Highest)
}


def matches(card: Card, category: Category, to_beat: Card, highest: Highest = 100) -> bool:
    """Return whether `card` fits the rolled `category`, which lets the player collect it.

    For "higher" and "lower", its number is compared with that of `to_beat`. An equal number is
    neither.

    >>> matches(47, "higher", 46), matches(37, "even", 46), matches(47, "higher", 7, highest=10)
    (True, False, False)
    """
    if highest != len(CARDS):
        card, to_beat = number_on(card, highest), number_on(to_beat, highest)
    if category == "higher":
        return card > to_beat
    if category == "lower":
        return card < to_beat
    return card % 2 == (category == "odd")


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    target: int = USUAL_TARGET
    mice: Annotated[int, Meta(ge=0, le=40)] = 12
    highest: Highest = 100


class Deal(Action, frozen=True, tag="deal"):
    cards: tuple[Card, ...]
    mice: tuple[Card, ...]
    figurine: Cell


class Roll(Action, frozen=True, tag="roll"):
    steps: int
    arrow: Arrow
    category: Category


class Move(Action, frozen=True, tag="move"):
    seat: Seat
    to: Cell


class Flip(Action, frozen=True, tag="flip"):
    seat: Seat
    cell: Cell


class Grab(Action, frozen=True, tag="grab"):
    seat: Seat
    cell: Cell | None = None
    ms: int | float | None = None


class Stop(Action, frozen=True, tag="stop"):
    seat: Seat


class Dice(Struct, frozen=True):
    steps: int
    arrow: Arrow
    category: Category


class Rolled(Event, frozen=True, tag="rolled"):
    seat: Seat
    dice: Dice


class Moved(Event, frozen=True, tag="moved"):
    seat: Seat
    path: tuple[Cell, ...]


class Flipped(Event, frozen=True, tag="flipped"):
    seat: Seat
    cell: Cell
    card: Card


class Matched(Event, frozen=True, tag="matched"):
    seat: Seat
    cell: Cell
    card: Card


class Missed(Event, frozen=True, tag="missed"):
    """The event that a flipped card did not match the roll.

    The event omits the card's number, because the card may be face down again.
    """

    seat: Seat
    cell: Cell
    lost: int


class Banked(Event, frozen=True, tag="banked"):
    seat: Seat
    count: int
    bonus: bool


class Refilled(Event, frozen=True, tag="refilled"):
    cell: Cell
    card: Card  # The new card's number, or FACE_DOWN if it was dealt face down.


class Caught(Event, frozen=True, tag="caught"):
    seat: Seat
    cell: Cell
    card: Card


class FalseGrab(Event, frozen=True, tag="false-grab"):
    seat: Seat
    cell: Cell | None


class State(Struct, frozen=True):
    options: Options
    turn: Seat
    piles: tuple[tuple[Card, ...], ...]
    # For each seat, the number of turns for which it may not grab, as the penalty for a false grab.
    sitting_out: tuple[int, ...]
    phase: Phase = "deal"
    grid: tuple[Card | None, ...] = ()
    face_up: frozenset[Cell] = frozenset()
    draw: tuple[Card, ...] = ()
    mice: frozenset[Card] = frozenset()
    figurine: Cell | None = None
    # The latest roll. It is kept after the turn ends, because its arrow decides whether new cards
    # are dealt face up.
    dice: Dice | None = None
    look: Cell | None = None
    hand: tuple[Card, ...] = ()
    emptied: tuple[Cell, ...] = ()
    winners: tuple[Seat, ...] = ()


def to_beat(state: State) -> Card:
    """Return the card that a flipped card is compared with for "higher" and "lower"."""
    return (state.hand or state.piles[state.turn])[-1]
