"""Measure start-up, deletion and VACUUM on a large SQLite file, and how long they delay a player.

A real server runs on 500 MB of interleaved logs. One player keeps changing their name, and each
change is timed until the server confirms it. VACUUM is timed with nobody connected, and then with
a visitor who arrives part of the way through it.
"""

import asyncio
import itertools
import random
import sqlite3
import sys
import tempfile
import time
from collections.abc import Awaitable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import aiohttp
import common

from quickpaws.storage.sqlite.folder import DATABASE, record_clean_stop
from quickpaws.storage.sqlite.vacuum import REQUEST_VACUUM
from tools.harness.server import Server

TABLES, CLASS_TABLES = 20_000, 30
CLASS_SHARE = 0.05  # The share of log entries that belong to the deleted class.
EXPIRED_SHARE = 0.25  # The share of tables that expire.
ENTRY_SIZE = 100
PUPIL = b"Wilhelmina"
GIVE_UP_AFTER = 240
PURGE_PENDING = "SELECT 1 FROM trash UNION ALL SELECT 1 FROM codes WHERE expires = 0 LIMIT 1"
VACUUM_PENDING = "SELECT 1 FROM notes WHERE name = 'traces'"
ARRIVALS = (0.1, 0.3, 0.5, 0.7, 0.9)  # When a visitor arrives, as shares of a VACUUM's duration.


def fill(file: Path, school: str, megabytes: int) -> int:
    """Add tables with logs interleaved as if 200 played at once. Return the class's entry count."""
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


async def until_no_rows(file: Path, query: str, poll_every: float = 1) -> None:
    def has_rows() -> bool:
        with closing(sqlite3.connect(file)) as db:
            return bool(db.execute(query).fetchall())

    async with asyncio.timeout(GIVE_UP_AFTER):
        while await asyncio.to_thread(has_rows):
            await asyncio.sleep(poll_every)


def vacuum_begins(server: Server) -> float:
    """Wait until the server opens VACUUM's temporary file, as Linux's /proc shows. Return when."""
    deadline = time.perf_counter() + GIVE_UP_AFTER
    while time.perf_counter() < deadline:
        with suppress(OSError):  # A descriptor may close while the folder is listed.
            descriptors = Path(f"/proc/{server.process.pid}/fd").iterdir()
            if any(each.readlink().name.startswith("etilqs_") for each in descriptors):
                return time.perf_counter()
        time.sleep(0.005)
    raise TimeoutError("no VACUUM began")


def time_vacuum(server: Server) -> dict[str, float]:
    file = server.data / DATABASE
    before, began = file.stat().st_size, vacuum_begins(server)
    common.run(until_no_rows(file, VACUUM_PENDING, poll_every=0.02))
    return {
        "seconds": round(time.perf_counter() - began, 2),
        "megabytes_before": round(before / 10**6),
        "megabytes_after": round(file.stat().st_size / 10**6),
    }


def wait_during_vacuum(server: Server, arrives_after: float) -> float:
    """Start a VACUUM, and return the milliseconds that creating a table takes in its midst."""
    file = server.data / DATABASE
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(REQUEST_VACUUM)
    record_clean_stop(file)
    server.start()
    time.sleep(max(vacuum_begins(server) + arrives_after - time.perf_counter(), 0))
    began = time.perf_counter()
    server.new_table("specific")
    waited = time.perf_counter() - began
    server.stop()
    return round(waited * 1000)


async def writes_during(server: Server, task: Awaitable[object]) -> dict[str, float]:
    began, waits = time.perf_counter(), []
    async with common.open_session() as session, asyncio.timeout(GIVE_UP_AFTER):
        table = await common.new_table(session, server, game="specific")
        async with common.Device.at_table(session, server.url, table["code"]) as device:
            player = await device.sit()
            await device.until(lambda: device.table["players"])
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
    await until_no_rows(server.data / DATABASE, PURGE_PENDING)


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
    figures["vacuum_after_the_class"] = time_vacuum(server)
    server.kill()
    figures["traces_left"] = sum(each.read_bytes().count(PUPIL) for each in server.data.iterdir())
    starts["after_a_kill"] = timed_start(server)
    server.stop()

    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE codes SET expires = 0 WHERE id % ? = 0", [round(1 / EXPIRED_SHARE)])
    record_clean_stop(file)  # Hide the edit, so the start skips its full integrity check.
    starts["with_a_quarter_expired"] = timed_start(server)
    expiry = until_no_rows(file, PURGE_PENDING)
    figures["expiring_a_quarter"] = common.run(writes_during(server, expiry))
    figures["vacuum_after_expiry"] = vacuum = time_vacuum(server)
    server.stop()

    figures["wait_ms_during_vacuum"] = {
        share: wait_during_vacuum(server, share * vacuum["seconds"]) for share in ARRIVALS
    }
    with closing(sqlite3.connect(file)) as db:
        figures["integrity"] = db.execute("PRAGMA integrity_check").fetchone()[0]
    return figures


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--megabytes", type=int, default=500)
    arguments = parser.parse_args()
    if sys.platform != "linux":
        sys.exit("This benchmark needs Linux.")
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        try:
            figures = measure(server, arguments.megabytes)
        finally:
            server.kill()
    common.report(figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
