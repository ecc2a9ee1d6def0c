"""The store's own count of elapsed time. Every expiry is a time on this count.

The computer's calendar can be wrong, so it is used only to measure the time for which the server
was off or asleep.
"""

import logging
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

import msgspec

DAY = 24 * 60 * 60
# A longer step of the calendar is taken for a wrong clock. This is longer than a summer holiday.
LONGEST_STEP = 100 * DAY
SPANS_KEPT = 32  # Each wrong clock adds at most one span of dates.
_JITTER = 0.1  # Seconds by which the two clocks may disagree before the calendar has stepped.

Span: TypeAlias = tuple[float, float]  # The first and last of a range of Unix times.

logger = logging.getLogger("quickpaws")


class Reading(NamedTuple):
    """A `StoreClock`'s state, as it is stored."""

    seconds: float  # The count.
    date: float  # The calendar's Unix time at that count.
    seen: str = "[]"  # The dates that must not be counted again, as a JSON array of `Span`.


class Upgrade(NamedTuple):
    """The values with which a database that has no count yet starts one.

    Such a database's expiries may come from a wrong clock, so each is replaced by a full period.
    """

    date: float  # The calendar's Unix time, which is also the count's first value.
    table: float  # The new expiry of each table outside a class.
    school_class: float
    deck: float


AT_ZERO = Upgrade(0, 0, 0, 0)  # For a database that is new, or already has a count.


class StoreClock:
    """Counts seconds, and never goes back.

    The count advances with `monotonic`. When `calendar` advances further, the difference is added,
    unless it is over `LONGEST_STEP` or the calendar has already passed through those dates.
    """

    def __init__(
        self, stored: Reading, calendar: Callable[[], float], monotonic: Callable[[], float]
    ) -> None:
        self._calendar, self._monotonic = calendar, monotonic
        self._seconds, self._date, self._at = stored.seconds, stored.date, monotonic()
        self._seen = _decode(stored.seen)

    def now(self) -> float:
        date, at = self._calendar(), self._monotonic()
        if abs(date - self._date - (at - self._at)) > _JITTER:
            self._advance(date, at)
        return self._seconds + (at - self._at)

    def reading(self) -> Reading:
        self._advance(self._calendar(), self._monotonic())
        return Reading(self._seconds, self._date, msgspec.json.encode(self._seen).decode())

    def catch_up(self, stored: Reading) -> None:
        """Adopt another node's count if it is ahead. Time is thus counted once for all nodes."""
        self._advance(self._calendar(), self._monotonic())
        self._seconds = max(self._seconds, stored.seconds)
        for span in _decode(stored.seen):
            if _unseen(span, self._seen):
                self._seen = _with(span, self._seen)

    def _advance(self, date: float, at: float) -> None:
        step, passed = date - self._date, at - self._at
        if abs(step - passed) > LONGEST_STEP:
            logger.warning(
                "the date has moved by %+d days; in case the clock is wrong, "
                "that does not count towards any expiry",
                (step - passed) / DAY,
            )
        else:
            # A step back marks its dates as seen too, so that its correction does not count them.
            span = min(self._date, date), max(self._date, date)
            if step > 0:
                passed = max(passed, _unseen(span, self._seen))
            self._seen = _with(span, self._seen)
        self._seconds, self._date, self._at = self._seconds + passed, date, at


def _decode(seen: str) -> list[Span]:
    return msgspec.json.decode(seen, type=list[Span])


def _unseen(span: Span, seen: Iterable[Span]) -> float:
    """Return how many seconds of `span` lie outside the disjoint spans `seen`."""
    first, last = span
    return last - first - sum(max(0, min(last, end) - max(first, start)) for start, end in seen)


def _with(span: Span, seen: Iterable[Span]) -> list[Span]:
    """Return the disjoint spans `seen` with `span` merged in, the most recently changed last."""
    (first, last), apart = span, []
    for start, end in seen:
        if start <= last and first <= end:
            first, last = min(first, start), max(last, end)
        else:
            apart.append((start, end))
    return [*apart, (first, last)][-SPANS_KEPT:]
