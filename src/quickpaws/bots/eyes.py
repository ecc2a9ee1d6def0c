"""The perception model: whether a seat spots a mouse on a card that shows.

It knows where the mice are, so it is lent to a bot and never handed to one. It draws the
same random numbers whether or not a card hides a mouse, and a mouse that it misses
therefore leaves no trace in the rest of the game.
"""

from random import Random
from typing import Any, Literal, NamedTuple, TypeAlias

from quickpaws.bots.bot import Reaction
from quickpaws.bots.timing import human_time
from quickpaws.games.game import AnyGame, Millis, Pick, Seat

Camouflage: TypeAlias = Literal["easy", "medium", "hard"]

# What camouflage multiplies: the odds of spotting a mouse, and the time that takes.
_HIDING: dict[Camouflage, tuple[float, float]] = {
    "easy": (2.5, 0.85),
    "medium": (1.0, 1.0),
    "hard": (0.4, 1.15),
}
_SECOND_GLANCE = 0.15  # The chance of looking at a face-up card again between two turns.


class Sight(NamedTuple):
    """How keen a pair of eyes is, at medium camouflage."""

    spots: float  # The chance of seeing a mouse on a card that is looked at.
    median: Millis
    startles: float  # The chance of grabbing in a look, whatever the card holds.


class Eyes:
    __slots__ = ("_game", "_median", "_rng", "_seat", "_spots", "_startles")

    def __init__(
        self, game: AnyGame, seat: Seat, rng: Random, sight: Sight, camouflage: Camouflage
    ) -> None:
        boost, slowdown = _HIDING[camouflage]
        odds = boost * sight.spots / (1 - sight.spots)
        self._game, self._seat, self._rng = game, seat, rng
        self._spots = odds / (1 + odds)
        self._median = sight.median * slowdown
        self._startles = sight.startles

    def look(self, state: Any) -> Reaction | None:
        """Look at the card that a race is about."""
        for shown in self._game.showing(state):
            if shown.cell is not None:
                luck, ms = self._rng.random(), human_time(self._rng, self._median, 0.3)
                if luck < self._startles or (shown.mouse and luck < self._spots):
                    return self._grab(state, shown.cell, ms)
        return None

    def glance(self, state: Any) -> Reaction | None:
        """Glance over the cards that lie face up."""
        cards = [shown for shown in self._game.showing(state) if shown.cell is not None]
        if not cards:
            return None
        ms = human_time(self._rng, self._median, 0.3)
        seen = [shown for shown in cards if self._rng.random() < self._spots * _SECOND_GLANCE]
        return next((self._grab(state, shown.cell, ms) for shown in seen if shown.mouse), None)

    def _grab(self, state: Any, cell: int | None, ms: Millis) -> Reaction:
        return Reaction(self._game.claim(state, self._seat, Pick(cell), None), ms)
