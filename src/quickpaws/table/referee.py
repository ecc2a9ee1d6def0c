"""Rank claims by reaction time, so that the faster hand wins and not the faster connection."""

from collections.abc import Iterable
from dataclasses import dataclass

from quickpaws.games.game import Millis, Pick, Seat


def believed(claimed: Millis, *, elapsed: Millis, allowance: Millis) -> Millis:
    """Return the reaction time to rank: the device's, if it is near what the server saw go by.

    >>> believed(400, elapsed=500, allowance=150), believed(0, elapsed=500, allowance=150)
    (400, 350)
    """
    return min(max(claimed, elapsed - allowance), elapsed + allowance)


@dataclass(slots=True)
class Claim:
    seat: Seat
    pick: Pick
    ms: Millis
    pad: Millis
    head_start: Millis
    elapsed: Millis  # From the cue to its arrival.
    lot: float = 0  # Settles an exact tie.
    whole: bool = False  # Nothing is left to pick, or no time to pick it in.

    @property
    def counted(self) -> Millis:
        return self.ms + self.pad - self.head_start


def rank(claim: Claim) -> tuple[Millis, float]:
    return claim.counted, claim.lot


def safe_after(claim: Claim, slacks: Iterable[Millis]) -> Millis:
    """Return how long after the cue nothing still to arrive can beat this claim.

    A rival's slack is the most by which its claim can count as earlier than it arrives.
    """
    return max([claim.elapsed, *(claim.counted + slack for slack in slacks)])
