"""What a seat notices in the pictures, which no view tells it."""

from random import Random
from typing import Any

from quickpaws.bots.bot import Reaction
from quickpaws.games.appearance import Appearance
from quickpaws.games.game import Seat


class PerceptionModel:
    """The base class notices nothing. A game that hides things in its pictures extends it.

    Eyes read the secret state, so a table lends them to a bot and never hands them over.
    """

    __slots__ = ()

    def __init__(self, seat: Seat, rng: Random, level: str, appearance: Appearance) -> None:
        pass

    def look(self, state: Any) -> Reaction | None:
        """Look at what a race is about."""
        return None

    def glance(self, state: Any) -> Reaction | None:
        """Glance over the table between two turns."""
        return None
