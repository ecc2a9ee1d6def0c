"""The Python API for playing one game. Private: import its public names from `quickpaws`."""

import copy
import operator
import os
from collections.abc import Mapping, Sequence
from numbers import Integral
from pathlib import Path
from random import Random
from typing import Any, Generic, Self, TypeAlias

import msgspec

from quickpaws import record
from quickpaws.games import GAMES, game_named
from quickpaws.games.game import Action, AnyGame, Event, RuleError, Seat, TimeUp, View, check_seat
from quickpaws.games.validation import explain
from quickpaws.record import Header, RecordError

_File: TypeAlias = str | os.PathLike[str]


class Chance(Action, frozen=True, tag="chance"):
    """An action that rolls the dice or deals the cards, whichever is due.

    The outcome comes from the match's own random number generator.
    """


_CHANCE, _TIME_UP = (Chance(),), (TimeUp(),)


class Match(Generic[View]):
    """A game in progress, created by `start`, `read` or `from_view`.

    A match does not measure time. In a race, the first claim passed to `apply` counts as the
    fastest.
    """

    def __init__(self, header: Header, seed: int | None) -> None:
        self._header = header
        self._rules: AnyGame = game_named(header.game)
        self._state = self._rules.start(len(header.players), header.first, header.options)
        self._actions: list[Action] = []
        self._is_from_view = False
        self._rng = Random(None if seed is None else _whole(seed, "the seed"))

    def __repr__(self) -> str:
        stage = f"won by {list(self.winners)}" if self.winners else "unfinished"
        return f"<Match of {self.game}, {len(self._actions)} actions, {stage}>"

    @property
    def game(self) -> str:
        """The game's name, as `start` takes it."""
        return self._header.game

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, indexed by seat."""
        return self._header.players

    @property
    def first(self) -> Seat:
        """The seat that took the first turn."""
        return self._header.first

    @property
    def options(self) -> dict[str, Any]:
        """The game options that the match was created with."""
        return dict(self._header.options)

    @property
    def view(self) -> View:
        """The public view of the current state, without hidden information."""
        view: View = self._rules.view(self._state)
        return view

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats that have won. Empty until the game is over."""
        return self._rules.winners(self._state)

    @property
    def actions(self) -> tuple[Action, ...]:
        """The actions played so far. The first is the deal, which reveals the hidden cards."""
        return tuple(self._actions)

    def legal_actions(self, seat: Seat | None = None) -> tuple[Action, ...]:
        """Return the legal actions of `seat`, or all legal actions if `seat` is None."""
        rules, state = self._rules, self._state
        if seat is not None:
            seat = _whole(seat, "a seat")
            check_seat(seat, len(self.players))
            return rules.moves(state, seat) + rules.claims(state, seat)
        awaiting = rules.awaiting(state)
        legal: tuple[Action, ...] = _CHANCE if awaiting.chance else ()
        for mover in awaiting.movers:
            legal += rules.moves(state, mover)
        for claimer in awaiting.claimers:
            legal += rules.claims(state, claimer)
        return legal + _TIME_UP if awaiting.race else legal

    def apply(self, action: Action) -> tuple[Event, ...]:
        """Play an action and return its public events, or raise `RuleError` and change nothing."""
        rules = self._rules
        if type(action) is Chance:
            if not rules.awaiting(self._state).chance:
                raise RuleError("no roll or deal is due now")
            action = rules.sample(self._state, self._rng)
        elif type(action) in rules.actions:
            # Encode and decode the action, to check its types and that a record can store it.
            action = record.read_action(rules, _encoded(action))
        else:
            raise RuleError(
                f"{action!r} is not an action of {rules.title}; "
                f"use one from legal_actions(), or make one from quickpaws.{rules.name}"
            )
        self._state, events = rules.apply(self._state, action)
        self._actions.append(action)
        return events

    def copy(self, *, seed: int | None = None) -> Self:
        """Return an independent copy. It makes the same future rolls, unless `seed` is given."""
        clone = copy.copy(self)
        clone._actions = self._actions.copy()
        clone._rng = copy.copy(self._rng) if seed is None else Random(_whole(seed, "the seed"))
        return clone

    def record(self) -> bytes:
        """Return the game record so far, or raise `RecordError` if it exceeds the size limit."""
        if self._is_from_view:
            raise RecordError(1, "a match made from a view has no record, as its past is not known")
        data = record.encode(self._header, self._actions)
        record.check_size(data)
        return data

    def write(self, file: _File) -> None:
        """Write the game record so far to `file`, overwriting it."""
        Path(file).write_bytes(self.record())


