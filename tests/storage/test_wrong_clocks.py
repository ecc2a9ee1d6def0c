"""Real servers on either database, whose calendars jump while they run and between their runs."""

import csv
from contextlib import AsyncExitStack
from datetime import datetime
from functools import partial
from random import Random

import pytest

from quickpaws.classroom.lesson import timer
from quickpaws.server.rooms import hub, sweeper
from quickpaws.server.routes.pages import WEB
from quickpaws.storage.clock import DAY
from tests.support.clocks import HOUR, TODAY, YEAR, Clocks, wrong_by
from tests.support.site import running
from tools.harness.device import Device
from tools.harness.pupil import assemble, bearer, tables
from tools.harness.waiting import eventually


@pytest.fixture
def swept(monkeypatch):
    """Return a function that waits for a whole sweep by every server that is running."""
    monkeypatch.setattr(sweeper, "SWEEP_EVERY", 0.02)
    monkeypatch.setattr(sweeper, "OTHER_NODES_RENEW_WITHIN", 0.01)
    monkeypatch.setattr(hub, "POLL_EVERY", 0.02)
    real, finished = sweeper.Sweeper.sweep, []

    async def sweep(self):
        number = len(finished)
        await real(self)
        finished.append((self, number))

    async def swept(servers=1):
        mark = len(finished) + 1
        await eventually(lambda: len({s for s, number in finished if number >= mark}) >= servers)

    monkeypatch.setattr(sweeper.Sweeper, "sweep", sweep)
    return swept


@pytest.fixture
def serve(data, database):
    return lambda clocks, **more: running(data, database=database, **clocks.settings, **more)


@pytest.fixture
def column(sql, database):
    """Read one column for each stored room. A request to the server would load the room."""
    prefix = "quickpaws_" if database else ""
    return lambda name: dict(sql(f"SELECT code, {name} FROM {prefix}codes"))


async def new_class(site):
    made = (await site.ask("/api/classes", "POST", json={"game": "specific"})).data
    return made["code"], made["teacher_token"]


async def start_lesson(stack, site, code, token):
    teacher, pupils = await assemble(stack, site.session, site.url, code, token, 3)
    await teacher.send("deal")
    await teacher.until(lambda: tables(teacher))
    return teacher, pupils


async def connect(stack, site, code, **hello):
    device = Device(site.session, f"{site.url}/api/classes/{code}/socket", **hello)
    await stack.enter_async_context(device)
    await device.until(lambda: device.latest.get("class"))
    return device


def table_of(pupil):
    return next((each["table"] for each in pupil.latest.get("class", {}).get("pupils", [])), None)


async def answer_a_round(stack, site, code, token, number):
    teacher = await connect(stack, site, code, host=token)
    await teacher.send("begin")
    await teacher.send("ask")
    await teacher.until(lambda: teacher.latest["class"]["question"])
    pupil = await connect(stack, site, code)
    player = None if number == 1 else 0
    await pupil.send("join", token=f"the-token-of-lesson-{number}", player=player)
    await pupil.send("answer", player=0, question=number, at="cow", ms=900)
    await teacher.until(lambda: teacher.latest["class"]["question"]["answered"])


@pytest.mark.parametrize("seed", range(2))
async def test_random_jumps_and_restarts_delete_no_class_deck_or_lesson(
    serve, swept, column, rows, database, seed
):
    rng = Random(seed)
    clocks = Clocks(wrong_by(rng))
    async with serve(clocks, speed=1) as site, AsyncExitStack() as stack:
        await new_class(site)  # This class is never used.
        code, token = await new_class(site)
        teacher, pupils = await start_lesson(stack, site, code, token)
        sheet = (WEB / "editor/samples/verbs.csv").read_bytes()
        deck = (await site.ask("/api/decks", "POST", data=sheet)).data["id"]
        await teacher.send("plan", deck=deck)
        await teacher.until(lambda: teacher.latest["class"]["settings"]["deck"] == deck)
    expiries = column("expires")

    for _ in range(6):
        clocks.sleep(60)
        clocks.error, other = wrong_by(rng), Clocks(wrong_by(rng))
        async with AsyncExitStack() as stack:
            site = await stack.enter_async_context(serve(clocks, speed=1))
            servers = 2 if database else 1
            if database:
                await stack.enter_async_context(serve(other, speed=1))
            await swept(servers)
            pupil = await connect(stack, site, code, tokens=pupils[0].tokens)
            teacher = await connect(stack, site, code, host=token)
            for _ in range(2):
                for machine in (clocks, other):
                    machine.run(300)
                    machine.error = wrong_by(rng)
                await swept(servers)
            await teacher.until(partial(tables, teacher))
            assert await pupil.until(partial(table_of, pupil)) in expiries

        before, expiries = expiries, column("expires")
        assert expiries.keys() == before.keys() and rows("decks") == 1
        assert all(expiries[room] >= before[room] for room in before)

    # The calendar is corrected, and everything expires in the end.
    clocks.error = 0
    async with serve(clocks) as site, AsyncExitStack() as stack:
        teacher = await connect(stack, site, code, host=token)
        await teacher.send("end")
        await eventually(lambda: rows("codes") == 2)
    async with serve(clocks):
        for _ in range(14):  # Dates that the wrong calendars passed through do not count.
            clocks.sleep(90 * DAY)
            await swept()
        assert rows("codes") == rows("decks") == 0


