"""Each released format opens whole, in either database."""

import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest

from quickpaws.storage import Entry, Stored
from quickpaws.storage.changes import ALL_LESSONS, AddMarks, SkillMarks
from quickpaws.storage.opening import copy_to_postgres, open_store
from quickpaws.storage.postgres import schema
from quickpaws.storage.postgres.backend import Postgres
from quickpaws.storage.sqlite.folder import DATABASE
from tests.support.release.server import RELEASED
from tests.support.release.storage import FILES, FORMAT_2, MARKS
from tests.support.store_samples import entries, expire_all

FORMAT_1 = RELEASED / "0.1.0" / DATABASE


def rooms_of_format_1():
    """Yield the fixture's rooms by reading it directly, without the storage package."""
    with closing(sqlite3.connect(f"{FORMAT_1.as_uri()}?immutable=1", uri=True)) as db:
        lines = {line: rest for line, *rest in db.execute("SELECT * FROM log")}
        rooms = db.execute("SELECT * FROM codes JOIN setups USING (id) ORDER BY id").fetchall()
    for _, code, kind, parent, epoch, expires, last, setup in rooms:
        log = []
        while last:
            last, *entry = lines[last]
            log.insert(0, Entry(*entry))
        yield code, parent, expires, Stored(kind, epoch, setup, log)


@pytest.fixture
def format_1(data, database, monkeypatch):
    rooms = list(rooms_of_format_1())
    if not database:
        data.mkdir()
        shutil.copyfile(FORMAT_1, data / DATABASE)
        return rooms
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        Postgres(database).close()
    with psycopg.connect(database) as db:
        for code, parent, expires, (kind, epoch, setup, log) in rooms:
            (room,) = db.execute(
                "INSERT INTO quickpaws_codes (code, parent, expires, kind, epoch, setup, length) "
                "VALUES (%s, %s, %s, %s, %s, %s, %s) RETURNING id",
                (code, parent, expires, kind, epoch, setup, len(log)),
            ).fetchone()
            rows = [(room, line, *entry) for line, entry in enumerate(log, 1)]
            db.cursor().executemany("INSERT INTO quickpaws_log VALUES (%s, %s, %s, %s)", rows)
    return rooms


async def test_format_1_opens_whole_and_its_class_gets_the_longer_time(format_1, data, database):
    [(school, due, epoch)] = [(c, e, s.epoch) for c, _, e, s in format_1 if s.kind == "class"]
    for _ in range(2):  # The time is added once.
        await (await open_store(data, database, class_extension=1000)).close()
    store = await open_store(data, database)
    try:
        assert [await store.read(code) for code, *_ in format_1] == [s for *_, s in format_1]
        assert await store.note("calendar") == due

        await expire_all(store, due + 999)
        assert await store.count() == 1 + len(await store.children(school)) == 2
        await store.append(school, epoch, None, [], [AddMarks(MARKS)], expires=due + 1000)
        assert await store.marks(school, [0, 1]) == MARKS
        assert school in await store.expire(due + 1000)
    finally:
        await store.close()


async def test_format_2_opens_whole_and_is_copied_whole(opened, data, database):
    data.mkdir()
    shutil.copyfile(FORMAT_2, data / DATABASE)
    if database:
        copy_to_postgres(data, database, 0)
    store = await opened(database)

    await store.expire_decks(1)
    await store.purge()

    assert (await store.read("C-1")).log == entries(1, 2)
    total = SkillMarks(ALL_LESSONS, 3, "legs", 6, 1, (900, 1200, 700))
    assert await store.marks("C", [ALL_LESSONS, 0, 1]) == [total, *MARKS]
    assert {name: await store.deck_file("verbs", name) for name in FILES} == FILES
    assert await store.count() == 2
    if not database:
        assert b"987654321" in FORMAT_2.read_bytes()
        assert b"987654321" not in (data / DATABASE).read_bytes()
