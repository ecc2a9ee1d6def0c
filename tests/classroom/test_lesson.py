"""Whole lessons against a real server."""

import asyncio
import csv
import io
import json
from contextlib import AsyncExitStack

import aiohttp
import pytest

from tools.harness.pupil import assemble, bearer, tables
from tools.harness.server import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, speed=8) as running:
        yield running


@pytest.fixture
async def session():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as opened:
        yield opened


def open_class(server, **options):
    status, body = server.request("/api/classes", {"game": "specific", "options": options})
    assert status == 201
    made = json.loads(body)
    return made["code"], made["teacher_token"]


@pytest.mark.slow
async def test_sixty_pupils_finish_their_games_through_a_crash_and_the_report_adds_up(
    server, session
):
    code, token = open_class(server)
    async with AsyncExitStack() as stack:
        teacher, pupils = await assemble(stack, session, server.url, code, token, 60)
        await teacher.send("deal")
        await teacher.until(lambda: len(tables(teacher)) == 15)
        await teacher.send("last-round")
        await teacher.until(lambda: sum(sum(table["scores"]) for table in tables(teacher)) > 25)
        server.kill()
        await asyncio.to_thread(server.start)
        await teacher.until(
            lambda: teacher.latest.get("class", {}).get("phase") == "gathering", 150
        )

    assert [len(pupil.finished) for pupil in pupils] == [1] * 60
    status, body = server.request(f"/api/classes/{code}/report.csv", headers=bearer(token))
    rows = list(csv.DictReader(io.StringIO(body.decode("utf-8-sig"))))
    by_pupil = [row for row in rows if row["section"] == "pupil"]
    assert (status, len(by_pupil)) == (200, 60)
    for pupil in pupils:
        # Only an answer that was on its way when the server died may have gone either way.
        taken = [right for race, right in pupil.sent.items() if pupil.heard.get(race) == "held"]
        unsure = [right for race, right in pupil.sent.items() if race not in pupil.heard]
        row = by_pupil[pupil.id]
        assert taken and len(unsure) <= 1
        assert (int(row["answers"]), int(row["right"])) in [
            (len(answers), sum(answers)) for answers in (taken, taken + unsure)
        ]
    by_animal = [row for row in rows if row["section"] == "animal"]
    for column in ("answers", "wrong"):
        assert sum(int(r[column]) for r in by_animal) == sum(int(r[column]) for r in by_pupil)


@pytest.mark.slow
async def test_a_dead_tablet_stalls_nothing_and_levels_come_from_the_marks(server, session):
    code, token = open_class(server, target=2)
    async with AsyncExitStack() as stack:
        teacher, pupils = await assemble(stack, session, server.url, code, token, 3)
        await teacher.send("deal")
        await teacher.until(lambda: tables(teacher))
        await pupils[0].__aexit__()
        await teacher.until(lambda: pupils[1].finished)
        number = tables(teacher)[0]["number"]
        await teacher.send("plan", frozen=True)
        await teacher.send("deal", by="level")

        await teacher.until(lambda: not teacher.latest["class"]["frozen"])
        await teacher.until(lambda: tables(teacher)[0]["number"] > number)
        assert not teacher.received("refused")


async def test_deleting_a_class_leaves_nothing_about_its_pupils(server, session):
    code, token = open_class(server)
    async with AsyncExitStack() as stack:
        teacher, pupils = await assemble(stack, session, server.url, code, token, 3)
        await teacher.send("rename", player=0, name="Wilhelmina")
        await teacher.send("deal")
        await teacher.until(lambda: any(sum(table["scores"]) for table in tables(teacher)))
        table, url = tables(teacher)[0]["code"], f"{server.url}/api/classes/{code}"
        assert any(b"Wilhelmina" in file.read_bytes() for file in server.data.iterdir())

        assert (await session.delete(url, headers=bearer(pupils[0].tokens[0]))).status == 403
        assert (await session.delete(url, headers=bearer(token))).status == 204
        await pupils[0].until(lambda: 4404 in pupils[0].close_codes)

    assert server.request(f"/api/tables/{table}")[0] == 404
    assert server.request(f"/api/classes/{code}/report.csv", headers=bearer(token))[0] == 404
    assert not any(b"Wilhelmina" in file.read_bytes() for file in server.data.iterdir())


def test_only_the_teachers_token_opens_the_report_and_bad_classes_are_refused(server):
    code, token = open_class(server)
    _, other = open_class(server)
    path = f"/api/classes/{code}/report.csv"

    asked = [{}, {"Authorization": token}, bearer(other), bearer(token)]
    assert [server.request(path, headers=headers)[0] for headers in asked] == [401, 401, 403, 200]
    assert server.request(f"{path}?separator=tab", headers=bearer(token))[0] == 400
    assert server.request(f"/api/tables/{code}")[0] == 404
    for body, cause in [
        ({"game": "chess"}, b"no game called"),
        ({"game": "specific", "options": {"target": 9}}, b"target is 2 to 7"),
        ({"game": "eeek", "options": {"keep_hunting": True}}, b"no option"),
    ]:
        status, answer = server.request("/api/classes", body)
        assert status == 400 and cause in answer


async def test_the_check_socket_says_that_it_was_reached(server, session):
    async with session.ws_connect(f"{server.url}/api/check/socket") as socket:
        assert await socket.receive_json() == {"type": "reached"}
