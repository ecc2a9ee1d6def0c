import ast
import asyncio
import os
import re
import sqlite3
import threading
from contextlib import ExitStack, closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from quickpaws.storage import DiskFullError, StoreError, worker
from quickpaws.storage.sqlite import folder
from quickpaws.storage.sqlite.backend import Sqlite
from quickpaws.storage.store import Store
from tests.support.store_samples import LATER, entries, files_limited_to, new_table, started, writer


@pytest.fixture
def file(data):
    return data / "quickpaws.sqlite3"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def overwrite(file, offset, content):
    with file.open("r+b") as handle:
        handle.seek(offset)
        handle.write(content)


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


async def assert_refused_untouched(opened, data, cause):
    before = contents(data)
    for _ in range(2):  # A refusal releases the folder's lock, so the cause stays the same.
        with pytest.raises(StoreError, match=cause) as refusal:
            await opened()
    assert "\n" not in str(refusal.value)
    assert contents(data) == before


SPOILERS = {
    "text": (lambda file: file.write_text("A shopping list.\n" * 99), "damaged"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
    "a bad page": (lambda file: overwrite(file, 4096 * 8, b"\xff" * 4096), "damaged"),
    "a bad schema": (lambda file: overwrite(file, 3900, b"\xff" * 100), "damaged"),
    "a lost table": (lambda file: run_sql(file, "DROP TABLE log"), "damaged"),
    "foreign": (lambda file: run_sql(file, "PRAGMA application_id = 0"), "another program"),
    "newer": (lambda file: run_sql(file, "PRAGMA user_version = 99"), "newer Quickpaws"),
}


@pytest.mark.parametrize("spoiler", SPOILERS)
async def test_a_bad_database_is_refused_untouched(opened, data, file, spoiler):
    store = await opened()
    await new_table(store, "A", *range(2000))
    await store.close()
    spoil, cause = SPOILERS[spoiler]

    spoil(file)

    await assert_refused_untouched(opened, data, cause)


@pytest.mark.parametrize("spoiled", ["page", "missing", "wal"])
async def test_damage_after_a_crash_is_refused_with_the_wal_untouched(opened, data, file, spoiled):
    store = await opened()
    await new_table(store, "A", *range(2000))
    await store.close()
    with writer(data) as process:
        process.stdout.readline()
    wal = data / "quickpaws.sqlite3-wal"
    assert wal.stat().st_size > 0

    if spoiled == "page":
        overwrite(file, 4096 * 8, b"\xff" * 4096)
    elif spoiled == "missing":
        file.unlink()
    else:
        overwrite(wal, 0, b"junk")

    await assert_refused_untouched(opened, data, "damaged")


@pytest.mark.parametrize("index", ["kept", "lost"])
@pytest.mark.posix
async def test_the_check_after_a_crash_makes_no_copy_and_changes_nothing(data, file, index):
    with writer(data) as process:
        process.stdout.readline()
    if index == "lost":
        (data / "quickpaws.sqlite3-shm").unlink()
    before = contents(data)

    with files_limited_to(0 if index == "kept" else 2**15):  # A new WAL index takes 32 KiB.
        folder.check(file)

    assert contents(data) == before


async def test_a_large_file_is_read_through_only_if_it_changed_since_a_clean_stop(
    opened, data, file, monkeypatch
):
    monkeypatch.setattr(folder, "QUICK_TO_CHECK", 0)
    store = await opened()
    await new_table(store, "A", *range(2000))
    await store.close()
    stopped = file.stat().st_mtime_ns
    overwrite(file, file.stat().st_size - 4096, b"\xff" * 4096)

    os.utime(file, ns=(stopped, stopped))
    folder.check(file)

    os.utime(file, ns=(stopped, stopped + 10**9))
    await assert_refused_untouched(opened, data, "damaged")


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\school\staff room\q.db", "file:////school/staff%20room/q.db"),
        (r"C:\Users\q.db", "file:///C:/Users/q.db"),
    ],
)
def test_a_windows_path_makes_a_uri_with_no_host(path, uri):
    assert folder._uri(SimpleNamespace(absolute=lambda: PureWindowsPath(path))) == uri


async def test_a_newer_version_that_is_only_in_the_wal_is_refused_untouched(opened, data, file):
    await (await opened()).close()
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 99")
        crashed = contents(data)
    for name, content in crashed.items():
        (data / name).write_bytes(content)

    await assert_refused_untouched(opened, data, "newer Quickpaws")


async def test_a_second_server_is_refused_until_the_first_dies(opened, data):
    with writer(data) as process:
        process.stdout.readline()
        with pytest.raises(StoreError, match="Another Quickpaws is using"):
            await opened()

    assert await (await opened()).count() == 1
    await assert_refused_untouched(opened, data, "Another Quickpaws is using")


async def test_a_server_of_release_0_2_0_and_this_one_exclude_each_other(opened, data):
    def lock_as_released():
        db = sqlite3.connect(data / "quickpaws.lock", timeout=0)
        stack.enter_context(closing(db)).executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")

    with ExitStack() as stack:
        store = await opened()
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            lock_as_released()
        await store.close()

        lock_as_released()
        with pytest.raises(StoreError, match="Another Quickpaws is using"):
            await opened()


