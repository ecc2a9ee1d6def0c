import asyncio
import json
from contextlib import AsyncExitStack
from random import Random
from unittest.mock import AsyncMock

import aiohttp
import pytest

from quickpaws import Bot, Reaction, TimeUp
from quickpaws.client import TableError, _connection, play
from quickpaws.games import GAMES
from tests.support.decks import shelve
from tests.support.small_decks import small_deck
from tools.harness.device import Device
from tools.harness.server import Server, free_port


class Sharp(Bot):
    def react(self, view, claims):
        fitting = view.dice.fitting() if hasattr(view, "layout") else ()
        right = [claim for claim in claims if getattr(claim, "tile", None) in fitting]
        return Reaction(right[0], 300) if right else None


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("client"), speed=25) as running:
        yield running


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as opened:
        yield opened


def hosting(session, server, table):
    return Device.at_table(session, server.url, table["code"], host=table["host_token"])


async def seated(host, bot, link, **keys):
    playing = asyncio.create_task(asyncio.to_thread(play, bot, link, **keys))
    await host.until(lambda: len(host.table.get("players", ())) == 2)
    await host.send("start")
    return playing


async def test_a_bot_plays_a_deck_with_one_die(server, session):
    deck = shelve(server.data, small_deck(1))
    table = server.new_table("specific", bots=["expert"], options={"target": 3}, deck=deck)
    async with hosting(session, server, table) as host:
        await host.send("arrange", absent="wait")  # The game ends only if the bot throws.
        assert await (await seated(host, Sharp, table["url"])) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_a_bot_plays_two_games_marked_as_a_bot_and_then_leaves(server, session, game):
    table = server.new_table(game, bots=["easy"], options={"target": 5})
    async with hosting(session, server, table) as host:
        playing = await seated(host, Sharp, table["url"].lower(), games=2)
        guest = host.table["players"][1]
        await host.until(lambda: host.table["status"] == "over")
        await host.send("again", number=1)
        won = await playing
        await host.until(lambda: host.table["players"][1]["gone"] == "left")

    endings = {p["number"]: p["view"]["winners"] for p in host.received("play")}
    assert (guest["name"], guest["bot"], guest["level"]) == ("Sharp", True, None)
    assert list(endings) == [1, 2] and all(endings.values())
    assert won == sum(1 in winners for winners in endings.values())
    events = [event for p in host.received("play") for event in p["events"]]
    assert any(e["type"] in ("touched", "moved") and e["seat"] == 1 for e in events)


async def test_a_bot_keeps_its_seat_through_a_restart(tmp_path, session):
    with Server(tmp_path, speed=10) as server:
        table = server.new_table("specific", bots=["easy"], options={"stealing": False})
        async with hosting(session, server, table) as host:
            playing = await seated(host, Sharp, table["url"])
            await host.until(lambda: host.play.get("step", 0) > 2)
            server.kill()
            await asyncio.to_thread(server.start)

            assert await playing == 1


@pytest.mark.parametrize("player", ["bot", "device"])
async def test_a_press_that_is_lost_with_its_socket_is_made_again(
    server, session, monkeypatch, player
):
    send_frame, lost = aiohttp.client.WebSocketWriter.send_frame, []

    async def lose_the_first_press(writer, data, *more, **keys):
        if b'"press"' in data and not lost:
            lost.append(json.loads(data))
            writer.transport.abort()
        else:
            await send_frame(writer, data, *more, **keys)

    monkeypatch.setattr(aiohttp.client.WebSocketWriter, "send_frame", lose_the_first_press)
    monkeypatch.setattr(_connection, "RETRY_EVERY", 0)
    table = server.new_table("specific", options={"target": 4, "stealing": False})
    async with hosting(session, server, table) as host, AsyncExitStack() as stack:
        await host.sit()
        host.plays, host.hunt = True, AsyncMock()  # The host rolls, and never presses.
        if player == "bot":
            playing = await seated(host, Sharp, table["url"])
            stack.push_async_callback(asyncio.wait_for, playing, 60)
        else:
            device = Device.at_table(session, server.url, table["code"], plays=True)
            await (await stack.enter_async_context(device)).sit()
            await host.send("start")
        await host.until(lambda: host.table["status"] == "over")

    after = next(p for p in host.received("play") if p["step"] > lost[0]["step"])
    assert len(after["view"]["held"][1]) == 1


async def test_an_illegal_move_names_the_bot_and_frees_its_seat(server, session):
    class Cheat(Bot):
        def choose(self, view, moves):
            return TimeUp()

    table = server.new_table("eeek", bots=["easy"], options={"mice": 0})
    async with hosting(session, server, table) as host:
        playing = await seated(host, Cheat, table["url"])

        with pytest.raises(TableError, match=r"Cheat chose TimeUp\(\), which is not one of"):
            await playing
        await host.until(lambda: host.table["players"][1]["gone"] == "left")


async def test_a_removed_bot_says_so(server, session):
    table = server.new_table("eeek", bots=["easy"])
    async with hosting(session, server, table) as host:
        playing = await seated(host, Bot, table["url"])
        await host.send("remove", player=1)

        with pytest.raises(TableError, match="taken the bot's seat away"):
            await playing


def test_what_cannot_be_joined_is_named(server):
    full = server.new_table("eeek", bots=["easy"] * 6)
    causes = {
        "BCDFGH": "is not a table's link",
        f"{server.url}/t/BBBBBB": "nothing with that code",
        f"http://127.0.0.1:{free_port()}/t/BCDFGH": "cannot reach a table at http://127.0.0.1",
        full["url"]: "only 6 seats",
    }
    for link, cause in causes.items():
        with pytest.raises(TableError, match=cause):
            play(Bot, link)
    with pytest.raises(TypeError, match="subclass of Bot"):
        play(Bot(0, Random()), full["url"])


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_claims_seen_from_afar_are_those_of_the_rules(game):
    rng, state, races = Random(1), game.start(3, 0, {}), 0
    for _ in range(600):
        due = game.awaiting(state)
        if due.race:
            races += 1
            for seat in range(3):
                assert game.claims_seen(game.view(state), seat) == game.claims(state, seat)
            options = [TimeUp(), *(c for seat in due.claimers for c in game.claims(state, seat))]
        elif due.chance:
            options = [game.sample(state, rng)]
        elif due.movers:
            options = game.moves(state, due.movers[0])
        else:
            break
        state, _ = game.apply(state, rng.choice(options))
    assert races > 10
