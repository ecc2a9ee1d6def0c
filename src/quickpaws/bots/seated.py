"""A bot in a seat, with its simulated eyesight (perception model) and thinking time."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from quickpaws.bots.bot import Bot, Reaction
from quickpaws.bots.perception import PerceptionModel
from quickpaws.bots.timing import human_time
from quickpaws.games.game import Action, AnyGame, Event, Millis, Seat


@dataclass(frozen=True, slots=True)
class Seated:
    """A bot together with its simulated eyesight, the `perception` model.

    Only the perception model receives the secret game state. The bot gets the public view.
    """

    game: AnyGame
    seat: Seat
    rng: Random
    bot: Bot
    perception: PerceptionModel
    median_think_time: Millis

    def observe(self, view: Any, events: Sequence[Event]) -> None:
        self.bot.observe(view, events)

    def choose(self, view: Any, moves: Sequence[Action]) -> Action:
        return self.bot.choose(view, moves)

    def think(self) -> Millis:
        """Return a random, human-like delay before a move."""
        return human_time(self.rng, self.median_think_time, 0.25)

    def race(self, state: Any, view: Any) -> Reaction | None:
        """Return this seat's claim in the current race, or None.

        The bot and its simulated eyesight can each propose a claim. The faster claim is returned.
        """
        claims = self.game.claims(state, self.seat)
        if not claims:
            return None
        intended, seen = self.bot.react(view, claims), self.perception.look(state)
        return (
            seen if intended is None or (seen is not None and seen.ms < intended.ms) else intended
        )

    def notice(self, state: Any) -> Reaction | None:
        """Return a claim on something that the bot spots between races, or None.

        The result's `ms` is the delay before the bot makes the claim.
        """
        return self.perception.glance(state) if self.game.claims(state, self.seat) else None
