"""Rank claims by reaction time, so that the faster hand wins and not the faster connection."""

from dataclasses import dataclass

from quickpaws.games.game import Millis, Pick, Seat
from quickpaws.room.connection import Connection
from quickpaws.table.play.position import Trial

LONGEST_STALL = 1000  # A press that was held up for longer than this is not believed.
_FASTEST_REACTION = 100  # Nobody reacts sooner, so such a time is not blamed on a stall.


def trusted_time(
    claimed: Millis, *, elapsed: Millis, allowance: Millis, silent_until: Millis
) -> Millis:
    """Return the reaction time to rank. All times are counted from the cue.

    It is the device's own time, if that is within the allowance of what the server saw go by.

    >>> [trusted_time(ms, elapsed=500, allowance=150, silent_until=0) for ms in (400, 0, 900)]
    [400, 350, 650]

    An earlier time may have been held up by a stall, unless the device has answered a ping since.

    >>> [trusted_time(800, elapsed=1400, allowance=150, silent_until=ms) for ms in (700, 1300)]
    [800, 1250]
    """
    if max(silent_until, elapsed - LONGEST_STALL, _FASTEST_REACTION) <= claimed <= elapsed:
        return claimed
    return min(max(claimed, elapsed - allowance), elapsed + allowance)


@dataclass(slots=True, eq=False)
class Claim:
    """A press that the race has taken in."""

    seat: Seat
    pick: Pick
    connection: Connection | None  # None for the table's own bots.
    ms: Millis  # The reaction time, less any time for which this seat's clock was stopped.
    pad: Millis  # The reach that follows a press on a pad. It is 0 for any other press.
    head_start: Millis
    arrived_at: Millis
    tiebreak: float = 0  # A random number, which settles an exact tie.
    finished: bool = False  # Nothing is left to pick, or there is no time left to pick it in.
    contested: bool = False  # Two pads on its screen were pressed together.
    trial: Trial | None = None  # What it would do, as last worked out.

    @property
    def counted(self) -> Millis:
        return self.ms + self.pad - self.head_start

    @property
    def reaching(self) -> bool:
        """Whether it is a press on a pad, whose hand has yet to touch the board."""
        return self.pad > 0 and self.pick.at is None and not self.finished


def rank(claim: Claim) -> tuple[Millis, float]:
    return claim.counted, claim.tiebreak
