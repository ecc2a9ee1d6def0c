"""The interface that each game implements, so that other code is independent of the game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from quickpaws.games.appearance import Outline
from quickpaws.games.race_policy import RacePolicy
from quickpaws.games.validation import explain

Seat: TypeAlias = int
Millis: TypeAlias = float


class RuleError(ValueError):
    """An action, option or argument breaks the game's rules. The message gives the cause."""


class Action(Struct, frozen=True, tag_field="do", omit_defaults=True):
    """One line of a game record: a random outcome (deal or roll), a move or a claim."""


class TimeUp(Action, frozen=True, tag="time-up"):
    """The action that ends a race when no further claim is made."""


class Event(Struct, frozen=True, tag_field="type"):
    """A public result of an action, visible to every player."""


class Won(Event, frozen=True, tag="won"):
    winners: tuple[Seat, ...]


class Awaiting(Struct, frozen=True):
    """The kinds of action that a state accepts next. All fields are empty once the game ends."""

    chance: bool = False
    roller: Seat | None = None  # The seat that throws the dice. None for automatic deals and rolls.
    movers: tuple[Seat, ...] = ()
    race: bool = False  # True while a race is open. A claim or `TimeUp` ends it.
    claimers: tuple[Seat, ...] = ()  # The seats that may claim, whether or not a race is open.


class Pick(Struct, frozen=True, omit_defaults=True):
    """The target of a claim. Fields that the player has not chosen yet are None."""

    at: str | int | None = None  # A tile's name in Specific, or a grid cell in Hide and Eeek!
    names: Seat | None = None


class Tally(Struct, frozen=True):
    """The result for one skill that a pupil's answer tested.

    For example, topic "criterion" with item "legs" is the skill of counting an animal's legs.
    """

    topic: str
    item: str
    missed: bool
    taken_for: str | None = None


class Mark(Struct, frozen=True):
    """The grade of a pupil's move or claim: whether it was right, and the skills it tested."""

    right: bool
    tallies: tuple[Tally, ...]
    # Appended to the name of the material, if the game's options make its skills easier.
    scope: str = ""


class CommonView(Protocol):
    """The fields that every game's view must have. A view also has a `game` tag in JSON."""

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

    targets: Callable[[int], range]  # The allowed winning scores for a number of players.
    usual_target: Callable[[int], int]
    begin: Callable[[int, Seat, Options], State]
    apply: Callable[[State, Action], tuple[State, tuple[Event, ...]]]
    awaiting: Callable[[State], Awaiting]
    sample: Callable[[State, Random], Action]
    # A seat's legal moves. The first is the safest, and is played for a player who times out.
    moves: Callable[[State, Seat], tuple[Action, ...]]
    claims: Callable[[State, Seat], tuple[Action, ...]]
    winners: Callable[[State], tuple[Seat, ...]]
    view: Callable[[State], View]
    # Build a full state from a player's view. The mapping gives face-down cards that the player
    # remembers, by cell. All other hidden information is chosen at random.
    guess: Callable[[View, Options, Mapping[int, int], Random], State]
    options_seen: Callable[[View], dict[str, Any]]  # The options that can be read from a view.
    players_seen: Callable[[View], int]
    # The output of `replay --json`, including hidden information.
    summary: Callable[[State], dict[str, Any]]

    # List the choices that remain when a player has selected only part of a claim's target. For
    # example, after touching "?" the player must name a seat. Empty if the target is complete.
    picks: Callable[[State, Pick], tuple[Pick, ...]]
    claim: Callable[[State, Seat, Pick, int | None], Action]
    # List a seat's legal claims in a race, using only the public view. Remote bots use this instead
    # of `claims`, because they do not have the full state.
    claims_seen: Callable[[View, Seat], tuple[Action, ...]]
    pick_of: Callable[[Action], Pick]
    # Score a claim from the events that it caused: 1 if it succeeded, -1 if it cost the player a
    # tile, otherwise 0.
    worth: Callable[[Sequence[Event]], int]
    # Return how long the game should wait after these events, so that players can follow them.
    linger: Callable[[Sequence[Event]], Millis]

    # Options that were added after the first release. A table's record omits one that is at its
    # default, so that earlier releases can read the record.
    later_options: tuple[str, ...] = ()
    class_options: Mapping[str, Any]  # The default game options in a classroom.
    # The name of the `Appearance` field that selects the learning material, such as the deck.
    # Pupils' marks are grouped by that field's value.
    material: str = "deck"
    # Return this game as a table plays it with a deck, which may rule out some options and moves.
    with_deck: Callable[["AnyGame", Outline], "AnyGame"] = lambda game, deck: game
    # Lower the level in valid options, if need be, to the hardest that the deck allows.
    fit_options: Callable[[Mapping[str, Any]], dict[str, Any]] = dict
    # Grade a pupil's action. Returns None if the action tests no skill.
    mark: Callable[[State, Action], Mark | None]
    # Grade the answer of a pupil who passes (makes no claim) in a race. The bool is the pupil's
    # answer to "does the number match?".
    mark_pass: Callable[[State, bool], Mark | None] = lambda state, matches: None

    scores: Callable[[State], tuple[int, ...]]  # The current score of each seat.
    # Describe an event as a line of text. The last two arguments are the players' names and the
    # labels of the tiles, dice or cards. The labels are empty if the rules' own names are shown.
    tell: Callable[[Event, Action, Sequence[str], Mapping[str, str]], str | None]
    labels: Callable[[Options], dict[str, str]] = lambda options: {}  # Those that options change.

    def read_options(self, options: Mapping[str, Any]) -> Options:
        try:
            return msgspec.convert(options, self.options_type)
        except msgspec.ValidationError as error:
            raise RuleError(explain(error, self.options_type, noun="option")) from None

    def options_in_use(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Return valid `options` without those of `later_options` that are at their defaults."""
        usual = self.read_options({})
        unused = {key for key in self.later_options if options.get(key) == getattr(usual, key)}
        return {key: value for key, value in options.items() if key not in unused}

    def check_players(self, players: int) -> None:
        if players not in self.players:
            limits = f"{self.players[0]} to {self.players[-1]}"
            raise RuleError(f"{self.title} is for {limits} players, not {players}")

    def start(self, players: int, first: Seat, options: Mapping[str, Any]) -> State:
        """Validate the players and options, and return the state before the deal."""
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
    """Format a reaction time as a phrase, or return "" if it is missing or implausible.

    >>> in_time(782), in_time(None)
    (' in 0.78 s', '')
    """
    return f" in {ms / 1000:.2f} s" if ms is not None and 0 <= ms < 1e6 else ""


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    """Return a copy of `items` with `item` at `index`.

    >>> put((1, 2, 3), 1, 9)
    (1, 9, 3)
    """
    changed = list(items)
    changed[index] = item
    return tuple(changed)
