"""Share a series' games among processes.

The standard pools will not do: one hangs when a worker dies, and the other cannot end a
worker whose bot is stuck in a loop.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from types import ModuleType
from typing import Any, TypeAlias

import cloudpickle

from quickpaws.simulation.roster import SimulationError
from quickpaws.simulation.series import PlayedGame, Series, play

_Pipe: TypeAlias = Any  # Its class differs on Windows.
_Result: TypeAlias = PlayedGame | SimulationError

_BATCH = 25
_AHEAD = 4  # For each process, how many finished batches may wait for an earlier one.
_MOST_JOBS = 61  # Windows cannot wait on many more pipes.


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def outcomes(
    series: Series, games: int, *, jobs: int = 1, keep_records: bool = False
) -> Generator[PlayedGame, None, None]:
    """Yield the games' outcomes in order, holding only a few batches of them at a time.

    Close the generator to stop early, which ends its processes.
    """
    play_one = partial(_play_aside, series, keep_records)
    jobs = min(jobs, -(-games // _BATCH), _MOST_JOBS if sys.platform == "win32" else jobs)
    if jobs == 1:
        yield from map(play_one, range(1, games + 1))
        return
    with _workers(jobs, play_one) as pipes:
        try:
            for result in _in_order(pipes, games):
                if isinstance(result, SimulationError):
                    raise result
                yield result
        except (EOFError, OSError):
            raise SimulationError(
                f"a process died while playing {', '.join(series.names)}; "
                "a bot may have crashed Python or used up the memory"
            ) from None


def _play_aside(series: Series, keep_record: bool, number: int) -> PlayedGame:
    with redirect_stdout(sys.stderr):  # What a bot prints must not get into the results.
        return play(series, number, keep_record=keep_record)


def _in_order(pipes: list[_Pipe], games: int) -> Iterator[_Result]:
    """Hand out batches to whichever worker is free. A batch is known by its first game."""
    idle, unsent = list(pipes), 1
    busy: dict[_Pipe, int] = {}
    done: dict[int, list[_Result]] = {}
    for due in range(1, games + 1, _BATCH):
        while due not in done:
            while idle and unsent <= min(games, due + _AHEAD * _BATCH * len(pipes)):
                busy[pipe := idle.pop()] = unsent
                pipe.send(range(unsent, min(unsent + _BATCH, games + 1)))
                unsent += _BATCH
            # On Windows an endless wait would not hear Ctrl-C.
            ready: list[_Pipe] = wait(list(busy), timeout=0.2)
            for pipe in ready:
                done[busy.pop(pipe)] = pipe.recv()
                idle.append(pipe)
        yield from done.pop(due)


@contextmanager
def _workers(jobs: int, play_one: Callable[[int], PlayedGame]) -> Iterator[list[_Pipe]]:
    # Spawning is all that Windows has, and forking is unsafe beside the progress bar's thread.
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        task = cloudpickle.dumps(play_one)  # Unlike pickle, it can send a class from a notebook.
    except (pickle.PicklingError, TypeError) as error:
        raise SimulationError(f"a bot cannot be shared, so use one job: {error}") from None
    try:
        try:
            with _ctrl_c_put_off(), _main_hidden():
                for _ in range(jobs):
                    ours, theirs = context.Pipe()
                    pipes.append(ours)
                    with theirs:
                        worker = context.Process(target=_work, args=(theirs, task))
                        worker.start()
                    workers.append(worker)
        except OSError as error:
            raise SimulationError(f"{jobs} jobs cannot be started: {error.strerror}") from None
        yield pipes
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()
        for pipe in pipes:
            pipe.close()


@contextmanager
def _main_hidden() -> Iterator[None]:
    """Keep the processes that are started meanwhile from running the caller's script again."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Keep Ctrl-C until the end, and keep it from the processes that are started meanwhile."""
    if threading.current_thread() is not threading.main_thread():
        yield  # Only the main thread hears Ctrl-C, or may handle it.
        return
    pressed = []
    handler = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # Starting it later would lift the block.
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
        signal.signal(signal.SIGINT, handler)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _work(pipe: _Pipe, task: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for everyone.
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with redirect_stdout(sys.stderr):  # A bot's module may print as it is imported.
        play_one = pickle.loads(task)
    with suppress(EOFError, ConnectionError):
        while True:
            # An error follows the games before it, so that they count for any number of jobs.
            results: list[_Result] = []
            try:
                for number in pipe.recv():
                    results.append(play_one(number))
            except SimulationError as error:
                results.append(error)
            pipe.send(results)


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
