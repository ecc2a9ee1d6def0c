"""Migrations of either database are atomic, despite failures, kills and concurrent starts."""

import asyncio
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest

from quickpaws.storage import StoreError
from quickpaws.storage.postgres import schema as postgres_schema
from quickpaws.storage.sqlite import schema as sqlite_schema
from tests.support.store_samples import entries, new_table
from tools.harness.waiting import eventually

LATEST = len(sqlite_schema.MIGRATIONS)
CHANGE = "CREATE TABLE extra (n integer); INSERT INTO extra VALUES (1);"

# A later release, whose migration makes its change and then blocks until it is killed or unblocked.
UPGRADER = """
import asyncio, pathlib, sqlite3, sys
from quickpaws.storage.postgres import schema as postgres_schema
from quickpaws.storage.sqlite import schema as sqlite_schema
from quickpaws.storage.opening import open_store

data, database, change = sys.argv[1:]
connect = sqlite3.connect

def connect_and_stall(*args, **more):
    db = connect(*args, **more)
    db.create_function("stall", 0, lambda: print("halfway", flush=True) or sys.stdin.read())
    return db

sqlite3.connect = connect_and_stall
# With so small a cache, the unfinished change reaches the disk.
spill = "PRAGMA cache_size = 1; UPDATE log SET body = zeroblob(99999);"
sqlite_schema.MIGRATIONS.append(change + spill + "SELECT stall();")
postgres_schema.MIGRATIONS.append(change + "PERFORM pg_advisory_xact_lock(7);")
asyncio.run(open_store(pathlib.Path(data), database or None))
"""


@pytest.fixture
def add_step():
    released = {schema: schema.MIGRATIONS[:] for schema in (sqlite_schema, postgres_schema)}

    def add(step):
        for schema, steps in released.items():
            schema.MIGRATIONS[:] = [*steps, step]

    yield add
    for schema, steps in released.items():
        schema.MIGRATIONS[:] = steps


@pytest.fixture
async def filled(store):
    await new_table(store, "A", 1, 2)
    await store.close()


def upgrader(data, database=""):
    command = [sys.executable, "-c", UPGRADER, data, database, CHANGE]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_both_databases_have_the_same_number():
    assert len(postgres_schema.MIGRATIONS) == LATEST


async def test_a_step_runs_once_and_older_releases_are_then_refused(
    filled, opened, database, add_step, sql
):
    add_step(CHANGE)
    for _ in range(2):
        await (await opened(database)).close()
    assert sql("SELECT * FROM extra") == [(1,)]

    for schema in (sqlite_schema, postgres_schema):
        schema.MIGRATIONS.pop()
    cause = rf"newer Quickpaws \(schema {LATEST + 1}; this one knows {LATEST}\)\. Upgrade"
    with pytest.raises(StoreError, match=cause):
        await opened(database)


async def test_a_step_that_fails_leaves_nothing_behind(filled, opened, database, add_step, sql):
    add_step(CHANGE + "INSERT INTO nowhere VALUES (1);")
    with pytest.raises(StoreError, match="nowhere"):
        await opened(database)

    add_step(CHANGE)

    assert (await (await opened(database)).read("A")).log == entries(1, 2)
    assert sql("SELECT * FROM extra") == [(1,)]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_server_killed_in_mid_step_leaves_the_old_schema(filled, opened, data, add_step):
    with upgrader(data) as process:
        assert process.stdout.readline() == "halfway\n"
        with pytest.raises(StoreError, match="Another Quickpaws is using"):
            await opened()
        process.kill()
    assert (data / "quickpaws.sqlite3-wal").stat().st_size > 99_999

    await (await opened()).close()  # It would be refused, had the number gone up.
    add_step(CHANGE)  # It would fail, had the change been kept.

    assert (await (await opened()).read("A")).log == entries(1, 2)


@pytest.mark.programs
@pytest.mark.parametrize("database", ["postgres"], indirect=True)
@pytest.mark.parametrize("killed", ["node", "database"])
async def test_a_kill_in_mid_step_leaves_postgres_with_all_of_it_or_none(
    filled, opened, postgres, database, data, add_step, sql, killed
):
    with closing(psycopg.connect(database, autocommit=True)) as blocker:
        blocker.execute("SELECT pg_advisory_lock(7)")
        with upgrader(data, database) as process:
            waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
            await eventually(lambda: blocker.execute(waiting).fetchall(), 60, process.poll)
            process.kill()
        if killed == "database":
            postgres.restart(crash=True)

    add_step(CHANGE)

    assert (await (await opened(database)).read("A")).log == entries(1, 2)
    assert sql("SELECT * FROM extra") == [(1,)]


@pytest.mark.programs
@pytest.mark.parametrize("database", ["postgres"], indirect=True)
async def test_nodes_that_start_together_take_each_step_once(opened, database, add_step, sql):
    add_step(CHANGE + "PERFORM pg_sleep(0.2);")

    await asyncio.gather(*(opened(database) for _ in range(5)))

    assert sql("SELECT * FROM extra") == [(1,)]
    assert sql("SELECT count(*), max(version) FROM quickpaws_schema") == [(LATEST + 1, LATEST + 1)]
