"""One connection as a table knows it: whose it is, and how far away."""

from quickpaws.games.game import Millis
from quickpaws.table.messages import Grade, Ping, You
from quickpaws.table.referee import MARGIN, MAX_ALLOWANCE, allowance
from quickpaws.table.setup import PlayerId

PING_EVERY = 3000
AWAY_AFTER = 6500  # Checked at each ping, so silence shows within 10 s.
GIVE_UP_AFTER = 60_000
_SAMPLES = 8
_FIRST_SAMPLES = 5  # Taken back to back, so that the first race is already fair.
_SLOW = 200
_UNANSWERED = 3  # Pings remembered. An older one's pong says nothing of the link as it is now.
_CLOCK_SLOP = 20  # Browsers coarsen their clocks.


class Link:
    __slots__ = (
        "_best",
        "_offsets",
        "_ping",
        "_trips",
        "_unanswered",
        "away",
        "closing",
        "fresh",
        "grade",
        "greeted",
        "heard_at",
        "host",
        "last_n",
        "pictured",
        "players",
        "round_trip",
        "tokens",
        "told",
        "wants_ping",
    )

    def __init__(self, now: Millis) -> None:
        self.greeted = False
        self.fresh = True  # It has yet to be sent the present state.
        self.closing = False
        self.away = False
        self.heard_at = now
        self.last_n = 0
        self.grade: Grade = "good"
        self.tokens: tuple[str, ...] = ()  # Hashed.
        self.host = False
        self.players: tuple[PlayerId, ...] = ()
        self.told: You | None = None
        self.pictured = 0  # One bit for each card whose picture it has.
        self.round_trip: Millis = 0  # A median, so that one stall does not brand a link.
        self.wants_ping = True
        self._best: tuple[Millis, Millis] | None = None  # The quickest trip, and its offset.
        self._ping = 0
        self._unanswered: list[Millis] = []  # When each of the latest pings was sent.
        self._trips: list[Millis] = []
        self._offsets: list[Millis] = []

    @property
    def allowance(self) -> Millis:
        return allowance(max(self._trips, default=0))

    def ping(self, now: Millis) -> Ping:
        self._ping += 1
        self._unanswered.append(now)
        del self._unanswered[:-_UNANSWERED]
        self.wants_ping = False
        return Ping(self._ping, now, self._best[1] if self._best else None)

    def pong(self, ping: int, device_time: Millis, now: Millis) -> None:
        newer = self._ping - ping
        if not 0 <= newer < len(self._unanswered):
            return
        trip = max(now - self._unanswered[-1 - newer], 0)
        del self._unanswered[: len(self._unanswered) - newer]
        offset = device_time - (now - trip / 2)
        if self._best:
            # An offset is out by half its trip at most. Beyond that, the device's clock has
            # jumped, as it does when a phone sleeps, and what was known of it is void.
            best_trip, best_offset = self._best
            if abs(offset - best_offset) > (trip + best_trip) / 2 + _CLOCK_SLOP:
                self._offsets = [offset] * len(self._offsets)
        self._trips.append(trip)
        self._offsets.append(offset)
        del self._trips[:-_SAMPLES], self._offsets[:-_SAMPLES]
        self.wants_ping = not self._unanswered and len(self._trips) < _FIRST_SAMPLES
        trips = sorted(self._trips)
        # The quickest trip was queued least, so its two halves are nearest to equal.
        self._best = trips[0], self._offsets[self._trips.index(trips[0])]
        self.round_trip = usual = trips[(len(trips) - 1) // 2]
        too_slow = usual / 2 + MARGIN > MAX_ALLOWANCE
        self.grade = "too-slow" if too_slow else "slow" if usual > _SLOW else "good"
