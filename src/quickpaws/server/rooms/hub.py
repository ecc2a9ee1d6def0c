"""Create, load, unload and delete the rooms that this node has in memory."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import SystemRandom

from quickpaws.room.codes import LENGTH, new_code
from quickpaws.room.messages import RefusalError, Refused
from quickpaws.room.room import Room
from quickpaws.server.config import Config
from quickpaws.server.metrics import Metrics
from quickpaws.server.rooms.class_service import ClassService
from quickpaws.server.rooms.runner import READ_ONLY, AnyRunner, Runner, clock
from quickpaws.server.rooms.sweeper import Sweeper
from quickpaws.storage import DiskFullError, Kind, Stored, StoreError
from quickpaws.storage.clock import StoreClock
from quickpaws.storage.store import Store
from quickpaws.table.opening import load_table

GONE = 4404  # The close code for a room that does not exist.
POLL_EVERY = 1.0
PURGE_TIMEOUT = 1.0  # Seconds for which a deletion waits for the store to erase the deleted rows.
RETRY_AFTER = 1.0  # Seconds before a room that failed may be loaded again.

logger = logging.getLogger("quickpaws")
_RANDOM = SystemRandom()


class UnreadableError(StoreError):
    """A room exists in the store, but its data cannot be decoded."""


class Hub:
    clock: StoreClock  # Set by `open`.

    def __init__(self, store: Store, config: Config) -> None:
        self.store, self.config = store, config
        self.runners: dict[str, AnyRunner] = {}
        self.metrics = Metrics(
            rooms=lambda: len(self.runners),
            sockets=lambda: sum(len(runner.sockets) for runner in self.runners.values()),
        )
        self.classes = ClassService(self)
        self._sweeper = Sweeper(self)
        self._loading: dict[str, asyncio.Task[AnyRunner | None]] = {}
        self._failed: set[str] = set()
        self._tasks: list[asyncio.Task[None]] = []
        self._stored = 0
        self._closing = False

    async def open(self) -> None:
        config = self.config
        self.clock = StoreClock(await self.store.read_clock(), config.calendar, config.monotonic)
        try:
            self._stored = await self.store.count()
            await self._sweeper.sweep_briefly()
        except StoreError as error:  # Start anyway: the next sweep tries again.
            logger.warning("nothing could be expired: %s", error)
        self._tasks.append(asyncio.create_task(_repeat(self._sweep, self._sweeper.period)))
        self._tasks.append(asyncio.create_task(_repeat(self._sweeper.renew, POLL_EVERY)))
        self._tasks.append(asyncio.create_task(_repeat(self._vacuum, POLL_EVERY)))
        if self.store.shared:
            self._tasks.append(asyncio.create_task(_repeat(self._poll, POLL_EVERY)))

    async def close(self) -> None:
        self._closing = True
        for task in self._tasks:
            task.cancel()
        for runner in list(self.runners.values()):
            runner.stop()
        await self.classes.close()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StoreError):  # The next start then continues from the last sweep's count.
            await self.store.save_clock(self.clock.reading())

    def expiry(self, *, used: bool, in_class: bool = False) -> float:
        """Return the time on the store's clock at which a room that is used now will expire."""
        return self.clock.now() + self.config.keep_for(used=used, in_class=in_class)

    def in_use(self) -> dict[str, float]:
        """Return the rooms that must not expire now, each with the seconds for which to keep it."""
        return {code: keep for code, runner in self.runners.items() if (keep := runner.renewed_for)}

    def expired(self, codes: list[str]) -> None:
        self._stored -= len(codes)
        for code in codes:
            self._forget(code)
        logger.info("%d expired", len(codes))

    async def create(
        self, kind: Kind, setup: bytes, wanted: str | None = None, *, expires: float | None = None
    ) -> str:
        """Store a new room, under the code `wanted` if that is free, and return its code.

        The room is not loaded into memory until a client requests it.
        """
        if self._stored >= self.config.max_tables:
            limit = self.config.max_tables
            raise RefusalError("crowded", f"this server already holds its limit of {limit} tables")
        self._stored += 1
        code = wanted or new_code()
        expires = expires or self.expiry(used=False, in_class=kind == "class")
        try:
            while not await self.store.create(code, kind, setup, expires=expires):
                code = new_code()
        except StoreError:
            self._stored -= 1
            self.metrics.failed_writes.inc()
            raise
        self.metrics.created.inc()
        logger.info("%s %s made", kind, code)
        return code

    async def load(self, code: str) -> AnyRunner | None:
        """Return a room's runner, loading the room from the store if it is not in memory."""
        if runner := self.runners.get(code):
            return runner
        if code not in self._loading:
            task = self._loading[code] = asyncio.create_task(self._start(code))
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        # Shielded, so that one cancelled request does not cancel the load for the others.
        return await asyncio.shield(self._loading[code])

    async def delete(self, code: str) -> None:
        """Remove a room and its children, from memory and from the store."""
        await self.store.delete(code)
        for gone in [other for other in self.runners if other.startswith(code)]:
            self._forget(gone)
        logger.info("%s deleted", code)
        # After a timeout or an error, the store finishes the purge in the background or at the next
        # sweep.
        with suppress(TimeoutError, StoreError):
            await asyncio.wait_for(self.store.purge(), PURGE_TIMEOUT)

    async def _sweep(self) -> None:
        self._failed.clear()
        self._stored = await self.store.count()
        await self._sweeper.sweep()

    async def _vacuum(self) -> None:
        if not self.store.shared and not any(runner.sockets for runner in self.runners.values()):
            await self._sweeper.vacuum()

    async def _claim(self, code: str) -> Stored | None:
        try:
            return await self.store.claim(code)
        except DiskFullError:
            # On a full disk, open a class read-only, so that the teacher can export or delete it. A
            # game table cannot be played without writing, so it fails to load.
            stored = await self.store.read(code)
            if stored and stored.kind != "class":
                raise
        # Another node may still own the room and be writing with its stored epoch (ownership
        # counter). Replace the epoch with `READ_ONLY`, so that this node cannot write too.
        return stored._replace(epoch=READ_ONLY) if stored and self.store.shared else stored

    async def _start(self, code: str) -> AnyRunner | None:
        try:
            if code in self._failed:
                await asyncio.sleep(RETRY_AFTER)
            stored = await self._claim(code)
            if stored is None:
                return None
            room, epoch = await self._build(code, stored)
            self._failed.discard(code)
        except StoreError as error:
            logger.warning("%s could not be loaded: %s", code, error)
            self._failed.add(code)
            raise
        except Exception as error:
            logger.error("%s cannot be read, and is left as it is: %r", code, error)
            self._failed.add(code)
            raise UnreadableError(f"what is stored for {code} is damaged; make a new one") from None
        finally:
            del self._loading[code]
        if self._closing:
            raise StoreError("the server is stopping")
        runner = Runner(
            room,
            epoch,
            self.store,
            self.clock,
            self.config,
            self.metrics,
            self._stopped,
            self.classes.perform,
        )
        runner.in_class = stored.kind == "class" or len(code) > LENGTH
        self.runners[code] = runner
        runner.run_due_tasks()
        return runner

    async def _build(self, code: str, stored: Stored) -> tuple[Room, int]:
        """Return the room, and the epoch (ownership counter) that its writes must carry."""
        if stored.kind == "class":
            return await self.classes.load(code, stored)
        if stored.kind != "table":
            raise ValueError(f"there is no kind of room called {stored.kind!r}")
        if self.store.shared and len(code) > LENGTH:
            # Load the table's class too, since the two must be on the same node.
            await self.load(code[:LENGTH])
        return load_table(code, stored, clock(), _RANDOM, self.config.speed), stored.epoch

    def _stopped(self, runner: AnyRunner) -> None:
        del self.runners[runner.room.code]
        if runner.failed:
            self._failed.add(runner.room.code)

    def _forget(self, code: str) -> None:
        if runner := self.runners.get(code):
            runner.stop(Refused("no-such-table", "this table is gone"), GONE)

    async def _poll(self) -> None:
        """Unload the rooms that another node has taken over.

        Without this poll, this node would detect a takeover only when its next write to the room
        failed.
        """
        owned = dict(self.runners)
        epochs = await self.store.epochs(owned) if owned else {}
        for code, runner in owned.items():
            if epochs.get(code) != runner.epoch and not runner.stopped:
                logger.info("%s has moved to another node", code)
                self.metrics.taken_over.inc()
                runner.stop()


async def _repeat(task: Callable[[], Awaitable[None]], seconds: float) -> None:
    failing = False
    while True:
        try:
            await task()
            failing = False
        except StoreError as error:
            if not failing:
                logger.warning("the store cannot be used: %s", error)
            failing = True
        await asyncio.sleep(seconds)
