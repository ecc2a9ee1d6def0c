"""Drive one room: feed it, store what it writes, and only then send what it says."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from math import ceil, inf
from typing import Generic, TypeVar

from aiohttp import WSCloseCode

from quickpaws.games.game import Millis
from quickpaws.server.config import Config
from quickpaws.server.metrics import Metrics
from quickpaws.server.wire import Wire
from quickpaws.storage import NotOwnerError, Store, StoreError
from quickpaws.table.link import Link
from quickpaws.table.messages import RefusalError, Refused
from quickpaws.table.room import Room, Write, encode

IDLE_FOR = 10_000  # Before an empty room leaves memory: long enough for a page to load.
NOT_STORED = Refused("not-stored", "the server could not save the game")

logger = logging.getLogger("quickpaws")
_Room = TypeVar("_Room", bound=Room)
_Answer = TypeVar("_Answer")


def clock() -> Millis:
    # The monotonic clock ticks only every 16 ms on Windows.
    return time.perf_counter() * 1000


class Runner(Generic[_Room]):
    def __init__(
        self,
        room: _Room,
        epoch: int,
        store: Store,
        config: Config,
        metrics: Metrics,
        on_stop: Callable[["Runner[_Room]"], None],
    ) -> None:
        self.room = room
        self.epoch = epoch
        self.wires: dict[Link, Wire] = {}
        self.stopped = False
        self.failed = False  # It stopped because of a failed write or a bug.
        self._store, self._config, self._metrics, self._on_stop = store, config, metrics, on_stop
        self._loop = asyncio.get_running_loop()
        self._writing = False
        self._inbox: list[Callable[[], None]] = []  # What arrived during a write.
        self._askers: list[asyncio.Future[None]] = []  # Waiting for what they asked to be stored.
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = inf
        self._idle_since: Millis | None = None
        self._farewell: tuple[list[bytes], int] = [], WSCloseCode.SERVICE_RESTART

    def connect(self, wire: Wire) -> Link:
        link = Link(clock())
        self.wires[link] = wire
        if self.stopped:
            self._see_off(wire)
        self._feed(partial(self.room.connect, link, clock()))
        return link

    def disconnect(self, link: Link) -> None:
        del self.wires[link]
        self._feed(partial(self.room.disconnect, link, clock()))

    def receive(self, link: Link, data: bytes | str, now: Millis) -> None:
        if self._writing or self.stopped:
            self._feed(partial(self.room.receive, link, data, now))
            return
        # Most messages are pongs, which leave the room and its timer as they were.
        try:
            self.room.receive(link, data, now)
            if not self.room.at_rest(now):
                self._advance()
        except Exception:
            self._fail()

    async def ask(self, question: Callable[[_Room, Millis], _Answer]) -> _Answer:
        """Read or change the room, and return once all that it then holds is stored."""
        if self.stopped:
            raise StoreError("the table is being loaded again; try again")
        stored: asyncio.Future[None] = self._loop.create_future()
        outcomes: list[tuple[_Answer] | RefusalError] = []

        def put() -> None:
            try:
                outcomes.append((question(self.room, clock()),))
            except RefusalError as refusal:
                outcomes.append(refusal)

        self._askers.append(stored)
        self._feed(put)
        await stored
        if isinstance(outcomes[0], RefusalError):
            raise outcomes[0]
        return outcomes[0][0]

    def turn(self) -> None:
        """Do what is due."""
        self._feed(_nothing)

    def stop(self, refusal: Refused | None = None, code: int = WSCloseCode.SERVICE_RESTART) -> None:
        """Leave memory, with whatever is not stored. Clients come back, and it is loaded again."""
        if self.stopped:
            return
        self.stopped = True
        if self._timer:
            self._timer.cancel()
        self._inbox.clear()
        self._farewell = [encode(refusal)] if refusal else [], code
        for wire in self.wires.values():
            self._see_off(wire)
        for asker in self._askers:
            if not asker.done():
                asker.set_exception(StoreError("the change could not be stored; try again"))
        self._on_stop(self)

    def _see_off(self, wire: Wire) -> None:
        bodies, code = self._farewell
        wire.send(bodies)
        wire.close(code)

    def _feed(self, act: Callable[[], None]) -> None:
        if self._writing:
            self._inbox.append(act)
        elif not self.stopped:
            try:
                act()
                self._advance()
            except Exception:
                self._fail()

    def _fail(self) -> None:
        # Its memory cannot be trusted now, but its log can.
        logger.exception("%s failed, and will be loaded again", self.room.code)
        self._metrics.faults.inc()
        self.failed = True
        self.stop()

    def _advance(self) -> None:
        room, now = self.room, clock()
        if self._askers or not room.at_rest(now):
            room.tick(now)
            if write := room.take_write():
                self._write(write)
                return
            self._publish(now, len(self._askers))
        self._set_timer(now)

    def _write(self, write: Write) -> None:
        room = self.room
        self._writing = True
        expires = self._config.expiry(used=room.used)
        stored = self._store.append(room.code, self.epoch, *write, expires=expires)
        actions = sum([entry.kind == "action" for entry in write.log])
        stored.add_done_callback(partial(self._written, actions, len(self._askers)))

    def _written(self, actions: int, askers: int, stored: asyncio.Future[None]) -> None:
        self._writing = False
        error = stored.exception()
        if isinstance(error, NotOwnerError):
            self._metrics.taken_over.inc()
            self.stop()
        elif error:
            logger.error("%s could not be stored: %s", self.room.code, error)
            self._metrics.failed_writes.inc()
            self.failed = True
            self.stop(NOT_STORED)
        else:
            self._metrics.actions.inc(actions)
            self._feed(partial(self._catch_up, askers))

    def _catch_up(self, askers: int) -> None:
        self._publish(clock(), askers)
        inbox, self._inbox = self._inbox, []
        for act in inbox:
            act()

    def _publish(self, now: Millis, askers: int) -> None:
        for link, bodies in self.room.publish(now).items():
            if wire := self.wires.get(link):
                wire.send(bodies)
                if link.closing:
                    wire.close(WSCloseCode.POLICY_VIOLATION)
        if askers:
            _wake(self._askers[:askers])
            del self._askers[:askers]

    def _set_timer(self, now: Millis) -> None:
        at = self.room.deadline
        if self.wires or not self.room.idle:
            self._idle_since = None
        elif self._idle_since is None:
            self._idle_since = now
        if self._idle_since is not None:
            at = self._idle_since + IDLE_FOR
        # A timer that comes too soon only finds nothing to do, which is cheaper than moving it.
        if at < self._timer_at:
            if self._timer:
                self._timer.cancel()
            self._timer_at = at
            self._timer = self._loop.call_later(ceil(max(at - now, 0)) / 1000, self._time_has_come)

    def _time_has_come(self) -> None:
        self._timer, self._timer_at = None, inf
        since = self._idle_since
        if since is not None and clock() >= since + IDLE_FOR and not self._writing:
            self.stop()
        else:
            self.turn()


def _nothing() -> None:
    pass


def _wake(askers: list[asyncio.Future[None]]) -> None:
    for asker in askers:
        if not asker.done():
            asker.set_result(None)
