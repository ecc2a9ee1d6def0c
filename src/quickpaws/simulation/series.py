"""Play one game of a series between bots."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from quickpaws import record
from quickpaws.bots import LEVELS, Reaction
from quickpaws.games import game_named
from quickpaws.games.game import Action, RuleError, Seat, TimeUp
from quickpaws.simulation.roster import SimulationError, find, seat_named

MOST_ACTIONS = 10_000  # A game is cut off here. An ordinary one takes a few hundred at most.


@dataclass(frozen=True)
class Series:
    """All that decides a run of games. Each game's luck comes from the seed and its number."""

    game: str
    bots: tuple[str, ...]
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict)

    def check(self) -> None:
        """Raise `SimulationError` unless these bots can play this game."""
        try:
            game = game_named(self.game)
            for name in self.bots:
                if name not in LEVELS:
                    find(name)
            game.start(len(self.bots), 0, self.options)
        except RuleError as error:
            raise SimulationError(str(error)) from None


def read_options(pairs: Iterable[str]) -> dict[str, Any]:
    """Read options as the command line gives them.

    >>> read_options(["variant=first-steps", "target=3", "stealing=False"])
    {'variant': 'first-steps', 'target': 3, 'stealing': False}
    """
    options: dict[str, Any] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not (key and equals):
            raise SimulationError(f"the option {pair!r} must be written KEY=VALUE")
        try:
            options[key] = int(value)
        except ValueError:
            options[key] = {"true": True, "false": False}.get(value.lower(), value)
    return options


class PlayedGame(NamedTuple):
    first: Seat
    winners: tuple[Seat, ...]  # Nobody, if the game was cut off.
    rolls: int
    record: bytes | None


def play(series: Series, number: int, *, keep_record: bool = False) -> PlayedGame:
    """Play the series' game with this number, counted from 1."""
    first = (number - 1) % len(series.bots)
    if not set(series.bots) <= set(LEVELS):
        random.seed(f"{series.seed} {number} module")  # For a bot that ignores its own `rng`.
    actions: list[Action] = []
    try:
        table = _Table(series, number, first)
        for action in table.actions():
            table.apply(action)
            actions.append(action)
            if len(actions) == MOST_ACTIONS:
                break
    except SimulationError as error:
        raise SimulationError(f"{error}, in game {number} of seed {series.seed}") from None
    header = record.Header(
        game=series.game, players=series.bots, first=first, options=series.options
    )
    data = record.encode(header, actions) if keep_record else None
    return PlayedGame(first, table.game.winners(table.state), table.rolls, data)


class _Table:
    """A table with no clock: the claim with the least reaction time is first."""

    def __init__(self, series: Series, number: int, first: Seat) -> None:
        seed = f"{series.seed} {number}"
        self.game = game_named(series.game)
        self.state = self.game.start(len(series.bots), first, series.options)
        self.rolls = -1  # The first thing that chance does is the deal.
        self._view = self.game.view(self.state)
        self._chance, self._ties = Random(f"{seed} chance"), Random(f"{seed} ties")
        self._seats = [
            seat_named(self.game, name, seat, f"{seed} {seat}")
            for seat, name in enumerate(series.bots)
        ]

    def apply(self, action: Action) -> None:
        self.state, events = self.game.apply(self.state, action)
        self._view = self.game.view(self.state)
        for seated in self._seats:
            seated.observe(self._view, events)

    def actions(self) -> Iterator[Action]:
        """Yield what happens next. Each action must be applied before another is asked for."""
        game = self.game
        while not game.winners(self.state):
            due = game.awaiting(self.state)
            if due.race:
                yield from self._race(due.claimers)
            elif due.movers:
                seat = due.movers[0]
                yield self._seats[seat].choose(self._view, game.moves(self.state, seat))
            elif noticed := {
                s: r for s in due.claimers if (r := self._seats[s].notice(self.state))
            }:
                seat = self._soonest(noticed)
                yield self._timed(seat, noticed[seat])
            else:
                self.rolls += 1
                yield game.sample(self.state, self._chance)

    def _race(self, claimers: tuple[Seat, ...]) -> Iterator[Action]:
        game, seats = self.game, self._seats
        coming = {s: r for s in claimers if (r := seats[s].race(self.state, self._view))}
        while coming:
            seat = self._soonest(coming)
            reaction = coming.pop(seat)
            if reaction.ms > game.race.lasts["normal"]:
                break
            if reaction.claim in game.claims(self.state, seat):
                yield self._timed(seat, reaction)
                if not game.awaiting(self.state).race:
                    return
            elif again := seats[seat].race(self.state, self._view):
                # Beaten to its tile. A second try cannot land before the first would have.
                coming[seat] = Reaction(again.claim, max(again.ms, reaction.ms))
        yield TimeUp()

    def _soonest(self, reactions: dict[Seat, Reaction]) -> Seat:
        least = min(reaction.ms for reaction in reactions.values())
        return self._ties.choice([s for s, reaction in reactions.items() if reaction.ms == least])

    def _timed(self, seat: Seat, reaction: Reaction) -> Action:
        pick = self.game.pick_of(reaction.claim)
        return self.game.claim(self.state, seat, pick, round(reaction.ms))
