"""A live class: its teacher, its pupils, and the orders that it gives its tables."""

from collections.abc import Iterable, Mapping
from functools import partial
from math import inf
from random import Random
from typing import get_args

import msgspec

from quickpaws.classroom import requests, roll_call, seating, showing, together
from quickpaws.classroom.lineups import lineup_for
from quickpaws.classroom.messages import TablesShown
from quickpaws.classroom.register import Register, Seating
from quickpaws.games.game import Millis
from quickpaws.room.chores import Chore, soonest
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError, You, encode
from quickpaws.room.people import PlayerId, clean_name, hashed
from quickpaws.room.requests import Hello, Request
from quickpaws.room.room import Mail, Room
from quickpaws.storage import Stored
from quickpaws.table.lineup import Lineup, Standing
from quickpaws.table.requests import Leave, Readmit, Remove
from quickpaws.table.timing import timing

CELEBRATION = 8000  # Between a table's win and its next deal.
MISSED_AFTER = 10_000  # A pupil away for this long is left out of new games until they are back.

_TEACHER_ONLY = get_args(requests.TeacherRequest)


class Classroom(Room):
    decoder = msgspec.json.Decoder(requests.ClassRequest)

    def __init__(
        self, code: str, stored: Stored, now: Millis, rng: Random, speed: float = 1
    ) -> None:
        super().__init__(code)
        self.register = msgspec.json.decode(stored.setup, type=Register)
        self.wants_levels = False  # They come from the logs, which only the server can read.
        self._rng, self._speed = rng, speed
        question = self.register.question
        self._round = together.Round(question, now) if question else None
        self._away_since: dict[PlayerId, Millis] = {}
        self._missed: set[PlayerId] = set()
        self._progress: dict[str, Standing] = {}
        self._over_since: dict[str, Millis] = {}
        self._sent: dict[Connection, bytes] = {}
        self._count_heads(now)

    @property
    def used(self) -> bool:
        return True  # A teacher may well open a class some days before the lesson.

    def is_teacher(self, token: str) -> bool:
        return hashed(token) == self.register.teacher

    def lineups(self) -> list[Lineup]:
        """Return what each table should be doing, but for empty ones that already know."""
        return [
            lineup_for(self.register, place)
            for place in self.register.seatings
            if place.pupils or self._current(place) is None
        ]

    def hear(self, reports: Iterable[Standing], now: Millis) -> None:
        """Take in how the tables are getting on."""
        for progress in reports:
            if progress != self._progress.get(progress.code):
                self._progress[progress.code] = progress
                self._over_since[progress.code] = now if progress.status == "over" else inf
                self.outbox.show_play = True
                self._look_for_chores()
        for place in self.register.seatings:
            if not place.made and place.code in self._progress:
                place.made = True
                self.outbox.setup_changed()

    def deal(self, levels: Mapping[PlayerId, tuple[float, float]] | None, now: Millis) -> None:
        self.wants_levels = False
        seating.deal(self.register, self.code, self._here(), self._rng, levels)
        self.register.frozen = False
        self.register.question = self._round = None
        self._changed(now)

    def _here(self) -> list[PlayerId]:
        return [p.id for p in self.register.pupils if not p.gone and p.id not in self._missed]

    def _current(self, place: Seating) -> Standing | None:
        progress = self._progress.get(place.code)
        return progress if progress and progress.number == place.number else None

    def _changed(self, now: Millis) -> None:
        self.outbox.setup_changed()
        self.outbox.show_play = True
        self._recount(now)

    def _greet(self, connection: Connection, hello: Hello) -> None:
        connection.tokens = tuple(map(hashed, hello.tokens))
        connection.host = hello.host is not None and self.is_teacher(hello.host)

    def _count_heads(self, now: Millis) -> None:
        ids = {pupil.token: pupil.id for pupil in self.register.pupils if not pupil.gone}
        present: set[PlayerId] = set()
        for connection in self.connections:
            connection.players = tuple(
                sorted({ids[token] for token in connection.tokens if token in ids})
            )
            present.update(() if connection.away else connection.players)
        away = {p: self._away_since.get(p, now) for p in ids.values() if p not in present}
        self.outbox.show_setup |= away != self._away_since
        self._away_since = away
        self._missed &= away.keys()

    def _handle(self, connection: Connection, request: Request, now: Millis) -> None:
        register = self.register
        if isinstance(request, _TEACHER_ONLY) and not connection.host:
            raise RefusalError("not-host", "only the teacher can do that")
        if (
            isinstance(request, Leave | requests.Answer)
            and request.player not in connection.players
        ):
            raise RefusalError("not-yours", "that is another pupil")
        match request:
            case requests.Join():
                roll_call.join(register, connection, request.token)
            case Leave():
                register.pupil(request.player).gone = "left"
            case requests.Rename():
                register.pupil(request.player).name = clean_name(request.name)
            case Remove():
                register.pupil(request.player).gone = "removed"
            case Readmit():
                register.pupil(request.player).gone = None
            case requests.Plan():
                roll_call.plan(register, request)
            case requests.DealTables() if not self._here():
                raise RefusalError("too-few", "no pupil has joined yet")
            case requests.DealTables(by="level"):
                self.wants_levels = True
            case requests.DealTables():
                self.deal(None, now)
            case requests.LastRound() if any(place.pupils for place in register.seatings):
                register.phase = "last-round" if request.on else "playing"
            case requests.Gather():
                seating.clear(register)
            case _:
                self._handle_round(request, now)
        self._changed(now)

    def _handle_round(self, request: Request, now: Millis) -> None:
        register, current = self.register, self._round
        match request:
            case requests.Answer() if current and request.question == current.question.number:
                self.outbox.log.append(current.answer(request.player, request.at, request.ms))
            case requests.Reveal() if current:
                current.reveal(register)
            case requests.Ask() | requests.Dismiss():
                if current:
                    current.reveal(register)  # Right answers score even if the teacher moves on.
                if isinstance(request, requests.Dismiss):
                    register.question = self._round = None
                    return
                self.outbox.log += together.ask(register, self._rng)
                assert register.question
                lead = timing(register.settings.pace, self._speed).lead
                self._round = together.Round(register.question, now + lead)
            case _:
                raise RefusalError("stale", "the class has moved on")

    def _next_chore(self) -> Chore | None:
        register, here = self.register, self._here()
        chores = [
            Chore(since + MISSED_AFTER, partial(self._miss, pupil))
            for pupil, since in self._away_since.items()
            if pupil not in self._missed
        ]
        if register.phase == "gathering" or register.frozen or register.question or not here:
            return soonest(*chores)
        if register.phase == "playing" and seating.latecomers_can_play(register, here):
            chores.append(Chore(-inf, self._seat_latecomers))
        for place in register.seatings:
            if place.pupils and all(register.pupils[pupil].gone for pupil in place.pupils):
                chores.append(Chore(-inf, partial(self._play_again, place)))
            elif (progress := self._current(place)) and progress.status == "over":
                at = self._over_since[place.code] + CELEBRATION / self._speed
                chores.append(Chore(at, partial(self._play_again, place)))
        return soonest(*chores)

    def _miss(self, pupil: PlayerId, now: Millis) -> None:
        self._missed.add(pupil)

    def _seat_latecomers(self, now: Millis) -> None:
        seating.seat_latecomers(self.register, self.code, self._here())
        self._changed(now)

    def _play_again(self, place: Seating, now: Millis) -> None:
        seating.play_again(self.register, self.code, place, self._here())
        self._changed(now)

    def _stored_setup(self) -> bytes:
        return encode(self.register)

    def _show(self, mail: Mail) -> None:
        outbox, register = self.outbox, self.register
        connections = [connection for connection in self.connections if connection.greeted]
        if outbox.show_setup or any(connection.fresh for connection in connections):
            question = self._round.shown() if self._round else None
            whole = showing.class_shown(
                self.code, register, self._away_since, question, self._speed
            )
            bodies = {
                connection: encode(showing.for_connection(whole, register, connection))
                for connection in connections
            }
            for connection, body in bodies.items():
                you = You(connection.players, connection.host)
                if connection.fresh or you != connection.told or body != self._sent.get(connection):
                    mail[connection] += [encode(you), body]
                    connection.told = you
            self._sent = bodies
        for connection in connections:
            if connection.host and (outbox.show_play or connection.fresh):
                playing = [self._progress.get(p.code) for p in register.seatings if p.pupils]
                mail[connection].append(encode(TablesShown(tuple(filter(None, playing)))))
            connection.fresh = False