def start(
    game: str,
    players: int | Sequence[str] = 2,
    *,
    first: Seat = 0,
    options: Mapping[str, Any] | None = None,
    seed: int | None = None,
    deal: Action | None = None,
) -> Match[Any]:
    """Create and deal a match. `players` is the number of players, or a list of their names.

    >>> start("eeek", ["Ana", "Ben"], options={"target": 5}).view.target
    5
    """
    if isinstance(players, Integral):
        count = int(players)
        game_named(str(game)).check_players(count)
        players = [f"Player {seat}" for seat in range(count)]
    given = {} if options is None else options
    header = Header(game=game, players=players, first=first, options=given)  # type: ignore[arg-type]
    match: Match[Any] = Match(record.read_header(_encoded(header)), seed)
    match.apply(Chance() if deal is None else deal)
    return match


def read(source: _File | bytes, *, seed: int | None = None) -> Match[Any]:
    """Replay a record from a path or from bytes, and return the match after its last action."""
    file = None if isinstance(source, bytes) else os.fspath(source)
    try:
        steps = record.steps(source if isinstance(source, bytes) else record.load(source))
        match: Match[Any] = Match(next(steps).header, seed)
        for step in steps:
            assert step.action is not None
            match._state = step.state
            match._actions.append(step.action)
    except RecordError as error:
        raise RecordError(error.line, error.cause, file, check=error.check) from None
    return match


def from_view(
    view: View,
    *,
    options: Mapping[str, Any] | None = None,
    known: Mapping[int, int] | None = None,
    seed: int | None = None,
) -> Match[View]:
    """Return a match that is consistent with `view`, with hidden information chosen at random.

    `known` maps face-down cells to the cards that you remember there.

    >>> view = start("eeek").view
    >>> from_view(view, options={"mice": 0}).view == view
    True
    """
    rules, view = _checked_view(view)
    players, seen = rules.players_seen(view), rules.options_seen(view)
    given = _mapping(options, "options")
    for key, value in seen.items():
        if given.get(key) not in (None, value):
            raise RuleError(f"the view's {key} is {value!r}, but the options say {given[key]!r}")
    remembered = {
        _whole(cell, "a known cell"): _whole(card, "a known card")
        for cell, card in _mapping(known, "known").items()
    }
    names = tuple([f"Player {seat}" for seat in range(players)])
    in_use = {key: value for key, value in given.items() if key not in seen}
    in_use |= rules.options_in_use(seen)
    header = Header(game=rules.name, players=names, first=view.turn, options=in_use)
    match: Match[View] = Match(record.read_header(_encoded(header)), seed)
    chosen = rules.read_options(match._header.options)
    match._state = rules.guess(view, chosen, remembered, match._rng)
    match._is_from_view = True
    return match


def _checked_view(view: View) -> tuple[AnyGame, View]:
    """Return the game that `view` belongs to, and a type-checked copy of `view`.

    The check is needed because the caller may have built the view by hand.
    """
    for rules in GAMES.values():
        if isinstance(view, rules.view_type):
            try:
                plain = msgspec.to_builtins(view, enc_hook=_plain)
                return rules, msgspec.convert(plain, rules.view_type)
            except msgspec.ValidationError as error:
                raise RuleError(f"in the view, {explain(error, rules.view_type)}") from None
            except TypeError as error:
                raise RuleError(f"the view cannot be read: {error}") from None
    raise RuleError(f"from_view takes a view, such as match.view, not a {type(view).__name__}")


def _mapping(given: Any, name: str) -> Mapping[Any, Any]:
    if given is not None and not isinstance(given, Mapping):
        raise RuleError(f"{name} must be a dictionary, not a {type(given).__name__}")
    return given or {}


def _whole(number: Any, name: str) -> int:
    try:
        return operator.index(number)
    except TypeError:
        raise RuleError(f"{name} must be a whole number, not {number!r}") from None


def _plain(value: Any) -> Any:
    """Convert a value that msgspec cannot encode, such as a NumPy number, to a built-in type."""
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Sequence):
        return list(value)
    raise TypeError(f"it holds a {type(value).__name__}")


_ENCODER = msgspec.json.Encoder(enc_hook=_plain)


def _encoded(line: Header | Action) -> bytes:
    try:
        return _ENCODER.encode(line)
    except (TypeError, ValueError, OverflowError, RecursionError, msgspec.EncodeError) as error:
        raise RuleError(f"this {type(line).__name__} cannot go in a record: {error}") from None
