"""Devices that record every game position they receive, and when they resumed after a fault."""

import asyncio
import json
import random
import time
from contextlib import asynccontextmanager

import aiohttp

from tools.harness.device import RECONNECT_AFTER, Device
from tools.harness.pupil import Hunter, Pupil

_SILENCE = 7  # The seconds without a message after which the browser client drops a socket.


def fingerprint(view):
    return hash(json.dumps(view, sort_keys=True))


class Backoff:
    """A wrapper for an aiohttp session, with the browser client's timeouts and reconnect delays."""

    def __init__(self, session):
        self._session, self._failures = session, None

    @asynccontextmanager
    async def ws_connect(self, url):
        if self._failures is not None:
            wait = min(0.1 * 2**self._failures, 0.7) * random.uniform(1, 1.5)
            await asyncio.sleep(wait - RECONNECT_AFTER)
        self._failures = (self._failures or 0) + 1
        timeout = aiohttp.ClientWSTimeout(ws_receive=_SILENCE, ws_close=1)
        connecting = self._session.ws_connect(url, timeout=timeout)
        async with await asyncio.wait_for(connecting, _SILENCE) as socket:
            self._failures = 0
            yield socket


class Witness(Device):
    """A device that records the positions it receives. As host, it starts game after game."""

    # The browser client also reconnects after `_SILENCE`, which is how it leaves a frozen node.
    reconnects_on = (*Device.reconnects_on, TimeoutError)

    def __init__(self, *arguments, **more):
        super().__init__(*arguments, **more)
        self.session = Backoff(self.session)
        self.seen = set()  # Tuples of (game number, step, fingerprint of the view).
        self.position = (0, 0)
        self.back_at = 0  # The monotonic time at which play last resumed on a new socket.
        self._last_socket = None  # The last socket on which the game was seen unpaused.

    @property
    def playing(self):
        return self.socket is not None and self.socket is self._last_socket

    async def on_message(self, message):
        self.messages.clear()
        if message["type"] == "play":
            self.position = message["number"], message["step"]
            self.seen.add((*self.position, fingerprint(message["view"])))
        elif message["type"] == "table":
            if not message["paused"] and not self.playing:
                self._last_socket, self.back_at = self.socket, time.monotonic()
            if message["status"] == "over" and self.host:
                await self.send("again", number=message["number"])
        await super().on_message(message)


class PupilAtTable(Witness, Hunter):
    pass


class WatchedPupil(Pupil):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.witnesses = {}  # The pupil's device at each table, by the table's code.

    @property
    def at_table(self):
        pupils = self.latest.get("class", {}).get("pupils")
        return self.witnesses.get(pupils[0]["table"]) if pupils else None

    async def _play_at(self, code):
        self.witnesses[code] = PupilAtTable(self, code)
        async with self.witnesses[code] as witness:
            await witness.until(lambda: False, seconds=None)
