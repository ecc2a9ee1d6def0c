"""Specific's options, actions, events and state."""

from typing import Literal, TypeAlias

from msgspec import Struct

from quickpaws.games.game import Action, Event, Seat
from quickpaws.games.specific.animals import Die, Diet, Environment, Legs, fitting

Variant: TypeAlias = Literal["standard", "intermediate", "first-steps"]
Phase: TypeAlias = Literal["deal", "choose", "roll", "race", "give-back", "over"]
Outcome: TypeAlias = Literal[
    "taken", "stolen", "protected", "wrong-tile", "needless-question", "wrong-name", "no-pick"
]

DICE_ROLLED: dict[Variant, int] = {"standard": 3, "intermediate": 2, "first-steps": 1}


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    variant: Variant = "standard"
    target: int | None = None  # The winning score. None selects the default for the player count.
    keep_hunting: bool = False
    stealing: bool = True


class Deal(Action, frozen=True, tag="deal"):
    tiles: tuple[str, ...]


class Choose(Action, frozen=True, tag="choose"):
    seat: Seat
    dice: tuple[Die, ...]


class Roll(Action, frozen=True, tag="roll"):
    legs: Legs | None = None
    environment: Environment | None = None
    diet: Diet | None = None


class Touch(Action, frozen=True, tag="touch"):
    seat: Seat
    tile: str | None = None
    names: Seat | None = None
    ms: int | float | None = None


class GiveBack(Action, frozen=True, tag="give-back"):
    seat: Seat
    tile: str


class Dice(Struct, frozen=True):
    """The rolled face of each die. A die that was not rolled is None."""

    legs: Legs | None = None
    environment: Environment | None = None
    diet: Diet | None = None

    def fitting(self) -> frozenset[str]:
        """Return the animals that match every rolled die."""
        return fitting(self.legs, self.environment, self.diet)


class Chose(Event, frozen=True, tag="chose"):
    seat: Seat
    dice: tuple[Die, ...]


class Rolled(Event, frozen=True, tag="rolled"):
    seat: Seat
    dice: Dice


class Touched(Event, frozen=True, tag="touched"):
    seat: Seat
    outcome: Outcome
    tile: str | None  # The animal touched, stolen or protected.
    names: Seat | None
    owes: bool


class RoundClosed(Event, frozen=True, tag="round-closed"):
    timed_out: bool
    fitting: tuple[str, ...]


class GaveBack(Event, frozen=True, tag="gave-back"):
    seat: Seat
    tile: str


class State(Struct, frozen=True):
    options: Options
    target: int
    turn: Seat
    held: tuple[tuple[str, ...], ...]
    phase: Phase = "deal"
    # All tiles, in the order dealt. A tile that a player gives back returns to its position in this
    # order.
    layout: tuple[str, ...] = ()
    on_table: frozenset[str] = frozenset()
    chosen: tuple[Die, ...] = ()
    dice: Dice | None = None
    # True if no tile on the table fitted the roll, so the "?" tile is the right answer.
    question: bool = False
    touched: tuple[Seat, ...] = ()
    owing: tuple[Seat, ...] = ()
    winners: tuple[Seat, ...] = ()
