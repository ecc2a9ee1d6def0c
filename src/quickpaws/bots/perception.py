"""The base perception model, which simulates spotting things that appear only in pictures."""

from random import Random
from typing import Any

from quickpaws.bots.bot import Reaction
from quickpaws.games.appearance import Appearance
from quickpaws.games.game import Seat


class PerceptionModel:
    """A model that notices nothing. A game that hides things in its pictures subclasses it.

    A perception model reads the secret game state, so the table runs it on a bot's behalf and never
    exposes it to the bot.
    """

    __slots__ = ()

    def __init__(self, seat: Seat, rng: Random, level: str, appearance: Appearance) -> None:
        pass

    def look(self, state: Any) -> Reaction | None:
        """Return a claim on something spotted in the current race's cue, or None."""
        return None

    def glance(self, state: Any) -> Reaction | None:
        """Return a claim on something spotted between turns, or None."""
        return None
