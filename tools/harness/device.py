"""A simulated device: a real WebSocket client that uses the protocol as the browser does."""

import asyncio
import contextlib
import json
import secrets
import time

import aiohttp

from quickpaws.games.specific.animals import fitting

RECONNECT_AFTER = 0.2  # Seconds.


def now():
    return time.perf_counter() * 1000


def right_pick(view):
    """Return the right answer to a roll of Specific."""
    fits = fitting(**view["dice"])
    holders = {tile: seat for seat, held in enumerate(view["held"]) for tile in held}
    if on_table := sorted(fits - holders.keys()):
        return {"at": on_table[0]}
    return {"at": "?", "names": holders[min(fits)]}


class Device:
    """An async context manager that answers pings, reconnects and, with `plays`, takes turns."""

    reconnects_on = (aiohttp.ClientError, ConnectionError)

    def __init__(self, session, url, *, tokens=(), host=None, plays=False):
        self.session, self.url = session, url
        self.tokens, self.host, self.plays = list(tokens), host, plays
        self.messages = []  # Every message received except pings, across reconnections.
        self.latest = {}  # The last message of each type on the current connection.
        self.close_codes = []
        self.offset = 0
        self.socket = None
        self._changed = asyncio.Event()
        self._answered = None
        self._tasks = set()

    @classmethod
    def at_table(cls, session, server_url, code, **more):
        return cls(session, f"{server_url}/api/tables/{code}/socket", **more)

    async def __aenter__(self):
        self._spawn(self._stay_connected())
        try:
            await self.until(lambda: "you" in self.latest or self.close_codes)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *error):
        tasks = list(self._tasks)
        for task in tasks:
            task.cancel()
        for result in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(result, Exception):
                raise result

    @property
    def table(self):
        return self.latest.get("table", {})

    @property
    def play(self):
        return self.latest.get("play", {})

    @property
    def seats(self):
        mine = self.latest.get("you", {}).get("players", ())
        seats = [p["seat"] for p in self.table.get("players", ()) if p["id"] in mine]
        return [seat for seat in seats if seat is not None]

    def received(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    async def send(self, kind, **keys):
        if self.socket is not None:
            with contextlib.suppress(ConnectionError):
                await self.socket.send_json({"type": kind, **keys})

    async def sit(self, **keys):
        held = len(self.latest["you"]["players"])
        self.tokens.append(secrets.token_urlsafe(16))
        await self.send("sit", token=self.tokens[-1], **keys)
        await self.until(lambda: len(self.latest.get("you", {}).get("players", ())) > held)
        return self.latest["you"]["players"][-1]

    async def until(self, condition, seconds=60):
        """Return the first true `condition()`, checked after each message. Raise on timeout."""
        async with asyncio.timeout(seconds):
            while not (result := condition()):
                self._changed.clear()
                await self._changed.wait()
        return result

    async def on_message(self, message):
        """Take this device's turns with the first move on offer, and race for the right tile."""
        if not self.plays or message["type"] != "play":
            return
        step, race = message["step"], message["race"]
        for seat in self.seats:
            moves = [i for i, move in enumerate(message["moves"]) if move["seat"] == seat]
            if message["roller"] == seat:
                await self.send("throw", step=step, seat=seat)
            elif moves:
                await self.send("move", step=step, seat=seat, index=moves[0])
        hunt = race and message["view"]["game"] == "specific"
        if hunt and self.seats and race["id"] != self._answered:
            self._answered = race["id"]
            self._spawn(self.hunt(message, self.seats[0]))

    async def hunt(self, play, seat, ms=20):
        await self.wait_for_cue(play, ms)
        race, pick = play["race"]["id"], right_pick(play["view"])
        await self.send("press", step=play["step"], seat=seat, race=race, ms=ms, pick=pick)

    async def wait_for_cue(self, play, ms=0):
        """Simulate a reaction time: return `ms` after the race's cue is shown."""
        await asyncio.sleep((play["race"]["show_at"] + self.offset + ms - now()) / 1000)

    def _spawn(self, work):
        task = asyncio.create_task(work)
        self._tasks.add(task)
        # A failed task stays in `_tasks`, so that `__aexit__` raises its exception.
        task.add_done_callback(lambda t: t.cancelled() or t.exception() or self._tasks.discard(t))

    async def _stay_connected(self):
        while True:
            with contextlib.suppress(*self.reconnects_on):
                async with self.session.ws_connect(self.url) as self.socket:
                    await self.send("hello", protocol=1, tokens=self.tokens, host=self.host)
                    async for frame in self.socket:
                        if frame.type == aiohttp.WSMsgType.TEXT:
                            await self._receive(json.loads(frame.data))
                self.close_codes.append(self.socket.close_code)
            self.socket, self.latest = None, {}
            self._answered = None  # A press may have been lost, so press again.
            self._changed.set()
            if self.close_codes[-1:] in ([1008], [4404]):
                return
            await asyncio.sleep(RECONNECT_AFTER)

    async def _receive(self, message):
        if message["type"] == "ping":
            offset = message["offset"]
            self.offset = now() - message["sent_at"] if offset is None else offset
            await self.send("pong", id=message["id"], at=now())
            return
        self.messages.append(message)
        self.latest[message["type"]] = message
        self._changed.set()
        await self.on_message(message)
