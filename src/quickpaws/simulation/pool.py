"""Share a series' games among processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout
from itertools import islice

from quickpaws.simulation.roster import SimulationError
from quickpaws.simulation.series import Outcome, Series, play

_BATCH = 25
_MOST_JOBS = 61  # Windows cannot wait on more processes.


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def outcomes(
    series: Series, games: int, *, jobs: int = 1, keep_records: bool = False
) -> Generator[Outcome, None, None]:
    """Yield the games' outcomes in order, holding only a few batches of them at a time.

    Close the generator to stop early, which ends its processes.
    """
    numbers = range(1, games + 1)
    jobs = min(jobs, -(-games // _BATCH), _MOST_JOBS)
    if jobs == 1:
        for number in numbers:
            yield _play(series, number, keep_records)
        return

    batches = (numbers[start : start + _BATCH] for start in range(0, games, _BATCH))
    others = set(multiprocessing.active_children())
    # Spawning is all that Windows has, and forking is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    waiting: deque[Future[list[Outcome | SimulationError]]] = deque()
    try:
        while True:
            with _interrupts_held():
                for batch in islice(batches, 4 * jobs - len(waiting)):
                    waiting.append(pool.submit(_play_batch, series, batch, keep_records))
            if not waiting:
                return
            while not wait([waiting[0]], timeout=0.2).done:
                pass  # On Windows an endless wait would not hear Ctrl-C.
            for result in waiting.popleft().result():
                if isinstance(result, SimulationError):
                    raise result
                yield result
    except BaseException as error:
        # Waiting would never end if a user's bot is stuck in a loop.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        if isinstance(error, BrokenProcessPool):
            raise SimulationError(
                f"a process died while playing {', '.join(series.bots)}; "
                "a bot may have crashed Python or used up the memory"
            ) from None
        raise
    finally:
        pool.shutdown()


def _play(series: Series, number: int, keep_record: bool) -> Outcome:
    with redirect_stdout(sys.stderr):  # What a bot prints must not get into the results.
        return play(series, number, keep_record=keep_record)


def _play_batch(
    series: Series, batch: range, keep_records: bool
) -> list[Outcome | SimulationError]:
    """Return an error after the games before it, so that they count for any number of jobs."""
    results: list[Outcome | SimulationError] = []
    try:
        for number in batch:
            results.append(_play(series, number, keep_records))
    except SimulationError as error:
        results.append(error)
    return results


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Put off Ctrl-C. A process started meanwhile inherits that, so it cannot die half made."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for everyone.
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
