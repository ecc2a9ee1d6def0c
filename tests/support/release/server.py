"""Make the database that later releases must open: `python -m tests.support.release.server`.

To cover a new kind of room, add a scene to SCENES and a test to test_released.py. Run this
again as needed until the version is released. After that, the version's folder must never change.
"""

import asyncio
import json
import shutil
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import paths
from tests.support.site import GAMES, running
from tests.support.small_decks import small_deck
from tools.harness.pupil import assemble, bearer, tables

RELEASED = paths.RELEASED / "server"
DATABASE, NOTES = "quickpaws.sqlite3", "scenes.json"


def calendar():
    """Return a fixed time, so that nothing in these databases expires."""
    return 1_800_000_000


async def table_in(state, game, site, **body):
    """Play a table until `state`. Return its tokens and position, for a test to resume from."""
    table = await site.new_table(game, bots=["easy"], **body)
    async with site.seated(table, start=state != "lobby") as (ana, ben):
        if state == "mid-race":
            await ana.until(lambda: ana.play["step"] > 3 and ana.play["race"])
        await ana.until(lambda: len(ana.table["players"]) == 3)
        await ana.until(lambda: state != "finished" or ana.table["status"] == "over")
        return {
            "code": table["code"],
            "host_token": table["host_token"],
            "tokens": [ana.tokens, ben.tokens],
            "status": ana.table["status"],
            "step": ana.play.get("step", 0),
            "view": ana.play.get("view"),
        }


async def small_deck_in_play(site):
    """Leave a table in a race with a teacher's one-die deck, whose outline the setup holds."""
    file = {"format": "quickpaws-deck", "version": 2, **json.loads(small_deck(1).encode())}
    deck = (await site.ask("/api/decks", "POST", json=file)).data["id"]
    return await table_in("mid-race", "specific", site, deck=deck)


async def class_in_play(site):
    """Leave a class in a whole-class round, with a game waiting at its table."""
    made = (await site.ask("/api/classes", "POST", json={"game": "specific"})).data
    code, token = made["code"], made["teacher_token"]
    async with AsyncExitStack() as stack:
        teacher, pupils = await assemble(stack, site.session, site.url, code, token, 3)
        await teacher.send("rename", player=0, name="Zoé")
        await teacher.send("deal")
        await teacher.until(lambda: any(sum(table["scores"]) > 1 for table in tables(teacher)))
        await teacher.send("ask")
        await pupils[0].until(lambda: pupils[0].latest["class"]["question"])
        await pupils[0].send("answer", player=pupils[0].id, question=1, at="cow", ms=900)
        await teacher.until(lambda: teacher.latest["class"]["question"]["answered"])
    report = await site.ask(f"/api/classes/{code}/report.csv", headers=bearer(token))
    tokens = [pupil.tokens for pupil in pupils]
    return {"code": code, "token": token, "tokens": tokens, "report": report.body.decode()}


TABLES = {
    f"{game} {state}": partial(table_in, state, game)
    for game in GAMES
    for state in ("lobby", "mid-race", "finished")
}
# Each scene is a function that takes a `Site`, and returns JSON data to be saved in `NOTES`.
SCENES = {**TABLES, "class": class_in_play, "small deck": small_deck_in_play}


@asynccontextmanager
async def opened(release, data):
    """Serve a copy of a release's database, and yield the `Site` and each scene's saved data."""
    data.mkdir()
    shutil.copyfile(release / DATABASE, data / DATABASE)
    async with running(data, calendar=calendar) as site:
        yield site, json.loads((release / NOTES).read_bytes())


async def make(folder):
    notes = {}
    with TemporaryDirectory() as scratch:
        for name, scene in SCENES.items():
            # The server stops as the scene ends, which leaves an open race open.
            async with running(Path(scratch), calendar=calendar, speed=10) as site:
                notes[name] = await scene(site)
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(Path(scratch, DATABASE), folder / DATABASE)
    lines = [f"{json.dumps(name)}: {json.dumps(note)}" for name, note in notes.items()]
    (folder / NOTES).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(make(RELEASED / version("quickpaws")))
