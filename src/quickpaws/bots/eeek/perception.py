"""The perception model for Hide and Eeek!: whether and when a bot spots a visible mouse.

The model draws the same random numbers whether or not a card hides a mouse, so an unspotted mouse
has no effect on the rest of the game.
"""

from random import Random
from typing import NamedTuple

from quickpaws.bots.bot import Reaction
from quickpaws.bots.perception import PerceptionModel
from quickpaws.bots.timing import human_time
from quickpaws.games.appearance import Appearance, Camouflage
from quickpaws.games.eeek.choices import grabbable
from quickpaws.games.eeek.model import Grab, State
from quickpaws.games.game import Millis, Seat

# For each camouflage level: multipliers for the odds of spotting a mouse and for the time taken.
_HIDING: dict[Camouflage, tuple[float, float]] = {
    "easy": (2.5, 0.85),
    "medium": (1.0, 1.0),
    "hard": (0.4, 1.15),
}
# The chance that a bot checks a face-up card for a mouse again between two turns.
_SECOND_GLANCE = 0.15


class Sight(NamedTuple):
    """How well bots of one difficulty level spot mice, when the camouflage setting is "medium"."""

    spot_chance: float  # The chance of seeing a mouse on a card that is looked at.
    median: Millis
    false_grab_chance: float  # The chance of grabbing a flipped card whether or not it has a mouse.


_SIGHTS = {
    "random": Sight(spot_chance=0.2, median=2100, false_grab_chance=0.02),
    "easy": Sight(spot_chance=0.4, median=2000, false_grab_chance=0.015),
    "normal": Sight(spot_chance=0.65, median=1550, false_grab_chance=0.008),
    "expert": Sight(spot_chance=0.88, median=1050, false_grab_chance=0.002),
}


class MousePerception(PerceptionModel):
    __slots__ = ("_false_grab_chance", "_median", "_rng", "_seat", "_spot_chance")

    def __init__(self, seat: Seat, rng: Random, level: str, appearance: Appearance) -> None:
        sight = _SIGHTS[level]
        boost, slowdown = _HIDING[appearance.camouflage]
        odds = boost * sight.spot_chance / (1 - sight.spot_chance)
        self._seat, self._rng = seat, rng
        self._spot_chance = odds / (1 + odds)
        self._median = sight.median * slowdown
        self._false_grab_chance = sight.false_grab_chance

    def look(self, state: State) -> Reaction | None:
        """Return a grab of the flipped card if the bot sees or imagines a mouse on it."""
        if state.look is None:
            return None
        draw, ms = self._rng.random(), human_time(self._rng, self._median, 0.3)
        if draw < self._false_grab_chance or (
            state.grid[state.look] in state.mice and draw < self._spot_chance
        ):
            return self._grab(state.look, ms)
        return None

    def glance(self, state: State) -> Reaction | None:
        """Return a grab of a face-up card if the bot spots a mouse on it between turns."""
        cells = grabbable(state)
        if not cells:
            return None
        ms = human_time(self._rng, self._median, 0.3)
        seen = [cell for cell in cells if self._rng.random() < self._spot_chance * _SECOND_GLANCE]
        return next((self._grab(c, ms) for c in seen if state.grid[c] in state.mice), None)

    def _grab(self, cell: int, ms: Millis) -> Reaction:
        return Reaction(Grab(self._seat, cell), ms)
