"""Each released format opens whole, in either database."""

import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest

from quickpaws.storage import Entry, Stored
from quickpaws.storage.changes import ALL_LESSONS, AddMarks, SkillMarks
from quickpaws.storage.clock import Reading, Upgrade
from quickpaws.storage.opening import copy_to_postgres, open_store
from quickpaws.storage.postgres import schema
from quickpaws.storage.postgres.backend import Postgres
from quickpaws.storage.sqlite.folder import DATABASE
from tests.support.release.server import RELEASED
from tests.support.release.storage import FILES, FORMATS, MARKS
from tests.support.store_samples import entries, expire_all

UPGRADE = Upgrade(date=5000, table=6000, school_class=7000, deck=5500)


def rooms_in(file):
    """Yield the fixture's rooms by reading it directly, without the storage package."""
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as db:
        lines = {line: rest for line, *rest in db.execute("SELECT * FROM log")}
        rooms = db.execute("SELECT * FROM codes JOIN setups USING (id) ORDER BY id").fetchall()
    for _, code, kind, parent, epoch, expires, last, setup in rooms:
        log = []
        while last:
            last, *entry = lines[last]
            log.insert(0, Entry(*entry))
        yield code, parent, expires, Stored(kind, epoch, setup, log)


@pytest.fixture(params=[("0.1.0", 1), ("0.2.0", 2)], ids=lambda param: param[0])
def released(request, data, database, monkeypatch):
    """Fill the database as a release left it, in mid-lesson. Return the format and the rooms."""
    release, version = request.param
    rooms = list(rooms_in(RELEASED / release / DATABASE))
    if not database:
        data.mkdir()
        shutil.copyfile(RELEASED / release / DATABASE, data / DATABASE)
        return version, rooms
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:version])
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
    return version, rooms


async def test_a_release_opens_whole_and_each_room_gets_a_full_period(released, data, database):
    version, rooms = released
    [(school, epoch)] = [(c, s.epoch) for c, _, _, s in rooms if s.kind == "class"]
    await (await open_store(data, database, UPGRADE)).close()
    store = await open_store(data, database, Upgrade(1, 2, 3, 4))  # The periods are given once.
    try:
        assert [await store.read(code) for code, *_ in rooms] == [s for *_, s in rooms]
        assert await store.read_clock() == Reading(5000, 5000)
        # Release 0.1.0 had no lessons.
        assert await store.adopt(5000, 5100) == [school] * (version == 2)

        assert await store.expire(5999) == []
        await expire_all(store, 6999)
        assert await store.count() == 1 + len(await store.children(school)) == 2
        added = [mark._replace(lesson=mark.lesson + 1) for mark in MARKS]
        await store.append(school, epoch, None, [], [AddMarks(added)], expires=0)
        assert await store.marks(school, [1, 2]) == added
        assert school in await store.expire(7000)
    finally:
        await store.close()


@pytest.mark.parametrize("file", sorted(FORMATS.iterdir()), ids=lambda file: file.stem)
async def test_a_format_opens_whole_and_is_copied_whole(opened, data, database, file):
    data.mkdir()
    shutil.copyfile(file, data / DATABASE)
    if database:
        copy_to_postgres(data, database, UPGRADE)
    store = await opened(database)

    await store.expire_decks(6000)
    await store.purge()

    assert (await store.read("C-1")).log == entries(1, 2)
    total = SkillMarks(ALL_LESSONS, 3, "legs", 6, 1, (900, 1200, 700))
    assert await store.marks("C", [ALL_LESSONS, 0, 1]) == [total, *MARKS]
    assert {name: await store.deck_file("verbs", name) for name in FILES} == FILES
    assert await store.count() == 2
    if not database:
        assert b"987654321" in file.read_bytes()
        assert b"987654321" not in (data / DATABASE).read_bytes()
