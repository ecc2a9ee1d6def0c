"""The base class of tables and classes: connections, pings, requests and scheduled tasks."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, TypeAlias

import msgspec
from msgspec import UNSET, UnsetType

from quickpaws.decks import BUILT_IN
from quickpaws.decks.deck import ID_PATTERN
from quickpaws.games.appearance import Appearance, Outline
from quickpaws.games.game import Millis
from quickpaws.games.validation import explain
from quickpaws.room.connection import Connection
from quickpaws.room.effects import LoadDeck
from quickpaws.room.messages import RefusalError, Refused, encode
from quickpaws.room.outbox import Outbox
from quickpaws.room.requests import PROTOCOL, Hello, Pong, Request
from quickpaws.room.schedule import AT_ONCE, NEVER, ScheduledTask
from quickpaws.storage import Entry
from quickpaws.storage.changes import Change

# Milliseconds between pings to each connection. In total, pings use more CPU than game moves do. So
# this is about the longest interval that still detects a silent connection within 10 seconds.
PING_EVERY = 4500
# A ping that is due within this many milliseconds is sent early, together with a game update, to
# save a network packet.
PING_EARLY = 1000
# Milliseconds of silence before a connection counts as away, checked at each ping.
AWAY_AFTER = 5400
CLOSE_AFTER = 60_000

Mail: TypeAlias = dict[Connection, list[bytes]]


class Write(NamedTuple):
    setup: bytes | None
    log: list[Entry]
    changes: Sequence[Change] = ()


class _DeckNotLoadedError(Exception):
    """A request names a deck that has to be looked up in the store first."""

    def __init__(self, deck: str) -> None:
        self.deck = deck


def no_such_deck(name: str) -> RefusalError:
    choices = f"{', '.join(BUILT_IN)} or the id of a stored deck, which may have expired"
    return RefusalError("no-such-deck", f'there is no deck "{name[:40]}"; it may be {choices}')


class Room(ABC):
    """A table or a class. It has no clock and does no I/O: a `Driver` runs it."""

    decoder: ClassVar[msgspec.json.Decoder[Any]]
    host_connections: ClassVar[int] = 0  # Extra connections that only the host may use.

    def __init__(self, code: str) -> None:
        self.code = code
        self.connections: list[Connection] = []
        self.outbox = Outbox()
        self._outlines: dict[str, Outline | None] = {}  # The results of `LoadDeck`, by deck id.
        self._ping_at = NEVER
        # The time at which the next scheduled task is due. It is cached because most incoming
        # messages are replies to pings, which do not affect the schedule.
        self._task_at = AT_ONCE

    @property
    def deadline(self) -> Millis:
        return min(self._ping_at, self._task_at)

    @property
    def idle(self) -> bool:
        """True if the room has no connection and no scheduled task, so it can be unloaded."""
        return not self.connections and self._task_at == NEVER

    @property
    @abstractmethod
    def used(self) -> bool:
        """True if anyone has ever joined the room. A room that nobody joined expires sooner."""

    def outline_after(self, name: str | None, *in_use: Appearance) -> Outline | UnsetType:
        """Return the outline to store once the first of `in_use` has the deck `name`.

        None keeps the present deck. Raise `RefusalError` if the deck does not exist.

        If the deck has to be looked up in the store, the current request is aborted, and is run
        again from the start after the lookup. So call this before changing any state, but after
        checking the sender's permission.
        """
        for appearance in in_use:
            if name in (None, appearance.deck):
                return appearance.outline
        if name is None or name in BUILT_IN:
            return UNSET
        if outline := self._outlines.get(name):
            return outline
        if name in self._outlines or not re.fullmatch(ID_PATTERN, name):
            raise no_such_deck(name)
        raise _DeckNotLoadedError(name)

    def deck_loaded(self, effect: LoadDeck, outline: Outline | None) -> None:
        """Handle the messages that were deferred while a deck was looked up, in order."""
        connection = effect.connection
        deferred, connection.deferred = connection.deferred or [], None
        self._outlines[effect.deck] = outline
        for data, arrived_at in deferred:
            self.receive(connection, data, arrived_at)
        if outline is None:
            # Do not cache a failed lookup, because the deck may be uploaded later.
            del self._outlines[effect.deck]

    def connect(self, connection: Connection, now: Millis) -> None:
        self.connections.append(connection)
        self._ping_at = min(self._ping_at, now + PING_EVERY)

    def disconnect(self, connection: Connection, now: Millis) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self._presence_changed(now)

    def receive(self, connection: Connection, data: bytes | str, now: Millis) -> None:
        if connection.closing:
            return
        if connection.deferred:
            connection.deferred.append((data, now))
            return
        if connection.greeted:
            connection.heard_at = now
        if connection.away:
            connection.away = False
            self._presence_changed(now)
        n = 0
        try:
            request = self._decode(data)
            if (n := request.n) and n <= connection.last_n:
                return
            self._dispatch(connection, request, now)
        except _DeckNotLoadedError as error:
            connection.deferred = [(data, now)]
            self.outbox.effects.append(LoadDeck(error.deck, connection))
            return
        except RefusalError as refusal:
            self.outbox.send(connection, Refused(refusal.cause, str(refusal), n))
            connection.closing = not connection.greeted
        connection.last_n = n or connection.last_n

    def at_rest(self, now: Millis) -> bool:
        """Return True if there is nothing to run, store or send, as after most pongs."""
        return now < self._task_at and now < self._ping_at and self.outbox.empty

    def tick(self, now: Millis) -> None:
        """Run the scheduled tasks that are due, and queue any pings that are due."""
        self._do_tasks(now)
        if now >= self._ping_at - (PING_EARLY if self.outbox.show_play else 0):
            self._ping_everyone(now)
            self._do_tasks(now)

    def take_write(self) -> Write | None:
        outbox = self.outbox
        if not (outbox.log or outbox.changes or outbox.store_setup):
            return None
        setup = self._stored_setup() if outbox.store_setup else None
        write = Write(setup, outbox.log, outbox.changes)
        outbox.log, outbox.changes, outbox.store_setup = [], [], False
        return write

    def start_clocks(self, now: Millis) -> None:
        """Start the timers that run from the moment when messages are sent, such as a ping's.

        The driver calls this after the room's changes are stored, just before it sends the
        messages.
        """
        outbox = self.outbox
        for connection in outbox.to_ping:
            if connection not in outbox.pings:
                outbox.pings[connection] = connection.lag.ping(now)
        outbox.to_ping.clear()

    def publish(self) -> Mail:
        """Return the encoded messages to send to each connection, and clear them from the outbox.

        This changes no game state and no timer.
        """
        outbox = self.outbox
        # Pings go first, so that a large picture does not add to their measured round trip.
        mail: Mail = {connection: [] for connection in self.connections}
        for connection, ping in outbox.pings.items():
            mail[connection] = [encode(ping)]
        self._show(mail)
        for recipient, message in outbox.notes:
            body = encode(message)
            for connection in self.connections:
                if connection is recipient or (recipient is None and connection.greeted):
                    mail[connection].append(body)
        outbox.pings.clear()
        outbox.notes.clear()
        outbox.show_setup = outbox.show_play = False
        return mail

    def _reschedule(self) -> None:
        """Invalidate the cached time of the next task. Call this after a change to the schedule."""
        self._task_at = AT_ONCE

    def _plan_next_task(self) -> None:
        task = self._next_task()
        self._task_at = NEVER if task is None else task.at

    def _do_tasks(self, now: Millis) -> None:
        while now >= self._task_at:
            task = self._next_task()
            if task is None or task.at > now:
                self._task_at = NEVER if task is None else task.at
            else:
                task.do(now)

    def _decode(self, data: bytes | str) -> Request:
        try:
            request: Request = self.decoder.decode(data)
        except msgspec.ValidationError as error:
            raise RefusalError("bad-message", explain(error, self.decoder.type)) from None
        except (ValueError, RecursionError):
            raise RefusalError("bad-message", "a message must be one JSON object") from None
        return request

    def _dispatch(self, connection: Connection, request: Request, now: Millis) -> None:
        if isinstance(request, Hello):
            self._hello(connection, request, now)
        elif not connection.greeted:
            raise RefusalError("bad-message", 'the first message must be "hello"')
        elif isinstance(request, Pong):
            self._pong(connection, request, now)
        else:
            self._reschedule()
            self._handle(connection, request, now)

    def _hello(self, connection: Connection, hello: Hello, now: Millis) -> None:
        if hello.protocol != PROTOCOL:
            reason = f"this server speaks protocol {PROTOCOL}, not {hello.protocol}"
            raise RefusalError("old-protocol", reason)
        self._authenticate(connection, hello)
        if not connection.greeted:
            self.outbox.to_ping.append(connection)
        connection.greeted = connection.fresh = True
        self._presence_changed(now)

    def _pong(self, connection: Connection, pong: Pong, now: Millis) -> None:
        lag = connection.lag
        grade = lag.grade
        lag.pong(pong.id, pong.at, now)
        if lag.grade != grade:
            self.outbox.show_setup = True
        if lag.wants_sample:
            self.outbox.to_ping.append(connection)
        if self._waits_for_pongs():
            self._reschedule()

    def _waits_for_pongs(self) -> bool:
        return False

    def _ping_everyone(self, now: Millis) -> None:
        self._ping_at = now + PING_EVERY if self.connections else NEVER
        for connection in self.connections:
            if connection.greeted:
                self.outbox.to_ping.append(connection)
            if now - connection.heard_at > AWAY_AFTER:
                self._handle_silence(connection, now)

    def _handle_silence(self, connection: Connection, now: Millis) -> None:
        if now - connection.heard_at > CLOSE_AFTER or not connection.greeted:
            connection.closing = True
        # Mark the device as away only if it has an unanswered ping. If it has answered every ping,
        # it was silent only because the server stalled and sent no pings.
        if connection.lag.owes_pong and not connection.away:
            connection.away = True
            self._presence_changed(now)

    def _presence_changed(self, now: Millis) -> None:
        self._reschedule()
        self._update_presence(now)

    @abstractmethod
    def _authenticate(self, connection: Connection, hello: Hello) -> None:
        """Grant the connection the roles that its tokens allow, or raise `RefusalError`."""

    @abstractmethod
    def _update_presence(self, now: Millis) -> None:
        """Recompute which people are present, after the connections have changed."""

    @abstractmethod
    def _handle(self, connection: Connection, request: Request, now: Millis) -> None:
        """Carry out a request, or raise `RefusalError` and change nothing."""

    @abstractmethod
    def _next_task(self) -> ScheduledTask | None: ...

    @abstractmethod
    def _stored_setup(self) -> bytes: ...

    @abstractmethod
    def _show(self, mail: Mail) -> None:
        """Append the room's current state to `mail` for each connection that needs it."""
