"""A class on a server whose store fails: its effects are retried, and its migration resumes."""

import asyncio
import json
import shutil
from contextlib import AsyncExitStack
from itertools import count

import pytest

from quickpaws.server.rooms import class_service
from quickpaws.storage import DiskFullError, StoreError
from quickpaws.storage.store import Store
from tests.support.release.server import DATABASE, NOTES, RELEASED, calendar
from tests.support.site import database, entries_stored, running
from tools.harness.pupil import assemble, bearer, tables

FIRST_RELEASE = RELEASED / "0.1.0"
OLD_CLASS = json.loads((FIRST_RELEASE / NOTES).read_bytes())["class"]


def fail(monkeypatch, method, error, when):
    """Make a store method fail on the calls, counted from 0, for which `when` is true."""
    real, calls = getattr(Store, method), count()

    def failing(*arguments, **keywords):
        if not when(next(calls)):
            return real(*arguments, **keywords)
        failed = asyncio.get_running_loop().create_future()
        failed.set_exception(error("the test's fault"))
        return failed

    monkeypatch.setattr(Store, method, failing)


@pytest.fixture
def old_data(data):
    data.mkdir()
    shutil.copyfile(FIRST_RELEASE / DATABASE, data / DATABASE)
    return data


async def old_report(data):
    async with running(data, calendar=calendar) as site:
        path = f"/api/classes/{OLD_CLASS['code']}/report.csv"
        return (await site.ask(path, headers=bearer(OLD_CLASS["token"]))).body.decode()


def stored_class(data):
    with database(data) as db:
        query = "SELECT body FROM codes JOIN setups USING (id) WHERE kind = 'class'"
        return json.loads(db.execute(query).fetchone()[0])


async def test_tables_that_could_not_be_created_are_created_at_the_next_attempt(site, monkeypatch):
    made = (await site.ask("/api/classes", "POST", json={"game": "specific"})).data
    monkeypatch.setattr(class_service, "RETRY_AFTER", 0)
    fail(monkeypatch, "create", StoreError, lambda call: call in (0, 2))
    async with AsyncExitStack() as stack:
        code, token = made["code"], made["teacher_token"]
        teacher, _ = await assemble(stack, site.session, site.url, code, token, 7)
        await teacher.send("deal")
        await teacher.until(lambda: len(tables(teacher)) == 2)
        assert sorted(len(table["players"]) for table in tables(teacher)) == [3, 4]


@pytest.mark.parametrize("writes_that_fit", [0, 1, 2])
async def test_a_migration_that_fills_the_disk_gives_the_whole_report_and_resumes(
    old_data, monkeypatch, writes_that_fit
):
    with monkeypatch.context() as patch:
        fail(patch, "append", DiskFullError, lambda call: call >= writes_that_fit)
        assert await old_report(old_data) == OLD_CLASS["report"]
    assert stored_class(old_data).get("unmarked") == [None, [1, 2], [2]][writes_that_fit]

    for _ in range(2):  # The second load must not count any answer again.
        assert await old_report(old_data) == OLD_CLASS["report"]
    assert not stored_class(old_data).get("unmarked")


async def test_the_migration_leaves_no_more_than_four_pupils_on_a_device(old_data):
    register = stored_class(old_data)
    pupils = register["pupils"]
    pupils += [pupils[0] | {"id": number, "token": f"token-{number}"} for number in (3, 4)]
    for pupil in pupils:
        pupil["device"] = 1
    with database(old_data) as db, db:
        where = "id = (SELECT id FROM codes WHERE kind = 'class')"
        db.execute(f"UPDATE setups SET body = ? WHERE {where}", [json.dumps(register).encode()])
    attempts = entries_stored(old_data, "attempt")

    await old_report(old_data)

    assert [pupil["device"] for pupil in stored_class(old_data)["pupils"]] == [1, 1, 1, 1, 3]
    assert entries_stored(old_data, "attempt") < attempts