async def test_the_folder_is_made_whatever_its_name(opened, tmp_path):
    question = "" if os.name == "nt" else "?"  # Windows allows none in a name.
    data = tmp_path / f"Zoë's 100% #1{question}" / "games"
    store = await opened(data=data)
    await new_table(store, "A")
    await store.close()

    assert await (await opened(data=data)).count() == 1


async def test_a_file_in_the_folders_place_is_explained(opened, data):
    data.write_text("")

    with pytest.raises(StoreError, match="is a file"):
        await opened()
    with pytest.raises(StoreError, match=r"data folder .*inside.* a (directory|folder)"):
        await opened(data=data / "inside")


def test_commits_wait_for_the_disk(data):
    with closing(Sqlite(data)) as backend:
        settings = backend._db.execute("SELECT * FROM pragma_journal_mode, pragma_synchronous")
        assert settings.fetchall() == [("wal", 2)]


@pytest.mark.parametrize("length", [1, 200])
@pytest.mark.posix
async def test_a_failed_write_stores_nothing_and_the_store_recovers(opened, data, length):
    store = await opened()
    await new_table(store, "A", 1)
    size = (data / "quickpaws.sqlite3-wal").stat().st_size

    with files_limited_to(size + 100):
        with pytest.raises(DiskFullError, match="disk"):
            await store.append("A", 0, b'"lost"', entries(9) * length, expires=LATER)
        with pytest.raises(StoreError, match="disk"):
            await new_table(store, "B")
        assert (await store.read("A")).log == entries(1)
    await store.append("A", 0, None, entries(2), expires=LATER)
    await store.close()

    store = await opened()
    assert await store.read("A") == ("table", 0, b"{}", entries(1, 2))
    assert await store.count() == 1


@pytest.mark.posix
async def test_a_full_disk_gives_up_the_reserve_to_a_deletion(opened, data):
    store = await opened()
    await new_table(store, "A", *range(500))
    reserve = data / folder.RESERVE
    assert reserve.stat().st_size == folder.RESERVE_SIZE

    with files_limited_to((data / "quickpaws.sqlite3-wal").stat().st_size):
        with pytest.raises(DiskFullError):
            await new_table(store, "B")
        await store.delete("A")
        await store.purge()
        assert await store.count() == 0
        assert reserve.stat().st_size == 0
    await store.purge()

    assert reserve.stat().st_size == folder.RESERVE_SIZE


async def test_appends_that_wait_together_share_one_commit(data):
    release, batches = threading.Event(), []

    class Slow(Sqlite):
        def count(self):
            return release.wait(30)

        def write(self, batch):
            batches.append([append.code for append in batch])
            return super().write(batch)

    store = Store(Slow(data))
    for code in "ABC":
        await new_table(store, code)
    busy = await started(store.count())

    appends = [store.append(code, 0, None, entries(1), expires=LATER) for code in "ABCA"]
    release.set()
    await asyncio.gather(busy, *appends, store.close())

    assert batches == [["A", "B", "C"], ["A"]]


async def test_a_lone_table_never_waits_for_a_batch_to_form(opened, monkeypatch):
    pauses = []
    monkeypatch.setattr(worker, "COMMIT_INTERVAL", 3600)
    monkeypatch.setattr(worker, "sleep", pauses.append)
    store = await opened()
    await new_table(store, "A", 1)

    await store.append("A", 0, None, entries(2), expires=LATER)
    assert pauses == []

    await new_table(store, "B", 1)
    assert len(pauses) == 1


@pytest.mark.parametrize("state", ["stopped", "crashed"])
@pytest.mark.posix
async def test_starts_on_a_full_disk_say_so_and_keep_the_reserve(opened, data, state):
    with writer(data) as process:
        process.stdout.readline()
    if state == "stopped":
        await (await opened()).close()
    (data / "quickpaws.sqlite3-shm").unlink(missing_ok=True)

    for _ in range(2):
        with files_limited_to(1000), pytest.raises(DiskFullError, match=r"disk .* is full"):
            await opened()
        assert (data / folder.RESERVE).stat().st_size == folder.RESERVE_SIZE

    assert await (await opened()).count() == 1


async def test_a_stopped_server_keeps_the_space_that_its_next_start_needs(opened, data):
    def used():
        return sum(file.stat().st_size for file in data.iterdir())

    await (await opened()).close()
    stopped = used()

    await opened()

    assert used() <= stopped


def test_the_sql_has_nothing_newer_than_the_oldest_sqlite():
    newer = re.compile(
        r"\b(iif|if|format|concat|concat_ws|string_agg|unixepoch|timediff|unhex|octet_length|sign"
        r"|ceil|floor|pow|jsonb\w*)\(|->>|\bsqlite_schema\b|\b(RETURNING|STRICT|MATERIALIZED"
        r"|GENERATED|NULLS (FIRST|LAST)|(RIGHT|FULL) JOIN|DISTINCT FROM|(DROP|RENAME) COLUMN"
        r"|VACUUM INTO)\b|\b(OVER|FILTER) ?\("
    )
    for file in Path(folder.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                assert not newer.search(node.value), file.name


async def test_an_older_sqlite_is_refused_by_name(opened, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))

    with pytest.raises(StoreError, match=r"needs SQLite 3\.24 or later"):
        await opened()
