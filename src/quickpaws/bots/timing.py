"""A random model of human reaction times."""

from math import exp
from random import Random

from quickpaws.games.game import Millis

_REFLEX = 250  # The minimum human reaction time, in milliseconds.


def human_time(rng: Random, median: Millis, spread: float = 0.35) -> Millis:
    """Return a random reaction time from a shifted log-normal distribution."""
    return _REFLEX + (median - _REFLEX) * exp(rng.normalvariate(0, spread))
