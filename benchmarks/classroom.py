"""What a class's report, regrouping and loading cost after 4 lessons and after 40.

Each lesson's marks come from rounds of Specific in which a pupil is wrong one time in five. They
are written straight into the store of a real server. Meanwhile a player at another table keeps
changing their name, and each change is timed until it comes back stored. For comparison, the same
answers are also marked by replaying logs, as release 0.1.0 did for every report.
"""

import asyncio
import itertools
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import common

from quickpaws import specific
from quickpaws.classroom.register import Lesson, new_register
from quickpaws.classroom.reports.report import summed
from quickpaws.classroom.roster.roll_call import add_names
from quickpaws.record import Header, encode_line
from quickpaws.room.messages import encode
from quickpaws.server.rooms.class_migration import marks_in
from quickpaws.storage import Entry
from quickpaws.storage.changes import AddMarks
from quickpaws.storage.opening import open_store
from quickpaws.table.log import action_entry, header_entry
from tools.harness.pupil import bearer
from tools.harness.server import Server

CODE, TOKEN = "BCDFGH", "the-token-of-the-teacher"
ANSWERS, WRONG_SHARE = 40, 0.2  # Of one pupil in one lesson.
WEEK = 7 * 86_400
REPEATS = 7


def rounds(pupils: int, rng: Random) -> Iterator[Entry]:
    """Yield one lesson's log, in which four pupils answer each roll."""
    animals = list(specific.ANIMALS)
    for first, _ in itertools.product(range(0, pupils, 4), range(ANSWERS)):
        wanted = rng.choice(animals)
        yield header_entry(Header(game="specific", players=("a", "b", "c", "d")))
        yield action_entry(specific.Deal(tuple(animals)))
        yield action_entry(specific.Roll(*specific.ANIMALS[wanted]))
        for pupil in range(first, min(first + 4, pupils)):
            tile = rng.choice(animals) if rng.random() < WRONG_SHARE else wanted
            touch = encode_line(specific.Touch(pupil % 4, tile, ms=rng.randrange(900, 9000)))
            yield Entry("attempt", b'{"player":%d,"step":2,"action":%b}' % (pupil, touch))


async def fill(folder: Path, pupils: int, lessons: int) -> float:
    """Store a class, and return the milliseconds that replaying its logs took."""
    rng, replaying = Random(0), 0.0
    register = new_register("specific", {}, TOKEN)
    add_names(register, [f"Pupil {number}" for number in range(pupils)])
    dates = [time.time() - WEEK * (lessons - number) for number in range(lessons)]
    register.lessons = [Lesson(date, date + 2400, over=True) for date in dates]
    store, expires = await open_store(folder, None), time.time() + WEEK
    try:
        await store.create(CODE, "class", encode(register), expires=expires)
        stored = await store.claim(CODE)
        assert stored
        for lesson in range(lessons):
            log = list(rounds(pupils, rng))
            began = common.now()
            marks = summed(marks_in(log))
            replaying += common.now() - began
            change = AddMarks([row._replace(lesson=lesson) for row in marks])
            await store.append(CODE, stored.epoch, None, [], [change], expires=expires)
    finally:
        await store.close()
    return replaying


async def timed(work: Callable[[], Awaitable[object]], repeats: int = REPEATS) -> float:
    took = []
    for _ in range(repeats):
        began = common.now()
        await work()
        took.append(common.now() - began)
    return round(median(took), 1)


async def keep_writing(device: common.Device, waits: list[float]) -> None:
    player = await device.sit()
    for name in map(str, itertools.count()):
        sent = common.now()
        await device.send("dress", player=player, name=name)
        await device.until(lambda name=name: device.table["players"][0]["name"] == name)
        waits.append(common.now() - sent)
        await asyncio.sleep(0.035)  # The limit is 30 messages a second.


async def measure(server: Server, pupils: int, lessons: int) -> dict[str, float]:
    url, waits = f"{server.url}/api/classes/{CODE}", []
    async with common.open_session() as session, AsyncExitStack() as stack:

        async def get(path: str) -> None:
            async with session.get(url + path, headers=bearer(TOKEN), raise_for_status=True) as got:
                await got.read()

        async def regroup() -> None:
            await teacher.send("deal", by="level")
            await teacher.until(lambda: teacher.latest["class"]["phase"] == "playing")
            await teacher.send("gather")
            await teacher.until(lambda: teacher.latest["class"]["phase"] == "gathering")

        async def enter(**keys: Any) -> common.Device:
            device = await stack.enter_async_context(
                common.Device(session, f"{url}/socket", **keys)
            )
            await device.until(lambda: device.latest.get("class"))
            return device

        table = await common.new_table(session, server, game="specific")
        other = common.Device.at_table(session, server.url, table["code"])
        writer = asyncio.create_task(keep_writing(await stack.enter_async_context(other), waits))
        await other.until(lambda: waits)
        figures = {"load_ms": await timed(lambda: enter(host=TOKEN), repeats=1)}
        teacher = await enter(host=TOKEN)
        for name, path in {
            "report_ms": "/report",
            "csv_ms": "/report.csv",
            "last_lesson_ms": f"/report?lessons={lessons - 1}-{lessons - 1}",
            "half_the_lessons_ms": f"/report?lessons=0-{lessons // 2 - 1}",
        }.items():
            figures[name] = await timed(lambda path=path: get(path))
        figures["csv_by_lesson_ms"] = await timed(lambda: get("/report.csv?by=lesson"), repeats=1)
        for player in range(pupils):
            device = await enter()
            await device.send("join", token=f"the-token-of-pupil-{player}", player=player)
        await teacher.until(lambda: not any(p["away"] for p in teacher.latest["class"]["pupils"]))
        figures["regroup_ms"] = await timed(regroup)
        writer.cancel()
    stalls = {
        "other_table_ms_p99": common.percentile(waits, 0.99),
        "other_table_ms_longest": max(waits),
    }
    return figures | {name: round(ms, 1) for name, ms in stalls.items()}


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    arguments = parser.parse_args()
    figures: dict[str, Any] = {"pupils": arguments.pupils}
    for lessons in (4, 40):
        with tempfile.TemporaryDirectory() as folder:
            server = Server(folder)
            replaying = common.run(fill(server.data, arguments.pupils, lessons))
            with server:
                own = common.run(asyncio.wait_for(measure(server, arguments.pupils, lessons), 200))
        figures[f"{lessons}_lessons"] = own | {"replaying_the_logs_ms": round(replaying)}
    common.report(figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
