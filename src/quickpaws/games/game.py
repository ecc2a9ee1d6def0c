"""What every game provides, so that nothing else needs to know which game it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from quickpaws.games.race_policy import RacePolicy
from quickpaws.games.validation import explain

Seat: TypeAlias = int
Millis: TypeAlias = float


class RuleError(ValueError):
    """The rules refuse something. The message names the cause."""


class Action(Struct, frozen=True, tag_field="do", omit_defaults=True):
    """One line of a record: chance, a move or a claim."""


class TimeUp(Action, frozen=True, tag="time-up"):
    """The race ends with no further claim."""


class Event(Struct, frozen=True, tag_field="type"):
    """Something that everyone at the table saw happen."""


class Won(Event, frozen=True, tag="won"):
    winners: tuple[Seat, ...]


class Awaiting(Struct, frozen=True):
    """All that is open in a position. Nothing is, once the game is over."""

    chance: bool = False
    roller: Seat | None = None  # Who throws the dice; None when chance needs nobody's hand.
    movers: tuple[Seat, ...] = ()
    race: bool = False  # A cue is showing, until a claim or `TimeUp` ends it.
    claimers: tuple[Seat, ...] = ()  # In a race, or for something noticed outside one.


class Pick(Struct, frozen=True, omit_defaults=True):
    """What a claim points at, as far as the player has said."""

    at: str | int | None = None  # A tile, or a cell.
    names: Seat | None = None


class Tally(Struct, frozen=True):
    """One thing that an answer tested, such as the topic "criterion" and the item "legs"."""

    topic: str
    item: str
    missed: bool
    taken_for: str | None = None


class Mark(Struct, frozen=True):
    """What a pupil's move or claim shows about what they know."""

    right: bool
    tallies: tuple[Tally, ...]


class CommonView(Protocol):
    """The fields that every game's view must have. It is also tagged with its `game`."""

    @property
    def phase(self) -> str: ...  # "over" once the game has ended.
    @property
    def turn(self) -> Seat: ...
    @property
    def target(self) -> int: ...  # The score that wins.
    @property
    def winners(self) -> tuple[Seat, ...]: ...


State = TypeVar("State")
Options = TypeVar("Options", bound=Struct)
View = TypeVar("View", bound=CommonView)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State, Options, View]):
    """A game's rules, as functions over an immutable state."""

    name: str
    title: str
    players: range
    options_type: type[Options]
    view_type: type[View]
    actions: tuple[type[Action], ...]
    events: tuple[type[Event], ...]
    race: RacePolicy

    targets: Callable[[int], range]  # The targets allowed for so many players.
    usual_target: Callable[[int], int]
    begin: Callable[[int, Seat, Options], State]
    apply: Callable[[State, Action], tuple[State, tuple[Event, ...]]]
    awaiting: Callable[[State], Awaiting]
    sample: Callable[[State, Random], Action]
    moves: Callable[[State, Seat], tuple[Action, ...]]  # The most harmless one comes first.
    claims: Callable[[State, Seat], tuple[Action, ...]]
    winners: Callable[[State], tuple[Seat, ...]]
    view: Callable[[State], View]
    # A state that fits a view, with the cards remembered at some cells and the rest drawn afresh.
    guess: Callable[[View, Options, Mapping[int, int], Random], State]
    options_seen: Callable[[View], dict[str, Any]]  # Those that a view gives away.
    players_seen: Callable[[View], int]
    summary: Callable[[State], dict[str, Any]]  # For `replay --json`: it shows what is hidden.

    picks: Callable[[State, Pick], tuple[Pick, ...]]  # How an unfinished pick can go on.
    claim: Callable[[State, Seat, Pick, int | None], Action]
    # The same as `claims` in a race, worked out from the view, for clients that have no state.
    claims_seen: Callable[[View, Seat], tuple[Action, ...]]
    pick_of: Callable[[Action], Pick]
    worth: Callable[[Sequence[Event]], int]  # What a claim earned its seat: 1, 0 or -1.
    linger: Callable[[Sequence[Event]], Millis]  # How long people need to take these in.

    class_options: Mapping[str, Any]  # What a class plays with unless the teacher says otherwise.
    # The field of `Appearance` that changes what is being learnt. Marks are kept apart by it.
    material: str = "deck"
    mark: Callable[[State, Action], Mark | None]  # None when it shows nothing.
    # The same for the tick or cross with which a pupil passes a race.
    mark_pass: Callable[[State, bool], Mark | None] = lambda state, matches: None

    scores: Callable[[State], tuple[int, ...]]  # How far each seat is on its way to the target.
    # A line of story, given the players' names and a deck's words, which may be none.
    tell: Callable[[Event, Action, Sequence[str], Mapping[str, str]], str | None]

    def read_options(self, options: Mapping[str, Any]) -> Options:
        try:
            return msgspec.convert(options, self.options_type)
        except msgspec.ValidationError as error:
            raise RuleError(explain(error, self.options_type, noun="option")) from None

    def check_players(self, players: int) -> None:
        if players not in self.players:
            limits = f"{self.players[0]} to {self.players[-1]}"
            raise RuleError(f"{self.title} is for {limits} players, not {players}")

    def start(self, players: int, first: Seat, options: Mapping[str, Any]) -> State:
        """Return the position before the deal."""
        self.check_players(players)
        check_seat(first, players)
        chosen = self.read_options(options)
        target, allowed = options.get("target"), self.targets(players)
        if target is not None and target not in allowed:
            raise RuleError(
                f"with {players} players the target is {allowed[0]} to {allowed[-1]}, not {target}"
            )
        return self.begin(players, first, chosen)


AnyGame: TypeAlias = Game[Any, Any, Any]
Item = TypeVar("Item")


def check_seat(seat: Seat, players: int) -> None:
    if not 0 <= seat < players:
        raise RuleError(f"there is no seat {seat}; the seats are 0 to {players - 1}")


def in_time(ms: Millis | None) -> str:
    """Return a reaction time as a phrase of a story, if it is one that a person could have.

    >>> in_time(782), in_time(None)
    (' in 0.78 s', '')
    """
    return f" in {ms / 1000:.2f} s" if ms is not None and 0 <= ms < 1e6 else ""


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    """Return `items` with one replaced.

    >>> put((1, 2, 3), 1, 9)
    (1, 9, 3)
    """
    changed = list(items)
    changed[index] = item
    return tuple(changed)
