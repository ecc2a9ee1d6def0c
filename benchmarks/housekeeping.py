"""How long a start takes with a large database, and how long its tasks hold up a table's write.

A real server runs on 500 MB of interleaved logs. One player keeps changing their name, and each
change is timed until it comes back stored. For comparison, SQLite's VACUUM rewrites the same file.
"""

import asyncio
import itertools
import random
import sqlite3
import tempfile
import time
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path
from typing import Any

import aiohttp
import common

from quickpaws.storage.sqlite.folder import DATABASE, seal
from tools.harness.server import Server

TABLES, CLASS_TABLES = 20_000, 30
CLASS_SHARE, EXPIRED_SHARE = 0.05, 0.25  # Of the entries, and of the tables.
ENTRY_SIZE = 100
PUPIL = b"Wilhelmina"
GIVE_UP_AFTER = 240
UNTIDY = "SELECT 1 FROM trash UNION ALL SELECT 1 FROM notes WHERE name = 'traces' LIMIT 1"


def fill(file: Path, school: str, megabytes: int) -> int:
    """Add the tables, whose entries lie as they would if 200 played at once. Count the class's."""
    rng, entries = random.Random(0), megabytes * 10**6 // (ENTRY_SIZE + 22)
    with closing(sqlite3.connect(file)) as db, db:
        rooms = range(10, 10 + CLASS_TABLES + TABLES)
        own, others = rooms[:CLASS_TABLES], rooms[CLASS_TABLES:]
        db.executemany(
            "INSERT INTO codes (id, code, kind, parent, expires) VALUES (?, ?, 'table', ?, 4e9)",
            [(room, f"T{room}", school if room in own else None) for room in rooms],
        )
        setups = [(room, (PUPIL if room in own else b"0123456789") * 60) for room in rooms]
        db.executemany("INSERT INTO setups VALUES (?, ?)", setups)
        last: dict[int, int] = {}

        def entry(line: int) -> tuple[int, int | None, bytes]:
            in_class = rng.random() < CLASS_SHARE
            playing = (line * TABLES // entries + rng.randrange(200)) % TABLES
            room = rng.choice(own) if in_class else others[playing]
            previous, last[room] = last.get(room), line
            return line, previous, (PUPIL if in_class else b"").ljust(ENTRY_SIZE)

        db.executemany("INSERT INTO log VALUES (?, ?, 'action', ?)", map(entry, range(1, entries)))
        db.executemany("UPDATE codes SET last = ?2 WHERE id = ?1", last.items())
    return round(entries * CLASS_SHARE)


def timed_start(server: Server) -> float:
    began = time.perf_counter()
    server.start()
    return round(time.perf_counter() - began, 2)


async def tidied(file: Path) -> None:
    def untidy() -> bool:
        with closing(sqlite3.connect(file)) as db:
            expired = db.execute("SELECT 1 FROM codes WHERE expires = 0 LIMIT 1").fetchall()
            return bool(expired or db.execute(UNTIDY).fetchall())

    while await asyncio.to_thread(untidy):
        await asyncio.sleep(1)


async def writes_during(server: Server, task: Awaitable[object]) -> dict[str, float]:
    began, waits = time.perf_counter(), []
    async with common.open_session() as session, asyncio.timeout(GIVE_UP_AFTER):
        table = await common.new_table(session, server, game="specific")
        async with common.Device.at_table(session, server.url, table["code"]) as device:
            player = await device.sit()
            work = asyncio.ensure_future(task)
            for name in map(str, itertools.count()):
                sent = common.now()
                await device.send("dress", player=player, name=name)
                await device.until(lambda name=name: device.table["players"][0]["name"] == name)
                waits.append(common.now() - sent)
                await asyncio.sleep(0.04)  # The limit is 30 messages a second.
                if work.done():
                    break
            await work
    return {
        "seconds": round(time.perf_counter() - began, 1),
        "writes": len(waits),
        "write_ms_median": round(common.percentile(waits, 0.5), 1),
        "write_ms_p99": round(common.percentile(waits, 0.99), 1),
        "write_ms_longest": round(max(waits), 1),
    }


async def delete_class(server: Server, made: dict[str, str]) -> None:
    headers = {"Authorization": f"Bearer {made['teacher_token']}"}
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        await session.delete(f"{server.url}/api/classes/{made['code']}", headers=headers)
    await tidied(server.data / DATABASE)


async def new_class(server: Server) -> dict[str, str]:
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        response = await session.post(f"{server.url}/api/classes", json={"game": "specific"})
        return await response.json()


def measure(server: Server, megabytes: int) -> dict[str, Any]:
    file = server.data / DATABASE
    starts = {"empty": timed_start(server)}
    made = common.run(new_class(server))
    server.stop()
    figures: dict[str, Any] = {"class_entries": fill(file, made["code"], megabytes)}
    figures |= {"megabytes": round(file.stat().st_size / 10**6), "start_seconds": starts}

    starts["after_a_change"] = timed_start(server)
    server.stop()
    starts["after_a_clean_stop"] = timed_start(server)
    figures["no_task"] = common.run(writes_during(server, asyncio.sleep(10)))
    figures["deleting_a_class"] = common.run(writes_during(server, delete_class(server, made)))
    server.kill()
    figures["traces_left"] = sum(each.read_bytes().count(PUPIL) for each in server.data.iterdir())
    starts["after_a_kill"] = timed_start(server)
    server.stop()

    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE codes SET expires = 0 WHERE id % ? = 0", [round(1 / EXPIRED_SHARE)])
    seal(file)  # As if time alone had passed.
    starts["with_a_quarter_expired"] = timed_start(server)
    figures["expiring_a_quarter"] = common.run(writes_during(server, tidied(file)))
    server.stop()

    with closing(sqlite3.connect(file)) as db:
        figures["integrity"] = db.execute("PRAGMA integrity_check").fetchone()[0]
        began = time.perf_counter()
        db.execute("VACUUM")
        figures["vacuum_seconds"] = round(time.perf_counter() - began, 1)
    return figures


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--megabytes", type=int, default=500)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        try:
            figures = measure(server, arguments.megabytes)
        finally:
            server.kill()
    common.report(figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
