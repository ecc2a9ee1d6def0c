"""Run one room on the server, by connecting its `Driver` to the clock, store and sockets."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from math import ceil, inf
from typing import Any, Generic, TypeAlias, TypeVar

from aiohttp import WSCloseCode

from quickpaws.classroom.classroom import Classroom
from quickpaws.classroom.lesson.timer import LEFT_AFTER
from quickpaws.decks import read_deck
from quickpaws.decks.outline import outline_of
from quickpaws.games.appearance import Outline
from quickpaws.games.game import Millis
from quickpaws.room.connection import Connection
from quickpaws.room.driver import Driver
from quickpaws.room.effects import Effect, LoadDeck
from quickpaws.room.messages import Refused, encode
from quickpaws.room.room import Room, Write
from quickpaws.server.config import DECK_FILE, Config
from quickpaws.server.metrics import Metrics
from quickpaws.server.transport.websocket import Socket
from quickpaws.storage import NotOwnerError, StoreError
from quickpaws.storage.changes import Hold
from quickpaws.storage.clock import StoreClock
from quickpaws.storage.store import Store

IDLE_FOR = 10_000  # Milliseconds before an empty room is unloaded: long enough for a page to load.
# The epoch (ownership counter) given to a room that is opened read-only. No stored room has this
# epoch, so the store rejects every write that carries it.
READ_ONLY = -1
# Seconds for which a class's lesson is left to this node. It is renewed at each sweep.
HOLD_FOR = 180.0
NOT_STORED = Refused("not-stored", "the server could not save the game")

logger = logging.getLogger("quickpaws")
_Room = TypeVar("_Room", bound=Room)
_Answer = TypeVar("_Answer")


def clock() -> Millis:
    # `time.monotonic` has a resolution of only 16 ms on Windows.
    return time.perf_counter() * 1000


class Runner(Generic[_Room]):
    """Runs one room on the server. It implements `Platform`, the I/O that a `Driver` needs."""

    now = staticmethod(clock)

    def __init__(
        self,
        room: _Room,
        epoch: int,
        store: Store,
        store_clock: StoreClock,
        config: Config,
        metrics: Metrics,
        on_stop: Callable[["Runner[_Room]"], None],
        on_effect: Callable[["Runner[_Room]", Effect], None],
    ) -> None:
        self.room = room
        self.epoch = epoch
        self.sockets: dict[Connection, Socket] = {}
        # True for a class and its tables, which expire later than other rooms.
        self.in_class = False
        self.stopped = False
        self.failed = False  # The runner stopped because of a failed write or a bug.
        self._driver = Driver(room, self)
        self._store, self._config, self._metrics = store, config, metrics
        self._store_clock = store_clock
        self._on_stop, self._on_effect = on_stop, on_effect
        self._loop = asyncio.get_running_loop()
        self._pending_answers: list[asyncio.Future[Any]] = []
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = inf
        self._idle_since: Millis | None = None
        self._last_messages: tuple[list[bytes], int] = [], WSCloseCode.SERVICE_RESTART

    @property
    def renewed_for(self) -> float:
        """The seconds for which the room must be kept from now on, or 0 if it is not in use."""
        room = self.room
        if self.sockets or self._pending_answers:
            return self._kept_for
        if isinstance(room, Classroom):
            # Waiting for a lesson to end is not a use of the class. But the lesson must outlast a
            # step of the clock, unless classes are kept for even less time than an idle lesson.
            return HOLD_FOR if room.register.lesson and self._kept_for > LEFT_AFTER else 0
        return 0 if room.idle else self._kept_for

    @property
    def _kept_for(self) -> float:
        return self._config.keep_for(used=self.room.used, in_class=self.in_class)

    def connect(self, socket: Socket) -> Connection:
        connection = Connection(clock())
        self.sockets[connection] = socket
        if self.stopped:
            self._close_socket(socket)
        self._drive(self._driver.connect, connection)
        return connection

    def disconnect(self, connection: Connection) -> None:
        del self.sockets[connection]
        self._drive(self._driver.disconnect, connection)

    def receive(self, connection: Connection, data: bytes | str, now: Millis) -> None:
        self._drive(self._driver.receive, connection, data, now)

    async def ask(self, question: Callable[[_Room, Millis], _Answer]) -> _Answer:
        """Call `question` on the room, and return its result once the room's state is stored."""
        if self.stopped:
            raise StoreError("the table is being loaded again; try again")
        answer: asyncio.Future[_Answer] = self._loop.create_future()
        self._pending_answers.append(answer)
        try:
            self._drive(self._driver.ask, question, answer.set_result, answer.set_exception)
            # Shielded, so that the driver can still set the result after the caller is cancelled.
            return await asyncio.shield(answer)
        finally:
            self._pending_answers.remove(answer)

    def update(self, change: Callable[[_Room, Millis], None]) -> None:
        """Change the room without waiting for the write. A stopped runner ignores the change."""
        self._drive(self._driver.update, change)

    def run_due_tasks(self) -> None:
        """Run the room's scheduled tasks that are due."""
        self._drive(self._driver.wake)

    def stop(self, refusal: Refused | None = None, code: int = WSCloseCode.SERVICE_RESTART) -> None:
        """Close the sockets and unload the room. Clients that reconnect load its stored state."""
        if self.stopped:
            return
        self.stopped = True
        if self._timer:
            self._timer.cancel()
        self._last_messages = [encode(refusal)] if refusal else [], code
        for socket in self.sockets.values():
            self._close_socket(socket)
        for answer in self._pending_answers:
            if not answer.done():
                answer.set_exception(StoreError("the change could not be stored; try again"))
        self._on_stop(self)

    def stop_after_bug(self) -> None:
        """Log the exception being handled, and unload the room.

        After an unexpected exception the room's state in memory cannot be trusted, so the room must
        be loaded again from the store.
        """
        logger.exception("%s failed, and will be loaded again", self.room.code)
        self._metrics.faults.inc()
        self.failed = True
        self.stop()

    def store(self, write: Write) -> None:
        room, now = self.room, self._store_clock.now()
        if isinstance(room, Classroom):
            expires = now + self.renewed_for
            if room.unfinished:
                write = write._replace(changes=[*write.changes, Hold(now + HOLD_FOR)])
        else:
            expires = now + self._kept_for
        stored = self._store.append(room.code, self.epoch, *write, expires=expires)
        actions = sum([entry.kind == "action" for entry in write.log])
        stored.add_done_callback(partial(self._written, actions))

    def send(self, connection: Connection, bodies: list[bytes]) -> None:
        if socket := self.sockets.get(connection):
            socket.send(bodies)
            if connection.closing:
                socket.close(WSCloseCode.POLICY_VIOLATION)

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, LoadDeck):
            lookup = self._loop.create_task(self._keep_deck(effect.deck))
            lookup.add_done_callback(partial(self._deck_loaded, effect))
        else:
            self._on_effect(self, effect)

    def wake_at(self, at: Millis) -> None:
        if self.sockets or not self.room.idle:
            self._idle_since = None
        else:
            if self._idle_since is None:
                self._idle_since = clock()
            at = self._idle_since + IDLE_FOR
        # The timer is only ever moved earlier. Letting it fire too early is harmless, and costs
        # less than rescheduling it whenever the deadline moves later.
        if at < self._timer_at:
            if self._timer:
                self._timer.cancel()
            self._timer_at = at
            seconds = ceil(max(at - clock(), 0)) / 1000
            self._timer = self._loop.call_later(seconds, self._on_timer)

    def _drive(self, call: Callable[..., None], *arguments: object) -> None:
        if self.stopped:
            return
        try:
            call(*arguments)
        except Exception:
            self.stop_after_bug()

    def _close_socket(self, socket: Socket) -> None:
        bodies, code = self._last_messages
        socket.send(bodies)
        socket.close(code)

    def _written(self, actions: int, stored: asyncio.Future[None]) -> None:
        error = stored.exception()
        if isinstance(error, NotOwnerError):
            self._metrics.taken_over.inc()
            self.stop()
        elif error:
            self._write_failed(error)
        else:
            self._metrics.actions.inc(actions)
            self._drive(self._driver.stored)

    async def _keep_deck(self, name: str) -> Outline | None:
        kept = await self._store.keep_deck(self.room.code, name)
        stored = await self._store.deck_file(name, DECK_FILE) if kept else None
        return outline_of(await asyncio.to_thread(read_deck, stored)) if stored else None

    def _deck_loaded(self, effect: LoadDeck, lookup: asyncio.Task[Outline | None]) -> None:
        if lookup.cancelled():
            return
        if error := lookup.exception():
            self._write_failed(error)
        else:
            self.update(lambda room, now: room.deck_loaded(effect, lookup.result()))

    def _write_failed(self, error: BaseException) -> None:
        logger.error("%s could not be stored: %s", self.room.code, error)
        self._metrics.failed_writes.inc()
        self.failed = True
        self.stop(NOT_STORED)

    def _on_timer(self) -> None:
        self._timer, self._timer_at = None, inf
        since = self._idle_since
        if since is not None and clock() >= since + IDLE_FOR and not self._driver.writing:
            self.stop()
        else:
            self.run_due_tasks()


AnyRunner: TypeAlias = Runner[Any]
