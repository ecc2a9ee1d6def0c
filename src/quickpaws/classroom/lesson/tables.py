"""Run a lesson's tables: send their lineups, follow their games, and start their next games."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from quickpaws.classroom.effects import SendLineups
from quickpaws.classroom.lesson import seating
from quickpaws.classroom.lesson.lineups import lineup_for
from quickpaws.classroom.messages import TablesView
from quickpaws.classroom.register import Register, Seating
from quickpaws.classroom.roster import roll_call
from quickpaws.classroom.roster.attendance import Attendance
from quickpaws.games.game import Millis
from quickpaws.room.outbox import Outbox
from quickpaws.room.people import PlayerId
from quickpaws.room.schedule import AT_ONCE, NEVER, ScheduledTask, soonest
from quickpaws.table.lineup import Lineup, Standing

CELEBRATION = 8000  # Milliseconds between the end of a table's game and the start of its next game.
SHOW_TABLES_EVERY = 200  # Milliseconds for which updates to the teacher's view are batched.


class Tables:
    """A class's tables. `changed` is called after a scheduled task has reseated any pupils."""

    def __init__(
        self,
        code: str,
        register: Register,
        attendance: Attendance,
        outbox: Outbox,
        speed: float,
        changed: Callable[[Millis], None],
    ) -> None:
        self.standings: dict[str, Standing] = {}  # The latest report from each table, by code.
        self.lineups: tuple[Lineup, ...] | None = None  # The lineups that were last sent.
        self._code, self._register, self._attendance = code, register, attendance
        self._outbox, self._speed, self._changed = outbox, speed, changed
        self._over_since: dict[str, Millis] = {}
        self._show_at = NEVER

    def send_lineups(self) -> None:
        """Send the tables their lineups (players, game and settings), if any lineup has changed.

        A table with no pupils is left out if it was never created, or has confirmed that it is
        empty.
        """
        lineups = tuple(
            lineup_for(self._register, place)
            for place in self._register.seatings
            if not self._register.old_tables
            and (place.pupils or (place.made and self._current(place) is None))
        )
        if lineups != self.lineups:
            self.lineups = lineups
            self._outbox.effects.append(SendLineups(lineups))

    def record(self, standing: Standing, now: Millis) -> None:
        register = self._register
        self.standings[standing.code] = standing
        self._over_since[standing.code] = now if standing.status == "over" else NEVER
        self._show_at = min(self._show_at, now + SHOW_TABLES_EVERY)
        place = next(place for place in register.seatings if place.code == standing.code)
        if not place.made:
            place.made = True
            self._outbox.setup_changed()
        if standing.number == place.number:
            if place.dealt_as:
                # The table goes on storing marks under the id of a pupil who has been merged.
                self._outbox.changes += roll_call.changes_of_marks(register)
            # Copy each pupil's learned head start (their handicap) from the table to the class. The
            # table has already stored these values, so the class need not be written now.
            for player, learned in zip(_pupils(place, standing), standing.learned, strict=True):
                if player in place.seated and not register.pupils[player].erased:
                    register.pupils[player].learned = learned

    def view(self) -> TablesView:
        return TablesView(
            tuple(
                replace(standing, players=_pupils(place, standing), learned=())
                for place in self._register.seatings
                if place.pupils and (standing := self.standings.get(place.code))
            )
        )

    def next_task(self, *, watched: bool) -> ScheduledTask | None:
        """Return the next task. A game is replaced only while the class is `watched` by anyone."""
        register = self._register
        tasks = [ScheduledTask(self._show_at, self._show)]
        if register.phase == "gathering" or register.frozen or register.question:
            return soonest(*tasks)
        group = seating.group_of_latecomers(register, self._attendance.here)
        if register.phase == "playing" and group is not None:
            tasks.append(ScheduledTask(AT_ONCE, partial(self._seat_latecomers, group)))
        for place in register.seatings:
            if place.pupils and watched and (at := self._ends_at(place)) != NEVER:
                tasks.append(ScheduledTask(at, partial(self._play_again, place)))
        return soonest(*tasks)

    def _current(self, place: Seating) -> Standing | None:
        standing = self.standings.get(place.code)
        return standing if standing and standing.number == place.number else None

    def _ends_at(self, place: Seating) -> Millis:
        """Return the time at which this table's game should be replaced or cleared."""
        register, standing = self._register, self._current(place)
        if all(register.pupils[p].gone or not register.pupils[p].token for p in place.seated):
            return AT_ONCE
        if register.phase == "last-round":
            deserted = self._attendance.expected.isdisjoint(place.seated)
            if deserted or (standing and standing.idle):
                return AT_ONCE
        elif not self._attendance.here:
            return NEVER
        return self._over_since[place.code] + CELEBRATION / self._speed if standing else NEVER

    def _show(self, now: Millis) -> None:
        self._outbox.show_play, self._show_at = True, NEVER

    def _seat_latecomers(self, group: int, now: Millis) -> None:
        seating.seat_latecomers(self._register, self._code, self._attendance.here, group)
        self._changed(now)

    def _play_again(self, place: Seating, now: Millis) -> None:
        seating.play_again(self._register, self._code, place, self._attendance.here)
        self._changed(now)


def _pupils(place: Seating, standing: Standing) -> tuple[PlayerId, ...]:
    """Return the pupil who plays each seat. A bot keeps its own id."""
    return tuple(place.players.get(player, player) for player in standing.players)
