"""The room of a school class. It handles the teacher's and the pupils' requests."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

import msgspec

from quickpaws.classroom import requests, views
from quickpaws.classroom.effects import DeleteTables, RankPupils
from quickpaws.classroom.lesson import class_round, lessons, planning, seating, turns
from quickpaws.classroom.lesson.seating import Levels
from quickpaws.classroom.lesson.tables import Tables
from quickpaws.classroom.lesson.timer import LessonTimer
from quickpaws.classroom.messages import TablesView, TurnsView
from quickpaws.classroom.register import Register
from quickpaws.classroom.roster import roll_call
from quickpaws.classroom.roster.attendance import Attendance
from quickpaws.games.game import Millis
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError, You, encode
from quickpaws.room.people import hashed
from quickpaws.room.requests import Hello, Request
from quickpaws.room.room import Mail, Room
from quickpaws.room.schedule import ScheduledTask, soonest
from quickpaws.storage import Stored
from quickpaws.storage.changes import AddMarks
from quickpaws.table.lineup import Standing
from quickpaws.table.requests import Leave
from quickpaws.table.timing import timing

_RECORD_PLAY_EVERY = 60_000  # The least milliseconds between writes of `Lesson.active` in play.


class Classroom(Room):
    """The live state of a school class.

    Loading a class writes nothing to the store, so the teacher can open its report even when the
    disk is full. `calendar` returns Unix time, for the dates of lessons.
    """

    decoder = msgspec.json.Decoder(requests.ClassRequest)
    host_connections = 20

    def __init__(
        self,
        code: str,
        stored: Stored,
        now: Millis,
        rng: Random,
        calendar: Callable[[], float],
        speed: float = 1,
    ) -> None:
        super().__init__(code)
        self.register = msgspec.json.decode(stored.setup, type=Register)
        self._rng, self._speed = rng, speed
        self._timer = LessonTimer(self.register, self.connections, calendar, now)
        self._attendance = Attendance(self.register, self.connections, self.outbox)
        self._asked_at = now
        self._round: class_round.Round | None = None
        self._tables = Tables(
            code, self.register, self._attendance, self.outbox, speed, self._changed
        )
        # True while the `RankPupils` effect is computing the levels needed to seat pupils by
        # ability.
        self._awaiting_levels = False
        self._sent: dict[Connection, bytes] = {}
        self._browsing: set[Connection] = set()
        self._joining = False
        self._turns: TurnsView | None = None
        if self.register.old_tables:
            self.outbox.effects.append(DeleteTables())
        self._update_presence(now)

    @property
    def used(self) -> bool:
        # A teacher may create a class days before any pupil joins, so it never expires early.
        return True

    @property
    def unfinished(self) -> bool:
        """True while there is a lesson to end, or its tables to delete."""
        return self.register.lesson is not None or self.register.old_tables

    def tick(self, now: Millis) -> None:
        self._watch_lesson(now)
        super().tick(now)
        if self.outbox.store_setup or self._tables.lineups is None:
            self._tables.send_lineups()

    def set_standing(self, standing: Standing, now: Millis) -> None:
        """Record one table's report of its game's progress (a `Standing`)."""
        before = self._tables.standings.get(standing.code)
        if self.register.old_tables or standing == before:
            return
        self._tables.record(standing, now)
        self._reschedule()
        if before:
            self._record_play(now)

    def deal_by_level(self, levels: Levels, now: Millis) -> None:
        """Seat the pupils by ability, now that `RankPupils` has computed their `levels`.

        Do nothing if the pupils have been reseated, or the lesson has ended, since the teacher's
        request.
        """
        if self._awaiting_levels:
            self._deal(levels, now)

    def tables_deleted(self, now: Millis) -> None:
        register = self.register
        self.outbox.changes += roll_call.changes_of_marks(register)
        self.outbox.store_setup |= bool(register.struck_off)
        register.old_tables, register.struck_off = False, []
        self._tables.standings.clear()
        self._tables.send_lineups()

    def add_names(self, names: Sequence[str], now: Millis, since: int = 0) -> int:
        added = roll_call.add_names(self.register, names, since)
        self._changed(now)
        return added

    def accept_key(self, token: str) -> None:
        if not self.register.is_teacher(token):
            self.register.add_teacher(token)
            self.outbox.setup_changed()

    def _deal(self, levels: Levels | None, now: Millis) -> None:
        self._awaiting_levels = False
        class_round.dismiss(self.register)
        seating.deal(self.register, self.code, self._attendance.here, self._rng, levels)
        self.register.frozen = False
        self._changed(now)

    def _end_lesson(self) -> None:
        if not self.register.old_tables:  # Otherwise a deletion is already pending.
            self.outbox.effects.append(DeleteTables())
        lessons.end(self.register)
        self._awaiting_levels = False

    def _current_round(self) -> class_round.Round | None:
        question = self.register.question
        if question is not (self._round and self._round.question):
            self._round = class_round.Round(question) if question else None
        return self._round

    def _record_play(self, now: Millis) -> None:
        due = now > self._timer.active_at + _RECORD_PLAY_EVERY
        if due and self.register.lesson and self._attendance.here:
            self._timer.record_activity(now)
            self.outbox.store_setup = True

    def _watch_lesson(self, now: Millis) -> None:
        if self.register.lesson is None:
            return
        if self._timer.check(now):
            self.outbox.show_setup = self.outbox.show_play = True
            # With no pupil here nothing is written, so the teacher can open a class on a full disk.
            self.outbox.store_setup |= bool(self._attendance.here)
        if now >= self._timer.ends_at:
            self._end_lesson()
            self._changed(now)

    def _leave_old_lesson(self, request: Request, now: Millis) -> None:
        """End a lesson that may be from another day, if `request` asks for a new one.

        A deserted lesson is shown as over. It is kept only in case its pupils are reconnecting.
        """
        deserted = self._timer.deserted
        match request:
            case requests.Join() if deserted:
                raise RefusalError("locked", "the teacher has closed joining")
            case requests.Begin() if self.register.lesson and self._timer.may_be_old:
                pass
            case requests.Ask() | requests.Plan(locked=False) if deserted:
                pass
            case _:
                return
        self._end_lesson()
        self._changed(now)

    def _changed(self, now: Millis) -> None:
        self.outbox.setup_changed()
        self.outbox.show_play = True
        self._presence_changed(now)

    def _authenticate(self, connection: Connection, hello: Hello) -> None:
        host = hello.host is not None and self.register.is_teacher(hello.host)
        if connection.over_limit and not host:
            raise RefusalError("crowded", "this class has all the connections that it can take")
        connection.tokens, connection.host = tuple(map(hashed, hello.tokens)), host

    def _update_presence(self, now: Millis) -> None:
        register = self.register
        self._attendance.count(now)
        self._browsing.intersection_update(self.connections)
        if self._attendance.here and register.lesson is None:
            self._timer.record_activity(now)
            self.outbox.setup_changed()
        # Between lessons, devices are sent the list of names only while the teacher is connected.
        taught = register.lesson is not None or any(each.host for each in self.connections)
        joining = taught and (not register.locked or bool(register.joinable))
        self.outbox.show_setup |= joining != self._joining
        self._joining = joining
        # A tablet with no pupils on it also changes this view, by connecting or disconnecting.
        before, self._turns = self._turns, turns.view(register, self.connections)
        self.outbox.show_setup |= before != self._turns

    def _handle(self, connection: Connection, request: Request, now: Millis) -> None:
        register = self.register
        self._watch_lesson(now)
        if isinstance(request, requests.TeacherRequest) and not connection.host:
            raise RefusalError("not-host", "only the teacher can do that")
        if (
            isinstance(request, Leave | requests.Arrive | requests.Answer)
            and request.player not in connection.players
        ):
            raise RefusalError("not-yours", "that is another pupil")
        self._leave_old_lesson(request, now)
        if isinstance(request, requests.Browse):
            self._browsing.add(connection)
            self.outbox.show_setup = True
            return
        if isinstance(request, requests.Join):
            roll_call.join(register, connection, request, self._attendance.expected)
            self._browsing.discard(connection)
        elif isinstance(request, Leave):
            roll_call.leave(register.pupil(request.player))
        elif isinstance(request, requests.Arrive):
            register.pupil(request.player).called = False
        elif isinstance(request, requests.TurnRequest):
            turns.handle(register, request, self.connections)
        elif isinstance(request, requests.RollRequest):
            self.outbox.changes += roll_call.amend(register, request, self._attendance.here)
        elif isinstance(request, requests.LessonRequest):
            self._handle_lesson(request, now)
        else:
            self._handle_round(request, now)
        if register.lesson:
            self._timer.record_activity(now)
        self._changed(now)

    def _handle_lesson(self, request: requests.LessonRequest, now: Millis) -> None:
        register = self.register
        match request:
            case requests.Begin():
                self._timer.record_activity(now)
                register.locked = False
            case requests.End() if register.lesson:
                self._timer.record_activity(now)
                self._end_lesson()
            case requests.Plan():
                register.check_group(request.group)
                groups = [register.settings, *register.groups]
                outline = self.outline_after(request.deck, groups[request.group], *groups)
                planning.plan(register, request, outline)
            case requests.DealTables() if not self._attendance.here:
                raise RefusalError("too-few", "no pupil has joined yet")
            case requests.DealTables(by="level"):
                self._awaiting_levels = True
                self.outbox.effects.append(RankPupils())
            case requests.DealTables():
                self._deal(None, now)
            case requests.LastRound() if any(place.pupils for place in register.seatings):
                register.phase = "last-round" if request.on else "playing"
            case requests.Gather():
                seating.clear(register)
            case _:
                raise RefusalError("stale", "the class has moved on")

    def _handle_round(self, request: Request, now: Millis) -> None:
        register, current = self.register, self._current_round()
        match request:
            case requests.Answer() if current and request.question == current.question.number:
                lesson = len(register.lessons) - 1
                marks = current.answer(lesson, request.player, request.at, request.ms)
                self.outbox.changes.append(AddMarks(marks))
                register.turns.count(register.pupils[request.player])
            case requests.Reveal() if current:
                class_round.reveal(register)
            case requests.Dismiss():
                class_round.dismiss(register)
            case requests.Ask():
                register.check_group(request.group)
                if register.lesson is None:  # The round starts a lesson, as `Begin` does.
                    register.locked = False
                self._timer.record_activity(now)
                class_round.ask(register, request.group, self._rng)
                self._asked_at = now + timing(register.settings.pace, self._speed).lead
            case _:
                raise RefusalError("stale", "the class has moved on")

    def _next_task(self) -> ScheduledTask | None:
        tables = self._tables.next_task(watched=bool(self.connections))
        # This task also keeps the class in memory until its lesson ends.
        timer = ScheduledTask(self._timer.check_at, self._watch_lesson)
        return soonest(
            self._attendance.next_task(), tables, timer if self.register.lesson else None
        )

    def _stored_setup(self) -> bytes:
        return encode(self.register)

    def _show(self, mail: Mail) -> None:
        outbox = self.outbox
        connections = [connection for connection in self.connections if connection.greeted]
        if outbox.show_setup or any(connection.fresh for connection in connections):
            self._show_class(mail, connections)
        for connection in connections:
            if connection.host and (outbox.show_play or connection.fresh):
                tables = TablesView(()) if self._timer.deserted else self._tables.view()
                mail[connection].append(encode(tables))
            connection.fresh = False

    def _show_class(self, mail: Mail, connections: Iterable[Connection]) -> None:
        register, current = self.register, self._current_round()
        if self._timer.deserted:
            register, current = lessons.as_if_ended(register), None
        whole = views.class_view(
            self.code,
            register,
            self._attendance,
            current.view(self._asked_at) if current else None,
            None if self._timer.deserted else self._turns,
            joining=self._joining and not self._timer.deserted,
            speed=self._speed,
        )
        before, self._sent = self._sent, {}
        for connection in connections:
            browsing = connection in self._browsing
            body = encode(views.for_connection(whole, register, connection, browsing=browsing))
            you = You(connection.players, connection.host)
            if connection.fresh or you != connection.last_you or body != before.get(connection):
                mail[connection] += [encode(you), body]
                connection.last_you = you
            self._sent[connection] = body
