"""A running server deletes expired rooms as its clock advances, but never a room in use."""

import asyncio
import shutil
from contextlib import AsyncExitStack

import pytest

from quickpaws.server.rooms import hub, sweeper
from quickpaws.storage.backend import EXPIRED_AT_ONCE
from quickpaws.storage.clock import DAY
from tests.support.release.server import DATABASE, RELEASED, calendar
from tests.support.site import database, running
from tools.harness.pupil import assemble, tables
from tools.harness.waiting import eventually


class Calendar:
    def __init__(self, day=0):
        self.day = day

    def __call__(self):
        return self.day * DAY


@pytest.fixture(autouse=True)
def sweeping_often(monkeypatch):
    monkeypatch.setattr(sweeper, "SWEEP_EVERY", 0.02)
    monkeypatch.setattr(hub, "POLL_EVERY", 0.02)


def stored(data):
    """Return the day on which each code expires. A request to the server would load the room."""
    with database(data) as db:
        return dict(db.execute("SELECT code, round(expires / ?) FROM codes", [DAY]))


async def until(condition):
    async def check():
        return condition()

    await eventually(check)


async def new_class(site):
    return (await site.ask("/api/classes", "POST", json={"game": "specific"})).data


async def left_on(day, data, **settings):
    async with running(data, calendar=Calendar(day), **settings):
        return set(stored(data))


async def test_a_table_outlasts_its_time_while_anyone_is_there_and_then_frees_its_place(data):
    calendar = Calendar()
    async with running(data, calendar=calendar, max_tables=2) as site:
        watched, _ = await site.new_table(), await site.new_table()
        async with site.device(watched) as device:
            calendar.day = 2
            await until(lambda: stored(data) == {watched["code"]: 3})
            assert device.close_codes == []

        def gone_days_later():
            calendar.day += 2
            return not stored(data)

        await until(gone_days_later)
        assert [await site.new_table(), await site.new_table()]


async def test_a_lesson_goes_on_when_the_clock_jumps_past_the_keeping_time(data):
    calendar = Calendar()
    async with (
        running(data, calendar=calendar, keep_class_days=5) as site,
        AsyncExitStack() as stack,
    ):
        made, forgotten = await new_class(site), await new_class(site)
        code, token = made["code"], made["teacher_token"]
        teacher, _ = await assemble(stack, site.session, site.url, code, token, 3)
        await teacher.send("deal")
        await teacher.until(lambda: any(sum(table["scores"]) for table in tables(teacher)))

        calendar.day = 6

        await until(lambda: set(stored(data).values()) == {11})
        assert len(stored(data)) == 2 and forgotten["code"] not in stored(data)
        assert teacher.close_codes == []


@pytest.mark.parametrize(("settings", "days"), [({}, 400), ({"keep_class_days": 5}, 5)])
async def test_a_class_is_kept_for_its_own_time(data, settings, days):
    async with running(data, calendar=Calendar(), **settings) as site:
        code = (await new_class(site))["code"]

    for day in (*range(0, days, 90), days - 0.01):
        assert await left_on(day, data, **settings) == {code}
    assert await left_on(days + 0.01, data, **settings) == set()


async def test_a_clock_that_is_far_ahead_deletes_nothing_and_is_logged(data, caplog):
    async with running(data, calendar=Calendar()) as site:
        codes = {(await site.new_table())["code"], (await new_class(site))["code"]}

    for day in (401, 0.5, 499, 5000, 5000.4):
        assert await left_on(day, data) == codes, day
    assert "the date has moved by +40" in caplog.text
    assert len(await left_on(5031, data)) == 1


@pytest.mark.parametrize("years", [0, -26, 70])
@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
async def test_a_released_database_upgrades_whole_under_any_clock(data, release, years):
    data.mkdir()
    shutil.copyfile(RELEASED / release / DATABASE, data / DATABASE)
    with database(data) as db, db:  # As after a lesson with the clock at 2001.
        db.execute("UPDATE codes SET expires = 1013e6 WHERE kind = 'class' OR parent IS NOT NULL")
    codes, today = set(stored(data)), calendar() / DAY

    for day in (today + 365 * years, today, today + 30):
        assert await left_on(day, data) == codes
    assert len(await left_on(today + 32, data)) == 2
    for day in range(100, 400, 90):
        assert await left_on(today + day, data)


async def test_a_start_waits_for_few_deletions_and_the_rest_follow(data, monkeypatch):
    async with running(data, calendar=Calendar()) as site:
        for _ in range(EXPIRED_AT_ONCE + 3):
            await site.new_table()

    with monkeypatch.context() as patch:
        patch.setattr(sweeper.Sweeper, "sweep", lambda _: asyncio.Event().wait())
        assert len(await left_on(2, data)) == 3
    monkeypatch.setattr("quickpaws.storage.sqlite.backend.EXPIRED_AT_ONCE", 1)
    monkeypatch.setattr(sweeper, "SWEEP_EVERY", 3600)
    async with running(data, calendar=Calendar(2)):
        await until(lambda: not stored(data))
