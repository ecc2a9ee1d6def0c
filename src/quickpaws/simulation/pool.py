"""Play a series of simulated games in worker processes, and yield the results in order."""

import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, redirect_stdout
from multiprocessing import Pipe, connection, resource_tracker
from typing import Any

import cloudpickle
from loky import BrokenProcessPool, ProcessPoolExecutor

from quickpaws.simulation.bot_specs import SimulationError
from quickpaws.simulation.series import PlayedGame, Series, play

_BATCH_SIZE = 25
# The maximum number of batches queued for each worker process. The limit keeps unread results from
# filling the memory.
_BATCHES_PER_JOB = 4

_worker_series: Series  # Set only in a worker process, by `_start_worker`.


def outcomes(
    series: Series, games: int, *, jobs: int = 1, keep_records: bool = False
) -> Generator[PlayedGame, None, None]:
    """Yield the games' outcomes in order. Closing the generator kills its worker processes."""
    numbers = range(1, games + 1)
    jobs = min(jobs, len(numbers[::_BATCH_SIZE]))
    if jobs == 1:
        yield from (_play_quietly(series, number, keep_records) for number in numbers)
        return
    pending: deque[Future[list[PlayedGame | SimulationError]]] = deque()
    with _executor(series, jobs) as executor:
        for start in range(0, games, _BATCH_SIZE):
            batch = numbers[start : start + _BATCH_SIZE]
            with _sigint_blocked():  # The first `submit` starts the workers.
                pending.append(executor.submit(_play_batch, batch, keep_records))
            if len(pending) == jobs * _BATCHES_PER_JOB:
                yield from _results(pending.popleft())
        for future in pending:
            yield from _results(future)


def _results(future: Future[list[PlayedGame | SimulationError]]) -> Iterator[PlayedGame]:
    while not future.done():
        wait([future], timeout=0.2)  # On Windows, Ctrl+C cannot interrupt a wait with no timeout.
    for result in future.result():
        if isinstance(result, SimulationError):
            raise result
        yield result


@contextmanager
def _executor(series: Series, jobs: int) -> Iterator[ProcessPoolExecutor]:
    try:
        # Pickled once, not with each batch, because a bot's class may hold a large model.
        pickled = cloudpickle.dumps(series)
    except (pickle.PicklingError, TypeError) as error:
        raise SimulationError(f"a bot cannot be shared, so use one job: {error}") from None
    try:
        reader, writer = Pipe(duplex=False)
        executor = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(pickled, reader))
        with reader, writer:
            try:
                yield executor
            finally:
                executor.shutdown(kill_workers=True)  # A bot may be stuck in a loop.
    except OSError as error:
        raise SimulationError(f"{jobs} jobs cannot be started: {error.strerror}") from None
    except BrokenProcessPool:
        raise SimulationError(
            f"a process died while playing {', '.join(series.names)}; "
            "a bot may have crashed Python or used up the memory"
        ) from None


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """Block SIGINT, so that Ctrl+C prints no traceback from a worker that is still starting."""
    if sys.platform == "win32":
        yield
        return
    # Start the resource tracker process before blocking SIGINT, because starting it unblocks
    # SIGINT.
    resource_tracker.ensure_running()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _start_worker(pickled_series: bytes, parent_pipe: Any) -> None:
    def exit_with_parent() -> None:
        connection.wait([parent_pipe])  # Nothing is sent: this returns when the pipe closes.
        os._exit(1)

    global _worker_series
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Only the parent process handles Ctrl+C.
    threading.Thread(target=exit_with_parent, daemon=True).start()
    with redirect_stdout(sys.stderr):  # A bot's module may print as it is imported.
        _worker_series = pickle.loads(pickled_series)


def _play_batch(numbers: range, keep_records: bool) -> list[PlayedGame | SimulationError]:
    """Play the games with these numbers, and stop at the first that fails.

    A failure is appended to the results instead of raised, so that the earlier results are kept.
    """
    results: list[PlayedGame | SimulationError] = []
    try:
        for number in numbers:
            results.append(_play_quietly(_worker_series, number, keep_records))
    except SimulationError as error:
        results.append(error)
    return results


def _play_quietly(series: Series, number: int, keep_record: bool) -> PlayedGame:
    with redirect_stdout(sys.stderr):  # Keeps a bot's prints out of the command's results.
        return play(series, number, keep_record=keep_record)
