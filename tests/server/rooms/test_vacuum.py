"""A real server removes deleted names from its file, and shrinks it, once nobody is connected."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from quickpaws.storage.sqlite.folder import DATABASE
from tests.support.site import database, visiting
from tools.harness.pupil import assemble, tables
from tools.harness.server import Server
from tools.harness.waiting import eventually

NAME = "Wilhelmina"


def copies(server):
    return sum(file.read_bytes().count(NAME.encode()) for file in server.data.iterdir())


def size(server):
    return (server.data / DATABASE).stat().st_size


def leave_copies_in_free_pages(server):
    """Add copies of the name that only VACUUM removes, like those left when rows change page."""
    with database(server.data) as db:
        db.executescript(
            "PRAGMA secure_delete = OFF; "
            f"CREATE TABLE old AS SELECT '{NAME * 100_000}' AS names; DROP TABLE old; "
            "PRAGMA wal_checkpoint(TRUNCATE)"
        )


async def class_with_a_named_pupil(stack, site):
    made = (await site.ask("/api/classes", "POST", json={"game": "specific"})).data
    code, token = made["code"], made["teacher_token"]
    teacher, _ = await assemble(stack, site.session, site.url, code, token, 3)
    await teacher.send("rename", player=0, name=NAME)
    await teacher.until(lambda: NAME in str(teacher.latest))
    return teacher, f"/api/classes/{code}", {"Authorization": f"Bearer {token}"}


@pytest.mark.parametrize(
    "then",
    [
        "the last player leaves",
        pytest.param("a clean stop", marks=pytest.mark.posix),
        "a kill and a start",
    ],
)
async def test_a_deleted_class_leaves_the_file_once_nobody_is_connected(tmp_path, then):
    with Server(tmp_path, speed=100) as server:
        async with visiting(server.url) as site, AsyncExitStack() as players:
            teacher, path, headers = await class_with_a_named_pupil(players, site)
            await teacher.send("deal")
            await teacher.until(lambda: any(sum(table["scores"]) for table in tables(teacher)))
            table = await site.new_table()
            await players.enter_async_context(site.seated(table))
            leave_copies_in_free_pages(server)

            assert (await site.ask(path, "DELETE", headers=headers)).status == 204
            match = await site.finished(table)
            assert copies(server) and size(server) > 1_000_000

            if then == "a clean stop":
                assert await asyncio.to_thread(server.stop) == 0
                assert copies(server) == 0
            elif then == "a kill and a start":
                server.kill()
                assert copies(server)
        if then != "the last player leaves":
            server.start()

        await eventually(lambda: size(server) < 300_000 and copies(server) == 0)
        async with visiting(server.url) as site:
            assert (await site.finished(table)).record() == match.record()


async def test_an_erased_pupil_leaves_the_file_once_nobody_is_connected(tmp_path):
    with Server(tmp_path, speed=100) as server:
        async with visiting(server.url) as site:
            async with AsyncExitStack() as players:
                teacher, path, _ = await class_with_a_named_pupil(players, site)
                leave_copies_in_free_pages(server)

                await teacher.send("erase", player=0)
                await teacher.until(lambda: NAME not in str(teacher.latest))

            await eventually(lambda: size(server) < 300_000 and copies(server) == 0)
            assert (await site.ask(path)).status == 200


async def test_an_expired_table_leaves_the_file(tmp_path):
    with Server(tmp_path) as server:
        async with visiting(server.url) as site, site.device(await site.new_table()) as device:
            await device.sit(name=NAME)
        server.stop()
        leave_copies_in_free_pages(server)
        with database(server.data) as db, db:
            db.execute("UPDATE codes SET expires = 0")

        server.start()

        await eventually(lambda: size(server) < 300_000 and copies(server) == 0)
