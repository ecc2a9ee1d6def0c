"""Rank claims by reaction time, so that network latency does not decide a race."""

from dataclasses import dataclass

from quickpaws.games.game import Millis, Pick, Seat
from quickpaws.room.connection import Connection
from quickpaws.table.play.position import Trial

LONGEST_STALL = 1000  # The longest network stall, in ms, that can excuse a press's late arrival.
# A reported time below this many ms is not human, so a network stall cannot excuse it.
_FASTEST_REACTION = 100


def trusted_time(
    claimed: Millis, *, elapsed: Millis, allowance: Millis, silent_until: Millis
) -> Millis:
    """Return the reaction time to rank. All times are counted from the cue.

    The device's `claimed` time is clamped to within `allowance` of the server's `elapsed` time.

    >>> [trusted_time(ms, elapsed=500, allowance=150, silent_until=0) for ms in (400, 0, 900)]
    [400, 350, 650]

    An earlier time is accepted as a network stall, unless the device has answered a ping since.

    >>> [trusted_time(800, elapsed=1400, allowance=150, silent_until=ms) for ms in (700, 1300)]
    [800, 1250]
    """
    if max(silent_until, elapsed - LONGEST_STALL, _FASTEST_REACTION) <= claimed <= elapsed:
        return claimed
    return min(max(claimed, elapsed - allowance), elapsed + allowance)


@dataclass(slots=True, eq=False)
class Claim:
    """A press that has been entered in a race, with the times used to rank it."""

    seat: Seat
    pick: Pick
    connection: Connection | None  # None for a built-in bot.
    ms: Millis  # The reaction time, minus any time that another player's pick blocked the screen.
    pad: Millis  # The time added for moving from a pad to the board. 0 if no pad was pressed.
    head_start: Millis
    arrived_at: Millis
    tiebreak: float = 0  # A random number that breaks an exact tie.
    finished: bool = False  # True once the claim's pick is complete or has timed out.
    # True if another pad on the same screen was pressed together with this one.
    contested: bool = False
    trial: Trial | None = None  # The cached result of applying this claim.

    @property
    def counted(self) -> Millis:
        return self.ms + self.pad - self.head_start

    @property
    def reaching(self) -> bool:
        """True for a pad press whose player has not yet touched the board."""
        return self.pad > 0 and self.pick.at is None and not self.finished


def rank(claim: Claim) -> tuple[Millis, float]:
    return claim.counted, claim.tiebreak
