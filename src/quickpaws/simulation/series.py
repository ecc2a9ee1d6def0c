"""Play one game of a series between bots."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from quickpaws import record
from quickpaws.bots import LEVELS
from quickpaws.games import game_named
from quickpaws.games.game import RuleError, Seat
from quickpaws.simulation.bot_specs import (
    BotSpec,
    SimulationError,
    check_bot_spec,
    label,
    seat_bot_spec,
)
from quickpaws.simulation.stepped_game import SteppedGame

# A simulated game is stopped after this many actions. A normal game has a few hundred at most.
MAX_ACTIONS = 10_000


@dataclass(frozen=True)
class Series:
    """The settings of a run of games. Each game is seeded from `seed` and the game's number."""

    game: str
    bots: tuple[BotSpec, ...]
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(label, self.bots))

    def check(self) -> None:
        """Raise `SimulationError` unless these bots can play this game."""
        try:
            game = game_named(self.game)
            for bot in self.bots:
                check_bot_spec(bot)
            game.start(len(self.bots), 0, self.options)
        except RuleError as error:
            raise SimulationError(str(error)) from None


def pick_seed() -> int:
    return random.SystemRandom().randrange(10**6)


def read_options(pairs: Iterable[str]) -> dict[str, Any]:
    """Parse the KEY=VALUE arguments of `--option`.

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
    winners: tuple[Seat, ...]  # Empty if the game was stopped at the limit on actions.
    rolls: int
    record: bytes | None


def play(series: Series, number: int, *, keep_record: bool = False) -> PlayedGame:
    """Play one game of `series`. `number` is the game's position in the series, from 1."""
    first = (number - 1) % len(series.bots)
    if not set(series.bots) <= set(LEVELS):
        # Seed the global generator too, in case a user's bot calls `random` instead of `self.rng`.
        random.seed(f"{series.seed} {number} module")
    game, seed = game_named(series.game), f"{series.seed} {number}"
    try:
        seats = [
            seat_bot_spec(game, bot, seat, f"{seed} {seat}") for seat, bot in enumerate(series.bots)
        ]
        stepped = SteppedGame(game, game.start(len(seats), first, series.options), seats, seed)
        while not stepped.winners and len(stepped.history) < MAX_ACTIONS:
            stepped.advance()
    except SimulationError as error:
        where = f"in game {number} of seed {series.seed}"
        raise SimulationError(f"{error}, {where}") from error.__cause__
    header = record.Header(
        game=series.game, players=series.names, first=first, options=series.options
    )
    data = record.encode(header, (action for action, _ in stepped.history)) if keep_record else None
    return PlayedGame(first, stepped.winners, stepped.rolls, data)
