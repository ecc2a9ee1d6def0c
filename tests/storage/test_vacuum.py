"""Deleted rows leave SQLite's files, the file shrinks, and the VACUUM harms nothing else."""

import asyncio
import random
import re
import shutil
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from quickpaws.storage import DiskFullError, Entry
from quickpaws.storage.backend import Append
from quickpaws.storage.changes import AddMarks, DropLog, ErasePupil, SkillMarks
from quickpaws.storage.sqlite import vacuum
from quickpaws.storage.sqlite.backend import Sqlite
from quickpaws.storage.sqlite.folder import DATABASE
from quickpaws.storage.store import Store
from tests.support.store_samples import LATER, entries, files_limited_to, new_table

CODES = [f"Secret{number:03}" for number in range(120)]


def readable(data):
    everything = b"".join(file.read_bytes() for file in data.glob(f"{DATABASE}*"))
    return {found.decode() for found in re.findall(rb"Secret\d{3}", everything)}


def size(data, suffix=""):
    return (data / f"{DATABASE}{suffix}").stat().st_size


def play(backend, rng, rooms):
    """Write setups of changing sizes, which makes SQLite move rows between pages."""

    def secret(code):
        return code.encode() * rng.randrange(1, 60)

    batch = []
    for code, (_, log) in rooms.items():
        marks = AddMarks([SkillMarks(rng.randrange(3), 0, code * rng.randrange(1, 9), 1, 0)])
        batch.append(Append(code, 0, secret(code), (Entry("a", secret(code)),), LATER, (marks,)))
        rooms[code] = batch[-1].setup, [*log, *batch[-1].log]
    backend.write(batch)


def purge(backend):
    while backend.purge_step():
        pass


@pytest.fixture(autouse=True)
def insecure_by_default(monkeypatch):
    """Use SQLite's own default for `secure_delete`. Debian's build, among others, changes it."""
    connect = sqlite3.connect

    def connect_insecurely(*arguments, **keywords):
        db = connect(*arguments, **keywords)
        db.execute("PRAGMA secure_delete = OFF")
        return db

    monkeypatch.setattr(sqlite3, "connect", connect_insecurely)


@pytest.fixture
def backend(data):
    with closing(Sqlite(data)) as backend:
        backend._db.execute("PRAGMA synchronous = OFF")
        yield backend


@pytest.fixture
def rooms(backend):
    """Fill 120 classes and delete half. Return the setup and log of each that is left."""
    rng, rooms = random.Random(0), dict.fromkeys(CODES, (b"", []))
    for code in CODES:
        backend.create(code, "class", b"", LATER, None)
    for _ in range(10):
        play(backend, rng, rooms)
    for code in rng.sample(CODES, 60):
        backend.delete(code)
        del rooms[code]
    return rooms


