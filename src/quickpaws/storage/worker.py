"""The one thread that uses a database. It gathers appends into batches."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import SimpleQueue
from time import monotonic, sleep
from typing import Any, NamedTuple, TypeAlias, TypeVar

from quickpaws.storage.backend import Append, Backend, UnreachableError
from quickpaws.storage.store import NotOwnerError, StoreError

T = TypeVar("T")

# A commit costs far more than an append, so a busy store leaves this many seconds between them.
COMMIT_INTERVAL = 0.008
# With hundreds of tables, it leaves this much for each append of the last batch, up to a limit.
INTERVAL_AN_APPEND, LONGEST_INTERVAL = 0.002, 0.025
LARGEST_BATCH = 500
FRESH_FOR = 0.5  # Seconds after its last answer for which a busy database counts as alive.


class Job(NamedTuple):
    work: Append | Callable[[], Any]
    future: asyncio.Future[Any]


Reply: TypeAlias = tuple[asyncio.Future[Any], Any]  # The value is a result or a StoreError.


class Worker:
    """Does jobs in the order in which they were submitted."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._loop = asyncio.get_running_loop()
        self._inbox: SimpleQueue[Job] = SimpleQueue()
        self._closing: asyncio.Future[None] | None = None
        self._answered_at = -inf
        # Only the thread changes these.
        self._waiting: deque[Job] = deque()
        self._running = True
        self._last_code = ""
        self._next_commit = 0.0
        threading.Thread(target=self._run, name="quickpaws-store", daemon=True).start()

    @property
    def making_headway(self) -> bool:
        """Whether jobs are waiting, and the database has just answered one."""
        busy = bool(self._waiting) or not self._inbox.empty()
        return busy and monotonic() <= self._answered_at + FRESH_FOR

    async def close(self) -> None:
        if self._closing is None:
            self._closing = self.submit(self._stop)
        await asyncio.shield(self._closing)

    def submit(self, work: Append | Callable[[], T]) -> asyncio.Future[T]:
        future: asyncio.Future[T] = self._loop.create_future()
        if self._closing is None:
            self._inbox.put(Job(work, future))
        else:
            future.set_exception(StoreError("The store is closed."))
        return future

    def _stop(self) -> None:
        self._running = False
        self._backend.close()

    def _run(self) -> None:
        while self._running:
            replies = self._step(self._next_job())
            away = isinstance(replies[0][1], UnreachableError)
            self._answered_at = -inf if away else monotonic()
            with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
                self._loop.call_soon_threadsafe(_settle, replies)

    def _next_job(self) -> Job:
        return self._waiting.popleft() if self._waiting else self._inbox.get()

    def _collect(self) -> None:
        for _ in range(self._inbox.qsize()):
            self._waiting.append(self._inbox.get())

    def _step(self, job: Job) -> list[Reply]:
        futures = [job.future]
        try:
            if not isinstance(job.work, Append):
                return [(job.future, job.work())]
            batch = self._gather(job.work, futures)
            stale = self._backend.write(batch)
            return [
                (future, _not_owner(append.code) if append.code in stale else None)
                for append, future in zip(batch, futures, strict=True)
            ]
        except Exception as cause:  # The thread must live, or every later call would hang.
            error = cause if isinstance(cause, StoreError) else self._backend.to_store_error(cause)
        if isinstance(error, UnreachableError):
            self._collect()
            while self._waiting and self._waiting[0].work != self._stop:
                futures.append(self._waiting.popleft().future)
        return [(future, type(error)(*error.args)) for future in futures]

    def _gather(self, first: Append, futures: list[asyncio.Future[Any]]) -> list[Append]:
        """Return `first` and the appends that follow it, adding their futures to `futures`."""
        # A lone table waits for each of its appends, so nothing could join its batch.
        if first.code != self._last_code and not self._waiting:
            pause = self._next_commit - monotonic()
            if pause > 0:
                sleep(pause)
        self._collect()
        batch = {first.code: first}
        while self._waiting and len(batch) < LARGEST_BATCH:
            work, future = self._waiting[0]
            if not isinstance(work, Append) or work.code in batch:
                break
            self._waiting.popleft()
            batch[work.code] = work
            futures.append(future)
        crowded = min(len(batch) * INTERVAL_AN_APPEND, LONGEST_INTERVAL)
        self._next_commit = monotonic() + max(COMMIT_INTERVAL, crowded)
        self._last_code = first.code if len(batch) == 1 else ""
        return list(batch.values())


def _not_owner(code: str) -> NotOwnerError:
    return NotOwnerError(f"{code} has been taken over or deleted.")


def _settle(replies: list[Reply]) -> None:
    for future, value in replies:
        if future.cancelled():
            continue
        if isinstance(value, StoreError):
            future.set_exception(value)
        else:
            future.set_result(value)
