"""Decide when a lesson has been abandoned, without trusting the calendar.

Idle time is measured on the room's monotonic clock. A step of the calendar means either that the
server was off or asleep, or that its clock was changed. So a step only *interrupts* the lesson: it
goes on if its devices are still there, and ends if they are not.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from quickpaws.classroom.register import Lesson, Register
from quickpaws.games.game import Millis
from quickpaws.room.connection import Connection

LEFT_AFTER = 30 * 60  # Seconds of inactivity after which a lesson ends automatically.
RETURN_WITHIN = 60  # Seconds for which an interrupted lesson waits for its devices.
SAME_DAY = 12 * 60 * 60  # After a longer step of the calendar, or a step back, it may be any day.
_SLIGHTLY_BACK = -5 * 60  # A smaller step back is a routine correction of the clock.
_CHECK_EVERY = 10_000  # Milliseconds between readings of the calendar while nothing happens.


class _Interruption(NamedTuple):
    at: Millis
    other_day: bool
    connections: frozenset[Connection]  # The connections that were open at the time.


class LessonTimer:
    """Times the lesson in progress. `calendar` returns Unix time."""

    def __init__(
        self,
        register: Register,
        connections: Sequence[Connection],
        calendar: Callable[[], float],
        now: Millis,
    ) -> None:
        self._register, self._connections, self._calendar = register, connections, calendar
        self.active_at = self._checked_at = now
        self._date = register.lesson.active if register.lesson else 0  # As of `_checked_at`.
        self._interruption: _Interruption | None = None
        # True if the lesson in progress may have begun on another day.
        self.may_be_old = False

    @property
    def ends_at(self) -> Millis:
        if self._interruption:
            return self._interruption.at + RETURN_WITHIN * 1000
        return self.active_at + LEFT_AFTER * 1000

    @property
    def check_at(self) -> Millis:
        return min(self.ends_at, self._checked_at + _CHECK_EVERY)

    @property
    def deserted(self) -> bool:
        """True if the lesson is interrupted, and no device that could continue it is connected."""
        return bool(self._register.lesson and self._interruption and not self._members())

    def record_activity(self, now: Millis) -> None:
        """Record activity in the current lesson, or begin a lesson if none is in progress."""
        today, register = self._calendar(), self._register
        if register.lesson is None:
            register.lessons.append(Lesson(today, today))
            self._date, self._checked_at = today, now
            self._interruption, self.may_be_old = None, False
        if not self._interruption:
            register.lessons[-1].active, self.active_at = today, now

    def check(self, now: Millis) -> bool:
        """Interrupt or continue the lesson as the calendar and the devices require.

        Return True if it did either.
        """
        today = self._calendar()
        step = today - self._date - (now - self._checked_at) / 1000
        self._date, self._checked_at = today, now
        if now >= self.ends_at:
            return False
        if stepped := not _SLIGHTLY_BACK <= step <= LEFT_AFTER:
            earlier = self._interruption
            other_day = not 0 < step <= SAME_DAY or bool(earlier and earlier.other_day)
            self._interruption = _Interruption(now, other_day, frozenset(self._connections))
            self.may_be_old |= other_day
        return self._continue(now) or stepped

    def _continue(self, now: Millis) -> bool:
        if (gap := self._interruption) is None:
            return False
        heard = [each for each in self._members() if each.heard_at >= gap.at]
        if not heard:
            return False
        self._interruption = None
        # A pupil's socket would not have outlasted a night. Without one, days may really have
        # passed, so the games go on but the marks are kept apart.
        if gap.other_day and not any(each.players and each in gap.connections for each in heard):
            self._register.lessons[-1].over = True
            self._register.lessons.append(Lesson(self._date, self._date))
        self.record_activity(now)
        return True

    def _members(self) -> list[Connection]:
        """Return the connections that show that an interrupted lesson is still going on.

        On another day the teacher is not enough, because other children may have the devices.
        """
        other_day = self._interruption and self._interruption.other_day
        teacher = not (other_day and any(pupil.token for pupil in self._register.roll))
        present = [each for each in self._connections if not each.away]
        return [each for each in present if each.players or (teacher and each.host)]
