"""Simulated tables and a class that keep playing while their servers are stopped or killed."""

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
from tools.harness.waiting import eventually
from tools.harness.witness import WatchedPupil, Witness, fingerprint

# The seconds within which a node that has lost ownership of a table closes that table's sockets.
CALM = 1.5 * POLL_EVERY


class Crowd(AsyncExitStack):
    """An async context manager whose devices play at `url`, and are audited against `database`."""

    def __init__(self, url, database):
        super().__init__()
        self.url, self._database = url, database
        self.tables = {}  # The devices at each table, by the table's code.
        self.pupils = []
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
        """Return the devices that are at a table, including the pupils' devices."""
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
        """Return the name of the node to which the proxy routes a table's or class's code."""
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
        """Wait until every player has seen a new action, and no table changes node for `CALM`."""
        marks = {player: player.position for player in self.players}
        owners, calm_since = None, 0

        def stuck():
            return [p for p in self.players if p.position <= marks.get(p, (0, 0))]

        async def settled():
            nonlocal owners, calm_since
            codes = [*self.tables, *await self._class_codes()]
            if owners != (owners := await self.store.epochs(codes)) or not self._all_connected():
                calm_since = time.monotonic()
            return not stuck() and time.monotonic() > calm_since + CALM

        def describe():
            return (
                f"stuck: {[(p.url, p.close_codes, p.table, p.play) for p in stuck()[:4]]}; "
                f"most moved: {Counter(owners).most_common(3)}"
            )

        await eventually(settled, seconds, describe, every=0.1)

    def waits_since(self, moment):
        """Return the seconds from `moment` until each disconnected player was playing again."""
        return [player.back_at - moment for player in self.players if player.back_at > moment]

    async def audit(self):
        """Disconnect. Return how many positions devices received, and any missing from the logs."""
        await self._leave()
        witnesses = [(code, each) for code, devices in self.tables.items() for each in devices]
        witnesses += [pair for pupil in self.pupils for pair in pupil.witnesses.items()]
        count, lost = 0, []
        for table in {code for code, _ in witnesses}:
            seen = set().union(*[witness.seen for code, witness in witnesses if code == table])
            # The game numbers at a class's table can have gaps.
            numbers = sorted({number for number, _, _ in seen})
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
        # Close concurrently: one at a time, each close would queue behind the others' traffic.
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
