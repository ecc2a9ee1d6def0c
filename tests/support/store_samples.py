"""Sample data for the storage tests, and a second process that writes to a store."""

import asyncio
import subprocess
import sys
from contextlib import contextmanager

from quickpaws.storage import Entry

LATER = 4_000_000_000.0

# The writer prints each number after committing it. Its loop is bounded in case a test leaks it.
WRITER = """
import asyncio, pathlib, sys
from quickpaws.storage import Entry
from quickpaws.storage import NotOwnerError
from quickpaws.storage.opening import open_store

async def main(data, database, padding):
    store = await open_store(pathlib.Path(data), database or None)
    await store.create("BUSY", "table", b"{}", expires=4e9)
    stored = await store.claim("BUSY")
    for number in range(len(stored.log), len(stored.log) + 5000):
        entry = Entry("action", b'{"n":%d}' % number)
        try:
            await store.append("BUSY", stored.epoch, b" " * int(padding), [entry], expires=4e9)
        except NotOwnerError:
            print("replaced", flush=True)
            stored = await store.claim("BUSY")
        else:
            print(number, flush=True)
    sys.stdin.read()

asyncio.run(main(*sys.argv[1:]))
"""


def entries(*numbers):
    return [Entry("action", b'{"n":%d}' % number) for number in numbers]


async def new_table(store, code, *numbers, kind="table", parent=None, expires=LATER):
    assert await store.create(code, kind, b"{}", expires=expires, parent=parent)
    if numbers:
        await store.append(code, 0, None, entries(*numbers), expires=expires)


async def started(coroutine):
    """Return a task for `coroutine`, which has run up to its first suspension."""
    task = asyncio.create_task(coroutine)
    await asyncio.sleep(0)  # noqa: TID251  # One turn of the event loop, with no delay.
    return task


async def expire_all(store, now):
    codes = []
    while some := await store.expire(now):
        codes += some
    return sorted(codes)


@contextmanager
def files_limited_to(size):
    import resource  # Windows has no such module, but must be able to collect the tests.

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def writer(data, database="", *, padding=0):
    """Run a process that appends 0, 1, 2... to the code BUSY and prints each. Kill it on exit."""
    command = [sys.executable, "-c", WRITER, data, database, str(padding)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()
