"""Decide what a count of right answers shows, allowing for lucky guesses."""

from collections.abc import Iterable
from math import exp, lgamma, log
from typing import NamedTuple

from quickpaws.classroom.reports.report import ENOUGH_TO_JUDGE

SECURE_PERCENT = 75  # The accuracy that a pupil needs to be secure in a skill.
LUCK = 0.001  # The highest accepted probability that a guesser would score as well.
BAD_LUCK = 0.05  # The highest accepted probability that a secure pupil would score as badly.


class Score(NamedTuple):
    answers: int = 0
    wrong: int = 0

    @property
    def right(self) -> int:
        return self.answers - self.wrong

    @property
    def is_low(self) -> bool:
        """Whether the report's grid marks this score with "!"."""
        return self.answers >= ENOUGH_TO_JUDGE and 100 * self.right < SECURE_PERCENT * self.answers

    @property
    def is_clearly_low(self) -> bool:
        """Whether the score is too low to be the bad luck of a pupil who is just secure."""
        slips = 1 - SECURE_PERCENT / 100
        return self.is_low and at_least(self.wrong, self.answers, slips) <= BAD_LUCK

    def is_secure(self, chance: float) -> bool:
        """Return whether the score is high, and out of reach of guesses that succeed at `chance`.

        >>> Score(10, 1).is_secure(1 / 3), Score(10, 2).is_secure(1 / 3), Score(9, 0).is_secure(0.1)
        (True, False, False)
        """
        return (
            self.answers >= ENOUGH_TO_JUDGE
            and not self.is_low
            and at_least(self.right, self.answers, chance) <= LUCK
        )


def total(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(*scores, strict=True)))


def at_least(hits: int, tries: int, chance: float) -> float:
    """Return the binomial probability of `hits` or more successes in `tries`.

    >>> round(at_least(2, 3, 0.5), 6)
    0.5
    """
    # Work with logarithms, because the coefficients for a year's answers overflow a float.
    ways, hit, miss = lgamma(tries + 1), log(chance), log(1 - chance)
    return sum(
        exp(ways - lgamma(n + 1) - lgamma(tries - n + 1) + n * hit + (tries - n) * miss)
        for n in range(hits, tries + 1)
    )
