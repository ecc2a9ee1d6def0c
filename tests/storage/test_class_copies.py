"""A class's copy moves between SQLite and PostgreSQL, and is stored whole or not at all."""

from itertools import count

from quickpaws.server.rooms.copies import UNFINISHED_FOR
from quickpaws.storage import StoreError
from quickpaws.storage.store import Store
from tests.support.copies import (
    BEGAN,
    KEY,
    history,
    open_copy,
    reports,
    save,
    stock,
    upload,
    written,
)
from tests.support.site import running
from tools.harness.waiting import eventually

WRITES = ("create", "append", "put_deck", "keep_deck")
TABLES = ("codes", "marks", "decks", "deck_files", "deck_uses")
COPY = written(history(pupils=3))


def fail(monkeypatch, names, should_fail):
    async def refuse():
        raise StoreError("the test made this write fail")

    for name in names:

        def write(*arguments, real=getattr(Store, name), **keys):  # noqa: B008
            return refuse() if should_fail() else real(*arguments, **keys)

        monkeypatch.setattr(Store, name, write)


async def test_a_copy_gives_the_same_reports_on_another_server_and_back(database, data, tmp_path):
    await stock(history(), tmp_path / "first")
    async with (
        running(tmp_path / "first", calendar=lambda: BEGAN) as first,
        running(data, database=database, calendar=lambda: BEGAN) as second,
    ):
        copy = await save(first)
        opened = await open_copy(second, copy)

        assert await reports(second, *opened) == await reports(first)
        assert await save(second, *opened) == copy


async def test_whichever_write_fails_nothing_is_left(database, data, rows, monkeypatch):
    fail(monkeypatch, WRITES, lambda: next(calls) == failing)
    async with running(data, database=database) as site:
        for failing in count():
            calls = count()
            if (answer := await upload(site, COPY)).status != 503:
                break
            assert [rows(table) for table in TABLES] == [0] * len(TABLES), failing

    assert (answer.status, failing) == (201, 6)


async def test_a_half_stored_class_that_cannot_be_deleted_is_hidden_and_soon_expires(
    database, data, rows, monkeypatch
):
    calls = count()
    with monkeypatch.context() as patch:
        fail(patch, [*WRITES, "delete"], lambda: next(calls) >= 5)
        async with running(data, database=database, calendar=lambda: BEGAN) as site:
            assert (await upload(site, COPY)).status == 503
            found = await site.ask("/api/teacher", "POST", json={"key": KEY})
            assert found.data == {"classes": []} and all(map(rows, TABLES))

    async def all_gone():
        return not any(map(rows, TABLES))

    monkeypatch.setattr("quickpaws.server.rooms.sweeper.OTHER_NODES_RENEW_WITHIN", 0)
    async with running(data, database=database, calendar=lambda: BEGAN + UNFINISHED_FOR + 60):
        await eventually(all_gone)
