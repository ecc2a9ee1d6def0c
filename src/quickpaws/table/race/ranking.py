"""Rank claims by reaction time, so that network latency does not decide a race."""

from dataclasses import dataclass

from quickpaws.games.game import Millis, Pick, Seat
from quickpaws.room.connection import Connection
from quickpaws.table.play.position import Trial

# The longest network stall that is allowed for, in ms. A press that arrives up to this late can
# keep the reaction time that its device reported.
LONGEST_STALL = 1000
# The fastest plausible human reaction, in ms. If a late press reports a faster time than this, its
# lateness is not attributed to a network stall.
_FASTEST_REACTION = 100


def trusted_time(
    claimed: Millis, *, elapsed: Millis, allowance: Millis, silent_until: Millis
) -> Millis:
    """Return the reaction time to use for a press, correcting an implausible `claimed` time.

    All times are measured from the cue that started the race. `claimed` is the device's
    measurement, and `elapsed` is the server's. The result is `claimed`, clamped to within
    `allowance` of `elapsed`.

    >>> [trusted_time(ms, elapsed=500, allowance=150, silent_until=0) for ms in (400, 0, 900)]
    [400, 350, 650]

    A smaller `claimed` is accepted if a network stall could have delayed the press. That is ruled
    out if the device answered a ping after the claimed time, as `silent_until` shows.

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
    # The reaction time, minus any time spent waiting for another player to finish picking a tile on
    # the same screen.
    ms: Millis
    # The time added for moving the hand from a pad (buzzer button) to the board. It is 0 if the
    # player touched the board directly.
    pad: Millis
    head_start: Millis
    arrived_at: Millis
    tiebreak: float = 0  # A random number that breaks an exact tie.
    finished: bool = False  # True once the claim's pick is complete or has timed out.
    doubtful: bool = False  # True if another player on the same screen may have made the touch.
    # While a wrong touch on a shared board waits for a second touch: the time when the wait ends.
    held_until: Millis | None = None
    trial: Trial | None = None  # The cached result of applying this claim.

    @property
    def counted(self) -> Millis:
        return self.ms + self.pad - self.head_start

    @property
    def reaching(self) -> bool:
        """True if the player has pressed a pad (buzzer button) but not yet touched a tile."""
        return self.pad > 0 and self.pick.at is None and not self.finished


def rank(claim: Claim) -> tuple[Millis, float]:
    return claim.counted, claim.tiebreak
