"""What is deleted leaves nothing in SQLite's files, and wiping it harms nothing else."""

import asyncio
import random
import re
import sqlite3
from contextlib import closing

import pytest

from quickpaws.storage import AddMarks, DropLog, Entry, ErasePupil, SkillMarks
from quickpaws.storage.backend import Append
from quickpaws.storage.sqlite import scrub as sqlite_scrub
from quickpaws.storage.sqlite.backend import Sqlite
from quickpaws.storage.sqlite.folder import DATABASE
from tests.support.store_samples import LATER, new_table

CODES = [f"Secret{number:03}" for number in range(120)]


def readable(data):
    everything = b"".join(file.read_bytes() for file in data.glob(f"{DATABASE}*"))
    return {found.decode() for found in re.findall(rb"Secret\d{3}", everything)}


def play(backend, rng, rooms):
    """Setups that change size, and later the deletions, make SQLite move rows between pages."""

    def secret(code):
        return code.encode() * rng.randrange(1, 60)

    batch = []
    for code, (_, log) in rooms.items():
        marks = AddMarks([SkillMarks(rng.randrange(3), 0, code * rng.randrange(1, 9), 1, 0)])
        batch.append(Append(code, 0, secret(code), (Entry("a", secret(code)),), LATER, (marks,)))
        rooms[code] = batch[-1].setup, [*log, *batch[-1].log]
    backend.write(batch)


def fill_and_delete(backend, rng):
    rooms = dict.fromkeys(CODES, (b"", []))
    for code in CODES:
        backend.create(code, "class", b"", LATER, None)
    for _ in range(10):
        play(backend, rng, rooms)
    for code in rng.sample(CODES, 60):
        backend.delete(code)
        del rooms[code]
    return rooms


@pytest.fixture
def backend(data):
    with closing(Sqlite(data)) as backend:
        backend._db.execute("PRAGMA synchronous = OFF")
        yield backend


@pytest.mark.parametrize("seed", range(2))
def test_wiping_between_writes_leaves_all_that_lives_and_nothing_else(
    backend, data, monkeypatch, seed
):
    monkeypatch.setattr(sqlite_scrub, "_CHUNK", 4 * 4096)
    monkeypatch.setattr(sqlite_scrub, "SLICE", 0)
    rng = random.Random(seed)
    rooms, rounds = fill_and_delete(backend, rng), 40
    gone = set(CODES) - rooms.keys()

    while backend.tidy():
        if rounds := max(rounds - 1, 0):
            play(backend, rng, rooms)

    assert readable(data) & gone == set()
    assert {code: backend.read(code, None).stored[2:] for code in rooms} == rooms
    assert backend._db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_page_that_is_written_behind_the_scrubber_is_wiped_again(backend, data, monkeypatch):
    monkeypatch.setattr(sqlite_scrub, "_CHUNK", 100 * 4096)
    monkeypatch.setattr(sqlite_scrub, "SLICE", 0)
    rng = random.Random(0)
    rooms = fill_and_delete(backend, rng)
    scrubber = sqlite_scrub.Scrubber(backend._db, data / DATABASE, backend._trash._descriptor)

    assert not scrubber.step()
    play(backend, rng, rooms)
    while not scrubber.step():
        pass

    size = (data / DATABASE).stat().st_size
    assert not scrubber._wipe(0, size, sqlite_scrub._HEADER_SIZES)


def test_deleting_the_rows_alone_would_leave_copies(backend, data, monkeypatch):
    monkeypatch.setattr(sqlite_scrub.Scrubber, "_wipe", lambda *_: False)
    rooms = fill_and_delete(backend, random.Random(0))

    while backend.tidy():
        pass

    assert readable(data) > rooms.keys()


@pytest.mark.parametrize("stop", ["before it began", "among the rows", "while wiping"])
async def test_the_work_goes_on_after_a_kill(backend, opened, data, tmp_path, monkeypatch, stop):
    rooms = fill_and_delete(backend, random.Random(0))
    with monkeypatch.context() as patch:
        patch.setattr(sqlite_scrub, "_CHUNK", 4096)
        patch.setattr(sqlite_scrub, "SLICE", 0)
        if stop == "among the rows":
            backend.tidy()
        while stop == "while wiping" and not backend._trash._scrubber:
            backend.tidy()
    killed = tmp_path / "killed"
    killed.mkdir()
    for file in data.glob(f"{DATABASE}*"):
        (killed / file.name).write_bytes(file.read_bytes())
    assert readable(killed) > rooms.keys()

    await (await opened(data=killed)).tidy()

    assert readable(killed) == rooms.keys()


async def test_a_backup_under_way_puts_wiping_off_and_holds_up_nothing(opened, data):
    store = await opened()
    await new_table(store, CODES[0])
    with closing(sqlite3.connect(data / DATABASE)) as backup:
        backup.execute("BEGIN").execute("SELECT * FROM codes").fetchall()

        await store.delete(CODES[0])
        await store.tidy()
        await new_table(store, "A", 1)

        assert backup.execute("SELECT code FROM codes").fetchall() == [(CODES[0],)]
    await store.tidy()

    assert readable(data) == set()


async def test_a_pupil_a_log_and_a_deck_are_wiped_too_without_being_asked(opened, data):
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
        await asyncio.wait([store._tidying])
        assert secret not in readable(data)
    assert readable(data) == {CODES[0]}
