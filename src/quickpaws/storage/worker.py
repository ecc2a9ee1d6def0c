"""The thread that makes every call to a `Backend`, and commits queued appends in batches."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import SimpleQueue
from time import monotonic, sleep
from typing import Any, NamedTuple, TypeAlias, TypeVar

from quickpaws.storage import NotOwnerError, StoreError
from quickpaws.storage.backend import Append, Backend, UnreachableError

T = TypeVar("T")

# The least time between commits while the store is busy, in seconds. A commit costs far more than
# an append, so the pause lets several appends share one commit.
COMMIT_INTERVAL = 0.008
# Under heavy load the pause between commits grows. It is `INTERVAL_AN_APPEND` seconds for each
# append in the previous batch, but at most `LONGEST_INTERVAL` seconds.
INTERVAL_AN_APPEND, LONGEST_INTERVAL = 0.002, 0.025
LARGEST_BATCH = 500
# A busy database counts as healthy if it has completed a call within this many seconds.
HEALTHY_FOR = 0.5


class Call(NamedTuple):
    work: Append | Callable[[], Any]
    future: asyncio.Future[Any]


Reply: TypeAlias = tuple[asyncio.Future[Any], Any]  # A future, and its result or `StoreError`.


class Worker:
    """Runs database calls on its own thread, in the order in which they were submitted."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[Call] = SimpleQueue()
        self._closing: asyncio.Future[None] | None = None
        self._replied_at = -inf
        # Only the worker thread changes the attributes below.
        self._waiting: deque[Call] = deque()
        self._running = True
        self._last_code = ""
        self._next_commit = 0.0
        threading.Thread(target=self._run, name="quickpaws-store", daemon=True).start()

    @property
    def making_progress(self) -> bool:
        """Return whether calls are queued and the database completed one within `HEALTHY_FOR`."""
        busy = bool(self._waiting) or not self._queue.empty()
        return busy and monotonic() <= self._replied_at + HEALTHY_FOR

    async def close(self) -> None:
        if self._closing is None:
            self._closing = self.submit(self._stop)
        await asyncio.shield(self._closing)

    def submit(self, work: Append | Callable[[], T]) -> asyncio.Future[T]:
        future: asyncio.Future[T] = self._loop.create_future()
        if self._closing is None:
            self._queue.put(Call(work, future))
        else:
            future.set_exception(StoreError("The store is closed."))
        return future

    def _stop(self) -> None:
        self._running = False
        self._backend.close()

    def _run(self) -> None:
        while self._running:
            replies = self._step(self._next_call())
            unreachable = isinstance(replies[0][1], UnreachableError)
            self._replied_at = -inf if unreachable else monotonic()
            with suppress(RuntimeError):  # Raised if the event loop has closed.
                self._loop.call_soon_threadsafe(_resolve_futures, replies)

    def _next_call(self) -> Call:
        return self._waiting.popleft() if self._waiting else self._queue.get()

    def _drain_queue(self) -> None:
        for _ in range(self._queue.qsize()):
            self._waiting.append(self._queue.get())

    def _step(self, call: Call) -> list[Reply]:
        futures = [call.future]
        try:
            if not isinstance(call.work, Append):
                return [(call.future, call.work())]
            batch = self._next_batch(call.work, futures)
            stale = self._backend.write(batch)
            return [
                (future, _not_owner(append.code) if append.code in stale else None)
                for append, future in zip(batch, futures, strict=True)
            ]
        except Exception as cause:  # If this thread died, every later call would hang.
            error = cause if isinstance(cause, StoreError) else self._backend.to_store_error(cause)
        if isinstance(error, UnreachableError):
            self._drain_queue()
            while self._waiting and self._waiting[0].work != self._stop:
                futures.append(self._waiting.popleft().future)
        return [(future, type(error)(*error.args)) for future in futures]

    def _next_batch(self, first: Append, futures: list[asyncio.Future[Any]]) -> list[Append]:
        """Return a batch made of `first` and the appends queued after it.

        The future of each append taken from the queue is added to `futures`.
        """
        # Pause so that more appends can join the batch, unless only one room is writing. A room
        # waits for each append before making the next, so its appends never share a batch.
        if first.code != self._last_code and not self._waiting:
            pause = self._next_commit - monotonic()
            if pause > 0:
                sleep(pause)
        self._drain_queue()
        batch = {first.code: first}
        while self._waiting and len(batch) < LARGEST_BATCH:
            work, future = self._waiting[0]
            if not isinstance(work, Append) or work.code in batch:
                break
            self._waiting.popleft()
            batch[work.code] = work
            futures.append(future)
        interval = min(len(batch) * INTERVAL_AN_APPEND, LONGEST_INTERVAL)
        self._next_commit = monotonic() + max(COMMIT_INTERVAL, interval)
        self._last_code = first.code if len(batch) == 1 else ""
        return list(batch.values())


def _not_owner(code: str) -> NotOwnerError:
    return NotOwnerError(f"{code} has been taken over or deleted.")


def _resolve_futures(replies: list[Reply]) -> None:
    for future, value in replies:
        if future.cancelled():
            continue
        if isinstance(value, StoreError):
            future.set_exception(value)
        else:
            future.set_result(value)
