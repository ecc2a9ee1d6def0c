"""How long people take."""

from math import exp
from random import Random

from quickpaws.games.game import Millis

_REFLEX = 250  # Nobody answers a cue sooner.


def human_time(rng: Random, median: Millis, spread: float = 0.35) -> Millis:
    """Draw a time with a long slow tail, as people's reaction times have."""
    return _REFLEX + (median - _REFLEX) * exp(rng.normalvariate(0, spread))
