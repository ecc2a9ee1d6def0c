"""The `Store`, which persists rooms: an async interface to a blocking `Backend`.

Long operations are split into short calls, so that writes can run in between.
"""

import asyncio
import secrets
import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from time import monotonic
from typing import TypeVar

from quickpaws.storage import Entry, Kind, Stored, StoreError
from quickpaws.storage.backend import Append, Backend
from quickpaws.storage.changes import ALL_LESSONS, AddMarks, Change, Hold, MarksQuery, SkillMarks
from quickpaws.storage.clock import Reading
from quickpaws.storage.worker import Worker

T = TypeVar("T")

# Seconds for which `close` purges and vacuums. Unfinished work resumes after the next start.
CLEANUP_TIMEOUT = 5.0
RENEWED_AT_ONCE = 1000


class Store:
    """Durable storage for rooms. Writes take effect in the order in which they were made.

    Any method may raise `StoreError`. Times are on the store's clock (see `clock.py`), and no
    method moves an expiry back.
    """

    def __init__(self, backend: Backend) -> None:
        # True if other nodes may use this database. Each node must then poll `epochs`, to detect
        # rooms that another node has taken over.
        self.shared = backend.shared
        self._backend = backend
        self._worker = Worker(backend)
        # The server's periodic maintenance calls are submitted through this function. Unlike
        # `_submit`, it does not interrupt a VACUUM that is in progress.
        self._submit_background = self._worker.submit
        self._interrupt_vacuum = threading.Event()
        self._vacuuming = False
        self._purge_task: asyncio.Task[None] | None = None
        # True if something has been deleted since the latest step of the purge began.
        self._deleted_since = False
        self._log_lock = asyncio.Lock()  # Stops a purge from deleting a log during `read`.
        # For each `marks_snapshot` in progress, the changes that were appended since it began.
        self._snapshots: dict[object, list[Change]] = {}

    async def create(
        self, code: str, kind: Kind, setup: bytes, *, expires: float, parent: str | None = None
    ) -> bool:
        """Store a new room at epoch 0, or return False if its code is taken."""
        return await self._submit(lambda: self._backend.create(code, kind, setup, expires, parent))

    async def claim(self, code: str) -> Stored | None:
        """Take ownership of a room by incrementing its epoch, and return the room.

        The returned log has only the entries of the room's newest game.
        """
        return await self._submit(lambda: self._backend.claim(code))

    async def read(self, code: str) -> Stored | None:
        """Return a room with its whole log, without taking ownership or blocking writes."""
        async with self._log_lock:
            newest = page = await self._submit(partial(self._backend.read, code, None))
            logs = []
            while page and page.earlier:
                logs.append(page.stored.log)
                page = await self._submit(partial(self._backend.read, code, page.earlier))
        if newest is None or page is None:
            return None
        return newest.stored._replace(log=list(chain(page.stored.log, *reversed(logs))))

    def append(
        self,
        code: str,
        epoch: int,
        setup: bytes | None,
        log: Sequence[Entry],
        changes: Sequence[Change] = (),
        *,
        expires: float,
    ) -> asyncio.Future[None]:
        """Apply `changes`, add to the log and replace the setup, if `epoch` is still current.

        The write is atomic, and the future resolves once it is durable. The caller must wait for
        the future before appending to the same room again.
        """
        work = Append(code, epoch, setup, tuple(log), expires, tuple(changes))
        stored: asyncio.Future[None] = self._submit(work)
        for appended in self._snapshots.values():
            appended += [change for change in changes if not isinstance(change, Hold)]
        if changes and not all(isinstance(change, AddMarks | Hold) for change in changes):
            self._start_purge()
        return stored

    async def epochs(self, codes: Collection[str]) -> dict[str, int]:
        """Return the current epoch of each room in `codes` that exists."""
        # Copy `codes`, since the caller may change it while the worker thread reads it.
        return await self._submit(partial(self._backend.epochs, list(codes)))

    async def ping(self) -> None:
        """Check that the database responds. Return at once if it is busy but making progress."""
        # Skip the test query if the database is busy but making progress. A node that takes over a
        # failed node's rooms has a long queue of calls. If its health check timed out in that
        # queue, the proxy would move its rooms to the next node, and overload that node too. Also
        # skip the query during a VACUUM, or health checks would interrupt every VACUUM.
        if not (self._worker.making_progress or self._vacuuming):
            await self.epochs(["-"])

    async def identity(self) -> int:
        """Return a random number that tells this database from others. The first call stores it."""
        return await self._submit(partial(self._backend.identity, secrets.randbits(48) + 1))

    async def children(self, code: str) -> list[str]:
        """Return the codes of the rooms whose parent is `code`, oldest first."""
        return await self._submit(lambda: self._backend.children(code))

    async def marks(
        self, code: str, lessons: Collection[int], skill: str | None = None
    ) -> list[SkillMarks]:
        """Return a class's marks in these lessons, sorted, for one skill or for all."""
        wanted, found = sorted(set(lessons)), []
        # Query a few lessons at a time, so that other rooms' writes can run between the queries.
        at_once = 1 if skill is None else 50
        for start in range(0, len(wanted), at_once):
            some = wanted[start : start + at_once]
            found += await self._submit(partial(self._backend.marks, code, some, skill))
        return found

    async def marks_snapshot(self, code: str, *queries: MarksQuery) -> list[list[SkillMarks]]:
        """Return a class's sorted marks for each query, all as they were at one moment.

        One long query would delay every room's writes. So this reads in short steps, and then reads
        the lessons that changed meanwhile again, in one query. Only the node that owns a class
        changes its marks, so every such change passes through this store's `append`.
        """
        key = object()
        appended = self._snapshots[key] = []
        try:
            found = [await self.marks(code, *query) for query in queries]
        finally:
            del self._snapshots[key]
        stale = {lesson for query in queries for lesson in query.lessons}
        added = [change for change in appended if isinstance(change, AddMarks)]
        if len(added) == len(appended):  # Merging or erasing a pupil changes every lesson.
            stale &= {n for change in added for m in change.marks for n in (m.lesson, ALL_LESSONS)}
        if stale:
            fresh = await self._submit(partial(self._backend.marks, code, sorted(stale), None))
            for (lessons, skill), rows in zip(queries, found, strict=True):
                rows[:] = [row for row in rows if row.lesson not in stale]
                rows += [r for r in fresh if r.lesson in lessons and skill in (None, r.skill)]
                rows.sort()
        return found

    async def put_deck(self, deck: str, files: Mapping[str, bytes], *, expires: float) -> None:
        """Store a deck's files by name. If the deck is already stored, only extend its expiry."""
        await self._submit(partial(self._backend.put_deck, deck, dict(files), expires))

    async def deck_file(self, deck: str, name: str) -> bytes | None:
        """Return one of a deck's files."""
        return await self._submit(lambda: self._backend.deck_file(deck, name))

    async def keep_deck(self, code: str, deck: str) -> bool:
        """Keep a deck from expiring for as long as the room `code` exists.

        Return False if the deck or the room does not exist.
        """
        return await self._submit(lambda: self._backend.keep_deck(code, deck))

    async def count_decks(self) -> tuple[int, int]:
        """Return the number of stored decks and their total size in bytes."""
        return await self._submit(self._backend.count_decks)

    async def delete(self, code: str) -> None:
        """Delete a room and its children at once. `purge` removes their logs and marks later."""
        await self._submit(lambda: self._backend.delete(code))
        self._start_purge()

    async def renew(self, expiries: Mapping[str, float]) -> None:
        """Postpone the expiry of each room in `expiries`, unless it is already later."""
        items = list(expiries.items())
        for start in range(0, len(items), RENEWED_AT_ONCE):
            some = dict(items[start : start + RENEWED_AT_ONCE])
            await self._submit(partial(self._backend.renew, some))

    async def expire(self, now: float, spare: Collection[str] = ()) -> list[str]:
        """Delete one batch of expired rooms, and return their codes.

        Call this repeatedly until it returns an empty list. A parent room and its children are
        deleted together, and only if all of them have expired and none is in `spare`.
        """
        if codes := await self._submit_background(partial(self._backend.expire, now, list(spare))):
            self._start_purge()
        return codes

    async def expire_decks(self, now: float) -> None:
        """Delete the decks that have expired and that no room uses."""
        while await self._submit_background(lambda: self._backend.expire_deck(now)):
            self._start_purge()

    async def purge(self) -> None:
        """Purge the logs and marks of deleted rooms, and return when the purge has finished.

        Every deletion starts a purge in the background. It runs in short steps between writes.
        """
        await asyncio.shield(self._start_purge())

    async def vacuum(self, *, stopping: bool = False) -> None:
        """Shrink SQLite's file and remove leftover copies of deleted rows, if that is due.

        Call this only while nobody is connected. A visitor's read or write interrupts the VACUUM.
        """
        self._interrupt_vacuum.clear()
        if await self._submit_background(partial(self._backend.vacuum_due, stopping)):
            self._vacuuming = True
            try:
                interrupted = self._interrupt_vacuum.is_set
                await self._submit_background(partial(self._backend.vacuum, interrupted))
            finally:
                self._vacuuming = False

    async def hold(self, codes: Collection[str], until: float | None) -> None:
        """Renew the `Hold` on these rooms, or with None record that their work is finished."""
        if codes:
            await self._submit_background(partial(self._backend.hold, list(codes), until))

    async def adopt(self, now: float, until: float) -> list[str]:
        """Return the codes of the rooms whose `Hold` has run out, and hold them until `until`."""
        return await self._submit_background(partial(self._backend.adopt, now, until))

    async def read_clock(self) -> Reading:
        return await self._submit_background(self._backend.read_clock)

    async def save_clock(self, reading: Reading) -> None:
        """Store the clock's state, unless another node has stored a later count."""
        await self._submit_background(partial(self._backend.save_clock, reading))

    async def count(self) -> int:
        """Return the number of stored rooms."""
        return await self._submit_background(self._backend.count)

    async def close(self) -> None:
        """Finish the queued writes, purge and vacuum for a few seconds at most, and disconnect."""
        with suppress(TimeoutError, StoreError):
            async with asyncio.timeout(CLEANUP_TIMEOUT):
                if self._purge_task and not self._purge_task.done():
                    await self._purge_task
                await self.vacuum(stopping=True)
        self._interrupt_vacuum.set()
        await self._worker.close()

    def _submit(self, work: Append | Callable[[], T]) -> asyncio.Future[T]:
        """Queue a call that a user is waiting for, and interrupt any VACUUM that would delay it."""
        self._interrupt_vacuum.set()
        return self._worker.submit(work)

    def _start_purge(self) -> asyncio.Task[None]:
        self._deleted_since = True
        if self._purge_task is None or self._purge_task.done():
            self._purge_task = asyncio.create_task(self._purge())
            # Retrieve any exception so that asyncio does not log it. The next `purge` retries.
            self._purge_task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return self._purge_task

    async def _purge(self) -> None:
        while True:
            async with self._log_lock:
                began, self._deleted_since = monotonic(), False
                if not (
                    await self._submit_background(self._backend.purge_step) or self._deleted_since
                ):
                    return
            # Sleep for as long as the step took, so that games get at least half of the disk's
            # time.
            await asyncio.sleep(monotonic() - began)