async def test_a_class_expires_on_a_laptop_that_is_on_for_an_hour_a_week(serve, swept, rows):
    clocks = Clocks(-26 * YEAR)
    async with serve(clocks, keep_class_days=20) as site:
        await new_class(site)
    clocks.error, left = 0, []

    for _ in range(4):
        async with serve(clocks, keep_class_days=20):
            clocks.run(HOUR)
            await swept()
            left.append(rows("codes"))
        clocks.sleep(7 * DAY - HOUR)

    assert left == [1, 1, 1, 0]


async def test_a_calendar_that_is_corrected_just_before_a_stop_counts_from_then(
    serve, rows, monkeypatch
):
    monkeypatch.setattr(sweeper, "OTHER_NODES_RENEW_WITHIN", 0)
    clocks = Clocks(-26 * YEAR)
    async with serve(clocks) as site:
        await site.new_table()
        clocks.error = 0
    clocks.sleep(2 * DAY)

    async with serve(clocks):
        await eventually(lambda: rows("codes") == 0)


async def test_a_few_seconds_between_a_stop_and_a_start_count(serve, swept, rows):
    clocks, keep = Clocks(), {"keep_days": 5 / DAY, "keep_class_days": 5 / DAY}
    async with serve(clocks, **keep) as site, AsyncExitStack() as stack:
        await site.new_table()
        await assemble(stack, site.session, site.url, *await new_class(site), 1)

    for seconds, left in ((4, 2), (2, 0)):
        clocks.sleep(seconds)
        async with serve(clocks, **keep):
            await swept()
            assert rows("codes") == left


async def test_a_lesson_outlasts_a_restart_whose_jump_is_longer_than_its_class_is_kept(
    serve, swept, rows
):
    clocks = Clocks()
    async with serve(clocks, keep_class_days=5) as site, AsyncExitStack() as stack:
        await start_lesson(stack, site, *await new_class(site))
    clocks.error = 30 * DAY

    async with serve(clocks, keep_class_days=5):
        await swept()
        assert rows("codes") == 2


@pytest.mark.parametrize("restarted", [True, False])
async def test_the_sweeper_ends_an_abandoned_lesson_without_using_its_class(
    serve, swept, column, monkeypatch, restarted
):
    monkeypatch.setattr(timer, "RETURN_WITHIN", 0)
    monkeypatch.setattr(timer, "_CHECK_EVERY", 20)
    clocks = Clocks()
    async with AsyncExitStack() as server:
        site = await server.enter_async_context(serve(clocks))
        (quiet, _), (code, token) = await new_class(site), await new_class(site)
        async with AsyncExitStack() as stack:
            await start_lesson(stack, site, code, token)

        async def everyone_has_left():
            return await site.metric("sockets") == 0

        await eventually(everyone_has_left)
        expires = column("expires")[code]
        if restarted:
            await server.aclose()
        clocks.sleep(7 * DAY)
        if restarted:
            site = await server.enter_async_context(serve(clocks))

        await eventually(lambda: column("held") == {quiet: None, code: None})

        await swept()
        assert column("expires")[code] == expires
        assert column("epoch") == {quiet: 0, code: 1 + restarted}
        async with AsyncExitStack() as stack:
            teacher = await connect(stack, site, code, host=token)
            assert (teacher.latest["class"]["lesson"], teacher.latest["class"]["lessons"]) == (
                None,
                1,
            )


async def test_the_report_lists_lessons_as_they_were_held_whatever_their_dates(data):
    clocks, dates = Clocks(), [TODAY, 0, TODAY + 70 * YEAR, TODAY - 26 * YEAR]
    async with running(data, **clocks.settings) as site:
        code, token = await new_class(site)
        for number, date in enumerate(dates, 1):
            clocks.error = date - TODAY
            async with AsyncExitStack() as stack:
                await answer_a_round(stack, site, code, token, number)
        path = f"/api/classes/{code}/report"
        report = await site.ask(path, headers=bearer(token))
        sheet = await site.ask(f"{path}.csv?by=lesson", headers=bearer(token))

    assert [row["lesson"]["began"] for row in report.data["lessons"]] == dates
    rows = csv.DictReader(sheet.body.decode("utf-8-sig").splitlines())
    began = [datetime.fromisoformat(row["lesson"]) for row in rows if row["section"] == "pupil"]
    assert [date.timestamp() for date in began] == dates
