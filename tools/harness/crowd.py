"""Tables and a class that play on by themselves, whatever is done to their servers."""

import asyncio
import json
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp
import msgspec

from quickpaws.games import GAMES
from quickpaws.record import steps
from quickpaws.server.rooms.hub import POLL_EVERY
from quickpaws.storage.opening import open_store
from quickpaws.table.log import games_newest_first
from tools.harness.device import Device
from tools.harness.witness import WatchedPupil, Witness, fingerprint

CALM = 1.5 * POLL_EVERY  # By then, a node with a stale copy of a table has closed its sockets.


class Crowd(AsyncExitStack):
    """Use it in `async with`. It plays at `url`, and checks what it saw against `database`."""

    def __init__(self, url, database):
        super().__init__()
        self.url, self._database = url, database
        self.tables, self.pupils = {}, []  # Each table's code, and the devices at it.
        self.class_code = self.teacher = None
        self._devices = []

    async def __aenter__(self):
        connector = aiohttp.TCPConnector(limit=0, force_close=True)
        self.session = await self.enter_async_context(aiohttp.ClientSession(connector=connector))
        self.store = await open_store(Path(), self._database)
        self.push_async_callback(self.store.close)
        self.push_async_callback(self._leave)
        return self

    @property
    def players(self):
        """The devices that are at a table now."""
        pupils = [pupil.at_table for pupil in self.pupils if pupil.at_table]
        return [device for devices in self.tables.values() for device in devices] + pupils

    async def connect(self, device):
        self._devices.append(device)
        return await device.__aenter__()

    async def post(self, path, **body):
        async with self.session.post(self.url + path, json=body) as response:
            assert response.status == 201, await response.text()
            return await response.json()

    async def node_of(self, code):
        """Return the name of the node to which the proxy sends a code."""
        async with self.session.get(f"{self.url}/t/{code}", allow_redirects=False) as response:
            return response.headers["X-Served-By"]

    async def add_tables(self, count, seats):
        games = list(GAMES)
        hosts = await asyncio.gather(
            *[self._add_table(games[n % len(games)], seats) for n in range(count)]
        )
        for host in hosts:
            await host.send("start")

    async def add_class(self, size):
        made = await self.post("/api/classes", game="specific")
        code = self.class_code = made["code"]
        socket = f"{self.url}/api/classes/{code}/socket"
        self.teacher = Device(self.session, socket, host=made["teacher_token"])
        self.pupils = [WatchedPupil(self.session, self.url, code, seed) for seed in range(size)]
        await asyncio.gather(*map(self.connect, [self.teacher, *self.pupils]))
        await asyncio.gather(*[pupil.join() for pupil in self.pupils])
        await self.teacher.send("deal")

    async def settle(self, seconds=60):
        """Wait until every player has seen a new action, and no table has moved for a while."""
        marks = {player: player.position for player in self.players}
        owners, calm_since = None, 0
        give_up = time.monotonic() + seconds
        while True:
            codes = [*self.tables, *await self._class_codes()]
            if owners != (owners := await self.store.epochs(codes)) or not self._all_connected():
                calm_since = time.monotonic()
            stuck = [p for p in self.players if p.position <= marks.get(p, (0, 0))]
            if not stuck and time.monotonic() > calm_since + CALM:
                return
            assert time.monotonic() < give_up, (
                f"stuck: {[(p.url, p.close_codes, p.table, p.play) for p in stuck[:4]]}; "
                f"most moved: {Counter(owners).most_common(3)}"
            )
            await asyncio.sleep(0.1)

    def waits_since(self, moment):
        """Return after how many seconds each player who lost a socket was playing again."""
        return [player.back_at - moment for player in self.players if player.back_at > moment]

    async def audit(self):
        """Stop playing. Return how many positions were shown, and those that no log leads to."""
        await self._leave()
        witnesses = [(code, each) for code, devices in self.tables.items() for each in devices]
        witnesses += [pair for pupil in self.pupils for pair in pupil.witnesses.items()]
        count, lost = 0, []
        for table in {code for code, _ in witnesses}:
            seen = set().union(*[witness.seen for code, witness in witnesses if code == table])
            numbers = sorted({number for number, _, _ in seen})  # A class skips some.
            stored = set(_positions(numbers, (await self.store.read(table)).log))
            count += len(seen)
            lost += [(table, number, step) for number, step, _ in sorted(seen - stored)]
        return count, lost

    async def _add_table(self, game, seats):
        made = await self.post("/api/tables", game=game)
        devices = [
            Witness.at_table(self.session, self.url, made["code"], host=host, plays=True)
            for host in [made["host_token"], *[None] * (seats - 1)]
        ]
        for device in devices:
            await self.connect(device)
            await device.sit()
        self.tables[made["code"]] = devices
        return devices[0]

    async def _leave(self):
        # Together, since each waits its turn behind all who are still playing.
        await asyncio.gather(*[device.__aexit__() for device in self._devices])

    async def _class_codes(self):
        code = self.class_code
        return [code, *await self.store.children(code)] if code else []

    def _all_connected(self):
        return (
            all(player.playing for player in self.players)
            and all(pupil.at_table for pupil in self.pupils)
            and (self.teacher is None or "class" in self.teacher.latest)
        )


def _positions(numbers, log):
    for number, game in zip(numbers, reversed(list(games_newest_first(log))), strict=False):
        for count, step in enumerate(steps(game.record())):
            view = json.loads(msgspec.json.encode(step.game.view(step.state)))
            yield number, count, fingerprint(view)
