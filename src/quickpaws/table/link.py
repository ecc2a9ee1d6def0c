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


class Link:
    __slots__ = (
        "_offsets",
        "_ping",
        "_pinged_at",
        "_trips",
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
        "tokens",
        "told",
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
        self._ping = 0
        self._pinged_at: Millis | None = None
        self._trips: list[Millis] = []
        self._offsets: list[Millis] = []

    @property
    def round_trip(self) -> Millis:
        """The usual one: a median, so that one stall does not brand a link."""
        return sorted(self._trips)[(len(self._trips) - 1) // 2] if self._trips else 0

    @property
    def allowance(self) -> Millis:
        return allowance(max(self._trips, default=0))

    @property
    def wants_ping(self) -> bool:
        return self._pinged_at is None and len(self._trips) < _FIRST_SAMPLES

    def ping(self, now: Millis) -> Ping:
        self._ping += 1
        self._pinged_at = now
        # The quickest trip was queued least, so its two halves are nearest to equal.
        offset = self._offsets[self._trips.index(min(self._trips))] if self._trips else None
        return Ping(self._ping, now, offset)

    def pong(self, ping: int, device_time: Millis, now: Millis) -> None:
        if self._pinged_at is None or ping > self._ping:
            return
        if ping == self._ping:
            trip, self._pinged_at = max(now - self._pinged_at, 0), None
        else:
            trip = PING_EVERY  # At least: the next ping has already left.
        self._trips.append(trip)
        self._offsets.append(device_time - (now - trip / 2))
        del self._trips[:-_SAMPLES], self._offsets[:-_SAMPLES]
        usual = self.round_trip
        too_slow = usual / 2 + MARGIN > MAX_ALLOWANCE
        self.grade = "too-slow" if too_slow else "slow" if usual > _SLOW else "good"
