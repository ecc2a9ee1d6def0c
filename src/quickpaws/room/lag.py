"""Estimate a device's round-trip time and clock offset from pings."""

from array import array
from math import inf
from typing import Literal, TypeAlias

from quickpaws.games.game import Millis
from quickpaws.room.messages import Ping

Grade: TypeAlias = Literal["good", "slow", "too-slow", "away"]

# Milliseconds added to a device's measured network delay, to allow for jitter and for the time that
# the device takes to draw the screen.
MARGIN = 100
MAX_ALLOWANCE = 500
_SAMPLES = 8
# This many pings are sent back to back on a new connection, so that its lag is known before play
# begins.
_FIRST_SAMPLES = 5
_SLOW = 200
_UNANSWERED = 16  # How many unanswered pings are remembered. A pong to an older one is ignored.
_CLOCK_SLOP = 20  # Milliseconds of tolerance, because browsers round their clocks.


class Lag:
    __slots__ = (
        "_last_ping",
        "_offset",
        "_offsets",
        "_sent",
        "_trips",
        "allowance",
        "grade",
        "heard_until",
        "pinged_at",
        "quickest_trip",
    )

    def __init__(self) -> None:
        self.grade: Grade = "good"
        # The most network delay, in milliseconds, that is allowed for when a player's press is
        # timed.
        self.allowance: Millis = MARGIN
        self.pinged_at: Millis = 0
        # Everything that the device sent before this time, on the server's clock, has arrived.
        self.heard_until: Millis = -inf
        self._last_ping = 0
        # The shortest recent round trip. The clock offset is taken from that ping, because it had
        # the least queueing delay.
        self.quickest_trip: Millis = 0
        self._offset: Millis | None = None
        # Arrays take less memory than lists, which matters because every socket has a `Lag`.
        self._sent = array("d")  # When each unanswered ping was sent.
        self._trips = array("d")
        self._offsets = array("d")

    @property
    def round_trip(self) -> Millis:
        """The median round-trip time, so that one stall does not mark a connection as slow."""
        return sorted(self._trips)[(len(self._trips) - 1) // 2] if self._trips else 0

    @property
    def owes_pong(self) -> bool:
        return bool(self._sent)

    @property
    def stalled(self) -> bool:
        return len(self._sent) >= _UNANSWERED

    @property
    def wants_sample(self) -> bool:
        return len(self._trips) < _FIRST_SAMPLES and not self._sent

    def ping(self, now: Millis) -> Ping:
        self._last_ping += 1
        self.pinged_at = now
        self._sent.append(now)
        del self._sent[:-_UNANSWERED]
        return Ping(self._last_ping, now, self._offset)

    def pong(self, ping: int, device_time: Millis, now: Millis) -> None:
        sent, trips, offsets = self._sent, self._trips, self._offsets
        newer = self._last_ping - ping
        if not 0 <= newer < len(sent):
            return
        sent_at = sent[-1 - newer]
        trip = max(now - sent_at, 0)
        del sent[: len(sent) - newer]
        offset = device_time - (now - trip / 2)
        # A measured clock offset is wrong by at most half of its ping's round trip. If the new and
        # current offsets differ by more than their combined error, the device's clock has jumped,
        # as it does when a phone sleeps. The older offsets are then overwritten with the new one.
        tolerance = (trip + self.quickest_trip) / 2 + _CLOCK_SLOP
        if self._offset is not None and abs(offset - self._offset) > tolerance:
            offsets[:] = array("d", [offset] * len(offsets))
        trips.append(trip)
        offsets.append(offset)
        del trips[:-_SAMPLES], offsets[:-_SAMPLES]
        self.quickest_trip = min(trips)
        self.allowance = min(max(trips) / 2 + MARGIN, MAX_ALLOWANCE)
        self._offset = offsets[trips.index(self.quickest_trip)]
        self.heard_until = min(max(device_time - self._offset, sent_at), now)
        # A quick round trip cannot make a "good" grade worse, so skip computing the median then.
        if trip > _SLOW or self.grade != "good":
            usual = self.round_trip
            too_slow = usual / 2 + MARGIN > MAX_ALLOWANCE
            self.grade = "too-slow" if too_slow else "slow" if usual > _SLOW else "good"
