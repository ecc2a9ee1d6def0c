"""A simulated pupil's device, which joins a class and plays at each table it is assigned to."""

import asyncio
import secrets
from random import Random

from quickpaws.games.specific.animals import fitting
from tools.harness.device import Device, right_pick


class Hunter(Device):
    """A pupil's connection to a table. It records each answer, and gets one in five wrong."""

    def __init__(self, pupil, code):
        url = f"{pupil.server_url}/api/tables/{code}/socket"
        super().__init__(pupil.session, url, tokens=pupil.tokens, plays=True)
        self.pupil, self.code = pupil, code

    async def hunt(self, play, seat, ms=20):
        view, rng, race = play["view"], self.pupil.rng, play["race"]["id"]
        right, pick = rng.random() > 0.2, right_pick(view)
        if not right:
            out = {*fitting(**view["dice"]), *(tile for held in view["held"] for tile in held)}
            pick = {"at": rng.choice([tile for tile in view["layout"] if tile not in out])}
        ms = rng.uniform(20, 80)
        await self.wait_for_cue(play, ms)
        if (self.play.get("race") or {}).get("id") == race:
            self.pupil.sent[self.code, race] = right
            await self.send("press", step=play["step"], seat=seat, race=race, ms=ms, pick=pick)

    async def on_message(self, message):
        if message["type"] == "heard":
            self.pupil.heard[self.code, message["race"]] = message["outcome"]
        elif message["type"] == "play" and message["view"]["winners"] and self.seats:
            self.pupil.finished.add((self.code, message["number"]))
        await super().on_message(message)


class Pupil(Device):
    def __init__(self, session, server_url, code, seed):
        super().__init__(session, f"{server_url}/api/classes/{code}/socket")
        self.server_url, self.rng = server_url, Random(seed)
        self.sent, self.heard, self.finished = {}, {}, set()
        self.id = None
        self._tables = set()

    async def join(self):
        self.tokens.append(secrets.token_urlsafe(16))
        await self.send("join", token=self.tokens[0])
        (self.id,) = await self.until(lambda: self.latest["you"]["players"])

    async def on_message(self, message):
        for pupil in message["pupils"] if message["type"] == "class" else ():
            if pupil["table"] and pupil["table"] not in self._tables:
                self._tables.add(pupil["table"])
                self._spawn(self._play_at(pupil["table"]))

    async def _play_at(self, code):
        async with Hunter(self, code) as hunter:
            await hunter.until(lambda: False, seconds=None)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


async def assemble(stack, session, server_url, code, token, count):
    teacher = Device(session, f"{server_url}/api/classes/{code}/socket", host=token)
    pupils = [Pupil(session, server_url, code, seed) for seed in range(count)]
    await asyncio.gather(*map(stack.enter_async_context, [teacher, *pupils]))
    await asyncio.gather(*[pupil.join() for pupil in pupils])
    return teacher, pupils


def tables(teacher):
    return teacher.latest.get("tables", {}).get("tables", [])
