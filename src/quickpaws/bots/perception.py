"""The base class for simulating a bot's eyesight, since bots cannot look at card pictures."""

from random import Random
from typing import Any

from quickpaws.bots.bot import Reaction
from quickpaws.games.appearance import Appearance
from quickpaws.games.game import Seat


class PerceptionModel:
    """A simulation of a bot's eyesight. This base class never spots anything.

    A game that hides things in its pictures defines a subclass.

    A perception model reads the secret game state, so the table runs it on a bot's behalf and never
    exposes it to the bot.
    """

    __slots__ = ()

    def __init__(self, seat: Seat, rng: Random, level: str, appearance: Appearance) -> None:
        pass

    def look(self, state: Any) -> Reaction | None:
        """Return a claim if the bot spots something on the card that started the race, or None."""
        return None

    def glance(self, state: Any) -> Reaction | None:
        """Return a claim if the bot spots something on the board between turns, or None."""
        return None
