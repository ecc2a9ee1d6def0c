"""Tables that outlive a server, a month of silence, or the interest of their players."""

import asyncio
import gc
import sys

import pytest

from quickpaws.server.rooms import hub, runner
from quickpaws.table import table as tables
from tests.support.site import GAMES, database, running, visiting
from tools.harness.waiting import eventually

DAY = 24 * 60 * 60


def on_day(day):
    return lambda: day * DAY


async def leave_in_mid_game(site, game):
    table = await site.new_table(game, options={})
    async with site.seated(table) as (ana, ben):
        await ana.until(lambda: ana.play["step"] > 2)
        await ana.send("pause")
        await ana.until(lambda: ana.table["paused"])
        await ben.until(lambda: ben.table["paused"])
    return table, ana, ben


@pytest.mark.parametrize("game", GAMES)
async def test_after_a_restart_and_thirty_days_each_player_has_their_seat(data, game):
    async with running(data, calendar=on_day(0)) as site:
        table, *before = await leave_in_mid_game(site, game)

    async with (
        running(data, calendar=on_day(30.9)) as site,
        site.returning(table, [device.tokens for device in before], plays=True) as after,
    ):
        for was, now in zip(before, after, strict=True):
            await now.until(lambda now=now: now.play)
            assert (now.latest["you"], now.seats) == (was.latest["you"], was.seats)
            assert (now.play["view"], now.play["events"]) == (was.play["view"], [])
            drawn = [p for message in was.received("pictures") for p in message["pictures"]]
            assert all(p in drawn for m in now.received("pictures") for p in m["pictures"])
        await after[1].send("resume")
        await after[0].until(lambda: after[0].play["step"] > before[0].play["step"])

    async with running(data, calendar=on_day(60)) as site:
        assert (await site.describe(table))["actions"] > before[0].play["step"]


@pytest.mark.parametrize(("settings", "days"), [({}, 31), ({"keep_days": 3}, 3)])
async def test_a_table_expires_after_the_period_and_sooner_if_nobody_joined(data, settings, days):
    async with running(data, calendar=on_day(0), **settings) as site:
        joined, unjoined = await site.new_table(), await site.new_table()
        async with site.device(joined) as device:
            await device.sit(name="Wilhelmina")

    expected = {0.99: [200, 200], 1.01: [200, 404], days - 0.01: [200, 404], days + 0.01: [404] * 2}
    for day, statuses in expected.items():
        async with running(data, calendar=on_day(day), **settings) as site:
            asked = [await site.ask(f"/api/tables/{t['code']}") for t in (joined, unjoined)]
            assert [response.status for response in asked] == statuses, day
    assert not any(b"Wilhelmina" in file.read_bytes() for file in data.iterdir())


@pytest.mark.slow
async def test_five_thousand_abandoned_tables_leave_no_memory_or_timers(data, monkeypatch):
    monkeypatch.setattr(runner, "IDLE_FOR", 200)
    monkeypatch.setattr("quickpaws.table.chair.AWAY_GRACE", 20)
    monkeypatch.setattr("quickpaws.server.transport.websocket.CLOSE_WITHIN", 0.2)
    # The list of codes found by each address has a fixed size; this lets the first round fill it.
    monkeypatch.setattr("quickpaws.server.transport.throttle._REMEMBERED", 100)
    monkeypatch.setattr(hub.logger, "disabled", True)
    loop = asyncio.get_running_loop()

    async def abandon(site, count):
        for number in range(count):
            table = await site.new_table(bots=["easy"])
            if number % 5 == 0:
                await site.describe(table)
            if number % 25 == 0:
                async with site.device(table, host=table["host_token"]) as device:
                    await device.sit()
                    await device.send("start")
                    await device.until(lambda: device.play)

    def timers_and_tasks():
        timers = [timer for timer in loop._scheduled if not timer.cancelled()]
        return len(timers) + len(asyncio.all_tasks())

    async def blocks_left_after(count):
        async def empty():
            return await site.metric("rooms") == 0

        async with visiting(site.url) as clients:
            await asyncio.gather(*(abandon(clients, count // 10) for _ in range(10)))
        await eventually(empty)
        # The margin is for the connection that reads the metric, and for periodic tasks.
        await eventually(lambda: timers_and_tasks() <= when_idle + 6, 5, timers_and_tasks)
        gc.collect()
        return sys.getallocatedblocks()

    async with running(data, speed=1) as site:
        assert await site.metric("rooms") == 0
        when_idle = timers_and_tasks()
        before, after = await blocks_left_after(300), await blocks_left_after(5000)
        assert await site.metric("created_total") == 5300

    assert after - before < 2500  # One object left behind by each table would be twice this.


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE setups SET body = CAST('{\"game\"' AS BLOB) WHERE id = 1",
        'UPDATE setups SET body = CAST(\'{"game":"chess"}\' AS BLOB) WHERE id = 1',
        "UPDATE codes SET kind = 'tournament' WHERE id = 1",
        'UPDATE log SET body = CAST(\'{"do":"stop","seat":0}\' AS BLOB) WHERE id = 2',
        "UPDATE codes SET last = NULL WHERE id = 1",
    ],
    ids=["cut short", "unknown game", "unknown kind", "illegal action", "lost log"],
)
async def test_a_table_that_cannot_be_read_says_so_and_hurts_no_other(
    data, damage, caplog, monkeypatch
):
    monkeypatch.setattr(hub, "RETRY_AFTER", 0)
    async with running(data, speed=1) as site:
        bad, good = [await site.new_table("eeek", bots=["easy"] * 2, start=True) for _ in "ab"]
    with database(data) as db:
        db.executescript(damage)

    async with running(data) as site, site.device(bad) as device, site.device(good) as watcher:
        response = await site.ask(f"/api/tables/{bad['code']}")
        page = await site.ask(f"/t/{bad['code']}", headers={"Accept": "text/html"})

        assert (response.status, "damaged" in response.data["error"]) == (422, True)
        assert (page.status, page.content_type) == (422, "text/html")
        assert device.close_codes == [4404]
        assert "damaged" in device.received("refused")[0]["reason"]
        assert f"{bad['code']} cannot be read" in caplog.text
        await watcher.until(lambda: watcher.play.get("step", 0) > 2)


async def test_a_bug_at_one_table_reloads_it_and_is_counted(site, monkeypatch, caplog):
    monkeypatch.setattr(hub, "RETRY_AFTER", 0)
    monkeypatch.setattr(tables.Table, "to_lobby", lambda *_: 1 / 0)
    table = await site.new_table()
    async with site.seated(table) as (ana, ben):
        await ana.send("to-lobby")
        await site.finished(table)

        assert ana.close_codes == ben.close_codes == [1012]
    assert await site.metric("faults_total") == 1
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