@pytest.fixture
async def store(backend, rooms):
    """A store whose deleted rows are purged, and whose VACUUM is due."""
    store = Store(backend)
    await store.purge()
    yield store
    await store.close()


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(vacuum, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def paused(backend, monkeypatch):
    """Pause each VACUUM part of the way through its copy, until `resume` is set."""
    paused, run = (
        SimpleNamespace(reached=threading.Event(), resume=threading.Event()),
        backend.vacuum,
    )

    def run_and_pause(interrupted):
        steps = iter(range(10))

        def progress():
            if next(steps, None) is None:
                paused.reached.set()
                paused.resume.wait(60)
            return interrupted()

        run(progress)

    async def start(store):
        task = asyncio.create_task(store.vacuum())
        assert await asyncio.to_thread(paused.reached.wait, 30)
        return task

    paused.start = start
    monkeypatch.setattr(backend, "vacuum", run_and_pause)
    return paused


async def test_a_purge_leaves_a_few_copies_and_vacuum_leaves_only_what_lives(
    store, backend, rooms, data
):
    before = size(data)
    assert size(data, "-wal") == 0
    assert readable(data) > rooms.keys()

    await store.vacuum()

    assert readable(data) == rooms.keys()
    assert size(data) < 0.6 * before
    assert {code: (await store.read(code))[2:] for code in rooms} == rooms
    assert backend._db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    await new_table(store, "A", 1)


@pytest.mark.parametrize("stop", ["before the purge", "during it", "after it", "after the copy"])
async def test_the_work_resumes_after_a_kill(backend, rooms, opened, data, tmp_path, stop):
    if stop == "during it":
        backend.purge_step()
    elif stop != "before the purge":
        purge(backend)
    if stop == "after the copy":
        assert backend._vacuum._rewrite(lambda: False)
    killed = shutil.copytree(data, tmp_path / "Zoë's copy")
    assert readable(killed) > rooms.keys()

    store = await opened(data=killed)
    await store.purge()
    await store.vacuum()

    assert readable(killed) == rooms.keys()


async def test_a_clean_stop_purges_and_vacuums(backend, rooms, data):
    store = Store(backend)
    await store.delete(rooms.popitem()[0])

    await store.close()

    assert readable(data) == rooms.keys()


def test_no_vacuum_is_due_unless_something_was_deleted(backend):
    backend.create("A", "table", b"{}", LATER, None)
    backend.delete("NONE")
    backend.expire(0, [])
    purge(backend)

    assert not backend.vacuum_due(stopping=True)


@pytest.mark.parametrize("then", ["time passes", "class deleted", "class expired", "pupil erased"])
async def test_after_a_vacuum_an_expired_table_waits_but_a_class_or_a_pupil_does_not(
    clock, store, backend, rooms, data, then
):
    await store.vacuum()
    assert not backend.vacuum_due(stopping=True)
    await new_table(store, "A", expires=1)
    assert await store.expire(1) == ["A"]
    await store.purge()
    assert backend.vacuum_due(stopping=True) and not backend.vacuum_due(stopping=False)

    school = min(rooms)
    if then == "time passes":
        clock.now += vacuum.COOLDOWN_A_MEGABYTE * size(data) / 10**6
    elif then == "class deleted":
        await store.delete(school)
    elif then == "class expired":
        await store.expire(LATER)
    else:
        await store.append(school, 0, None, [], [ErasePupil(0)], expires=LATER)
    await store.purge()

    assert backend.vacuum_due(stopping=False)


async def test_a_write_interrupts_a_vacuum_which_is_retried_later(
    clock, store, paused, rooms, data
):
    before, task = size(data), await paused.start(store)

    write = store.append(min(rooms), 0, None, entries(1), expires=LATER)
    clock.now += 1
    paused.resume.set()
    await asyncio.gather(task, write)
    await store.vacuum()
    assert size(data) == before

    clock.now += vacuum.RETRY_FACTOR
    await store.vacuum()
    assert readable(data) == rooms.keys()


async def test_health_checks_and_sweeps_do_not_interrupt_a_vacuum(store, paused, rooms, data):
    task = await paused.start(store)

    async def sweep_and_resume():
        await store.ping()
        paused.resume.set()

    # `gather` starts these in order, so the other calls are queued before the VACUUM resumes.
    sweep = store.count(), store.read_clock(), store.expire(0), store.expire_decks(0)
    await asyncio.wait_for(asyncio.gather(task, *sweep, sweep_and_resume()), 30)

    assert readable(data) == rooms.keys()


@pytest.mark.parametrize("begins", ["before the deletion", "before the vacuum"])
async def test_a_backup_postpones_the_vacuum_and_blocks_nothing(clock, opened, data, begins):
    store = await opened()
    await new_table(store, CODES[0], *range(5000))
    with closing(sqlite3.connect(data / DATABASE)) as backup:
        if begins == "before the deletion":
            backup.execute("BEGIN").execute("SELECT * FROM codes").fetchall()
        await store.delete(CODES[0])
        await store.purge()
        if begins == "before the vacuum":
            backup.execute("BEGIN").execute("SELECT * FROM codes").fetchall()
        seen = backup.execute("SELECT code FROM codes").fetchall()

        await store.vacuum()
        await new_table(store, "A", 1)

        assert backup.execute("SELECT code FROM codes").fetchall() == seen
        assert store._backend.vacuum_due(stopping=False)
    await store.vacuum()

    assert readable(data) == set()
    assert size(data) < 100_000


@pytest.mark.parametrize("limit", ["free space", "quota"])
@pytest.mark.posix
async def test_without_disk_space_a_vacuum_fails_harmlessly_and_succeeds_later(
    clock, store, rooms, data, monkeypatch, limit
):
    with pytest.raises(DiskFullError):
        if limit == "quota":
            with files_limited_to(100_000):
                await store.vacuum()
        else:
            with monkeypatch.context() as patch:
                patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=size(data)))
                await store.vacuum()
    assert size(data, "-wal") == 0
    await new_table(store, "A", 1)

    await store.vacuum()

    assert readable(data) == rooms.keys()


async def test_a_pupil_a_log_and_a_deck_are_purged_without_being_asked(opened, data):
    store = await opened()
    await new_table(store, "C", kind="class")
    marks = AddMarks([SkillMarks(0, pupil, CODES[pupil], 1, 0) for pupil in (0, 1)])
    await store.append("C", 0, None, [Entry("a", CODES[2].encode())], [marks], expires=LATER)
    await store.put_deck("faces", {"1.png": CODES[3].encode() * 9999}, expires=5)

    deletions = {
        CODES[1]: lambda: store.append("C", 0, None, [], [ErasePupil(1)], expires=LATER),
        CODES[2]: lambda: store.append("C", 0, None, [], [DropLog()], expires=LATER),
        CODES[3]: lambda: store.expire_decks(5),
    }
    for secret, delete in deletions.items():
        assert secret in readable(data)
        await delete()
        await store._purge_task
        assert secret not in readable(data)
        assert store._backend.vacuum_due(stopping=True)
        await store.vacuum(stopping=True)
    assert readable(data) == {CODES[0]}
