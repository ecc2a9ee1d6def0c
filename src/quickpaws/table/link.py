"""One connection as a table knows it: whose it is, and how far away."""

from array import array

from quickpaws.games.game import Millis
from quickpaws.table.messages import Grade, Ping, You
from quickpaws.table.referee import MARGIN, MAX_ALLOWANCE, allowance
from quickpaws.table.setup import PlayerId

# Pings outnumber moves, so they are as rare as they can be for silence to show within 10 s.
PING_EVERY = 4500
PING_EARLY = 1000  # One that is due this soon rides with other mail, which saves a packet.
AWAY_AFTER = 5400  # Checked at each ping.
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
        "allowance",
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
        self.allowance = allowance(0)
        self.wants_ping = True
        self._best: tuple[Millis, Millis] | None = None  # The quickest trip, and its offset.
        self._ping = 0
        # Arrays keep their numbers side by side, where lists would scatter them over the heap.
        self._unanswered = array("d")  # When each of the latest pings was sent.
        self._trips = array("d")
        self._offsets = array("d")

    @property
    def owes_pong(self) -> bool:
        return bool(self._unanswered)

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
                self._offsets = array("d", [offset] * len(self._offsets))
        self._trips.append(trip)
        self._offsets.append(offset)
        del self._trips[:-_SAMPLES], self._offsets[:-_SAMPLES]
        self.wants_ping = not self._unanswered and len(self._trips) < _FIRST_SAMPLES
        trips = sorted(self._trips)
        # The quickest trip was queued least, so its two halves are nearest to equal.
        self._best = trips[0], self._offsets[self._trips.index(trips[0])]
        self.round_trip = usual = trips[(len(trips) - 1) // 2]
        self.allowance = allowance(trips[-1])
        too_slow = usual / 2 + MARGIN > MAX_ALLOWANCE
        self.grade = "too-slow" if too_slow else "slow" if usual > _SLOW else "good"
