"""A real server process that is killed, or cannot write. QUICKPAWS_TEST_KILLS sets how often."""

import asyncio
import json
import os
import random
import time
from contextlib import AsyncExitStack, contextmanager

import msgspec
import pytest

from quickpaws.record import steps
from quickpaws.server.rooms.hub import RETRY_AFTER
from tests.support.disk import full_disk
from tests.support.site import GAMES, database, entries_stored, visiting
from tools.harness.server import Server

KILLS = int(os.environ.get("QUICKPAWS_TEST_KILLS", "3"))


def last_step(*devices):
    return max(play["step"] for device in devices for play in device.received("play"))


async def check_all_seen_is_in_the_record(site, table, devices):
    """Finish the game. An action that was shown and then lost would have been drawn anew."""
    record = (await site.finished(table)).record()
    views = [json.loads(msgspec.json.encode(s.game.view(s.state))) for s in steps(record)]
    seen = [play for device in devices for play in device.received("play")]
    for play in seen:
        assert play["view"] == views[play["step"]]
    return len(seen)


@pytest.mark.timeout(120 + 20 * KILLS)
async def test_a_killed_server_starts_again_with_every_action_that_anyone_saw(tmp_path):
    chance, games, views = random.Random(0), 0, 0
    with Server(tmp_path, speed=100) as server:
        async with visiting(server.url, force_close=True) as site, AsyncExitStack() as everything:

            async def begin(game):
                table = await site.new_table(game, bots=["normal"])
                stack = await everything.enter_async_context(AsyncExitStack())
                return game, table, await stack.enter_async_context(site.seated(table)), stack

            async def finish(game, table, devices, stack):
                nonlocal games, views
                seen = await check_all_seen_is_in_the_record(site, table, devices)
                games, views = games + 1, views + seen
                assert [device.received("you")[-1]["players"] for device in devices] == [[1], [2]]
                await stack.aclose()

            async def carry_on(game, table, devices, stack):
                seen, ana = last_step(*devices), devices[0]
                described = await site.describe(table)
                assert described["actions"] >= seen
                if described["status"] == "over":
                    await finish(game, table, devices, stack)
                    return await begin(game)
                await ana.until(lambda: ana.play.get("step", 0) > seen)
                return game, table, devices, stack

            live = await asyncio.gather(*map(begin, GAMES * 3))
            for _ in range(KILLS):
                # Not a wait for anything: the delay makes the moment of the crash random.
                await asyncio.sleep(chance.uniform(0, 0.4))  # noqa: TID251
                server.kill()
                await asyncio.to_thread(server.start)
                live = await asyncio.gather(*(carry_on(*each) for each in live))
            await asyncio.gather(*(finish(*each) for each in live))

    print(f"{KILLS} kills, {games} games finished, {views} views checked")


@contextmanager
def room_to_load_but_not_to_play(server):
    with database(server.data) as db:
        db.execute(
            "CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
        yield
        db.execute("DROP TRIGGER full")


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        pytest.param("eeek", full_disk, marks=pytest.mark.linux),
        ("specific", room_to_load_but_not_to_play),
    ],
)
async def test_when_writes_fail_players_are_told_and_play_goes_on_later(tmp_path, game, fault):
    def times_told(device):
        return sum(refused["cause"] == "not-stored" for refused in device.received("refused"))

    async def hammer(url):
        while True:
            async with site.session.ws_connect(url) as socket:
                await socket.send_json({"type": "hello", "protocol": 1})
                async for _ in socket:
                    pass

    with Server(tmp_path, speed=50) as server:
        async with visiting(server.url) as site:
            table = await site.new_table(game)
            async with site.seated(table) as (ana, ben):
                await ana.until(lambda: ana.play["step"] > 1)
                began = time.monotonic()
                with fault(server):
                    eager = asyncio.create_task(hammer(ana.url))
                    await ana.until(lambda: times_told(ana) >= 3)
                    await ben.until(lambda: times_told(ben) >= 2)
                    assert not eager.done()
                    eager.cancel()

                    assert last_step(ana, ben) == entries_stored(server.data, "action")
                    assert await site.metric("failed_writes_total") >= 1
                    tries = server.log.count(f"{table['code']} could not be")
                    assert 3 <= tries <= 2 + (time.monotonic() - began) / RETRY_AFTER
                await check_all_seen_is_in_the_record(site, table, [ana, ben])


@pytest.mark.linux
def test_with_a_full_disk_no_table_is_promised(server):
    server.new_table("eeek")
    with full_disk(server):
        status, answer = server.request("/api/tables", {"game": "eeek"})

    assert (status, "store" in json.loads(answer)["error"]) == (503, True)
    assert server.new_table("eeek")
