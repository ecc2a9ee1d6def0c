"""A server in the test's own process, on a real loopback port, so that a test can pass a clock."""

import re
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing

import aiohttp

import quickpaws
from quickpaws.server.app import serving
from quickpaws.server.config import Config
from tools.harness.device import Device
from tools.harness.waiting import eventually

GAMES = ["specific", "eeek"]
SHORT = {"specific": {"target": 4}, "eeek": {"target": 5}}


class Site:
    """An HTTP and WebSocket client for the server at `url`."""

    def __init__(self, session, url):
        self.session, self.url = session, url

    async def ask(self, path, method="GET", **more):
        """Make a request. Return the response, with its bytes in `body` and any JSON in `data`."""
        async with self.session.request(method, self.url + path, **more) as response:
            response.body = await response.read()
            is_json = response.content_type == "application/json" and response.body
            response.data = await response.json() if is_json else None
            return response

    async def new_table(self, game="specific", **body):
        body = {"game": game, "options": SHORT[game], **body}
        response = await self.ask("/api/tables", "POST", json=body)
        assert response.status == 201, response.body
        return response.data

    async def describe(self, table):
        response = await self.ask(f"/api/tables/{table['code']}")
        assert response.status == 200, response.body
        return response.data

    async def finished(self, table):
        """Wait for the game to end, and return it as replayed from its record."""

        async def record():
            response = await self.ask(f"/api/tables/{table['code']}/record")
            return response.status != 409 and response

        response = await eventually(record, 90, every=0.05)
        match = quickpaws.read(response.body)
        assert match.winners
        return match

    async def metric(self, name):
        text = (await self.ask("/metrics")).body.decode()
        return float(re.search(rf"^quickpaws_{name} (.*)$", text, re.MULTILINE)[1])

    def device(self, table, **more):
        return Device.at_table(self.session, self.url, table["code"], **more)

    @asynccontextmanager
    async def seated(self, table, *, start=True, plays=True):
        """Seat two players, Ana (the host) and Ben, and yield their devices."""
        async with (
            self.device(table, host=table["host_token"], plays=plays) as ana,
            self.device(table, plays=plays) as ben,
        ):
            await ana.sit(name="Ana")
            await ben.sit(name="Ben")
            if start:
                await ana.send("start")
                await ana.until(lambda: ana.play)
                await ben.until(lambda: ben.play)
            yield ana, ben

    @asynccontextmanager
    async def returning(self, table, tokens, **more):
        """Reconnect one device for each list in `tokens`, and yield them. The first is the host."""
        async with AsyncExitStack() as stack:
            devices = []
            for held in tokens:
                host = None if devices else table["host_token"]
                device = self.device(table, tokens=held, host=host, **more)
                devices.append(await stack.enter_async_context(device))
                await device.until(lambda device=device: device.table)
            yield devices


@asynccontextmanager
async def visiting(url, **connector):
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, **connector)
    ) as session:
        yield Site(session, url)


@asynccontextmanager
async def running(data, **settings):
    config = Config(data=data, **{"host": "127.0.0.1", "port": 0, "speed": 100, **settings})
    async with serving(config) as port, visiting(f"http://127.0.0.1:{port}") as site:
        yield site


def database(data):
    return closing(sqlite3.connect(data / "quickpaws.sqlite3"))


def entries_stored(data, kind):
    with database(data) as db:
        return db.execute("SELECT count(*) FROM log WHERE kind = ?", [kind]).fetchone()[0]


async def refusal(device, kind, **keys):
    """Send a message that must be refused, and return the refusal."""
    before = len(device.received("refused"))
    await device.send(kind, **keys)
    return (await device.until(lambda: device.received("refused")[before:], 20))[0]
