"""Who may open a class's tables, and what is left of a pupil's name after Erase."""

import json
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

import pytest

import quickpaws
from quickpaws.room.people import hashed
from tests.support.lesson import TEACHER, ClassScreen, dealt
from tests.support.release.server import RELEASED, opened
from tests.support.site import database, running
from tools.harness.device import Device
from tools.harness.pupil import Pupil, assemble, bearer, tables
from tools.harness.table import Screen

NAMES = ["Wilhelmina", "Bartholomew", "Xiomara"]
STRANGER = "the-token-of-a-stranger"
TABLE_ROUTES = ["", "/record", "/replay", "/qr.svg"]


def visit(lesson, code, **keys):
    return Screen(lesson.tables[code], **keys)


def shut_out(screen):
    return screen.connection is None and screen.latest["refused"]["cause"] == "not-in-class"


def test_a_table_admits_the_teacher_and_any_pupil_of_the_class_and_nobody_else():
    lesson = dealt(6)
    code = lesson.devices[0].pupil["table"]
    elsewhere = next(device for device in lesson.devices if device.pupil["table"] != code)

    for keys in ({"host": TEACHER}, {"tokens": elsewhere.tokens}):
        you = visit(lesson, code, **keys).latest["you"]
        assert (you["players"], you["host"]) == ([], False)
    for keys in ({}, {"host": STRANGER}, {"tokens": [STRANGER]}, {"tokens": [hashed(TEACHER)]}):
        stranger = visit(lesson, code, **keys)
        assert shut_out(stranger) and set(stranger.latest) == {"refused"}


def test_a_table_stays_closed_after_a_restart_and_opens_to_keys_added_later():
    lesson = dealt(3)
    code, tokens = lesson.devices[0].pupil["table"], [f"the-token-from-key-{n}" for n in range(2)]
    lesson.ask(lambda room, now: [room.accept_key(token) for token in tokens])
    lesson.conduct()
    lesson.tables[code].restart()

    assert shut_out(visit(lesson, code))
    assert all("table" in visit(lesson, code, host=token).latest for token in tokens)


@pytest.mark.parametrize("seed", range(20))
def test_only_the_pupils_of_the_moment_are_sent_anything(seed):
    rng, lesson = Random(seed), dealt(7)
    watching = [
        (device, visit(lesson, code, tokens=device.tokens))
        for device in lesson.devices
        for code in lesson.tables
    ]
    for _ in range(12):
        kind = rng.choice(["remove", "readmit", "release", "erase", "rename", "deal"])
        player = {} if kind == "deal" else {"player": rng.randrange(7)}
        lesson.teacher.send(kind, **player, **({"name": "Mia"} if kind == "rename" else {}))
        lesson.conduct()
        for device, screen in watching:
            if not screen.stage.room.setup.players:
                continue
            screen.come_back()
            assert shut_out(screen) == (not device.latest["you"]["players"])


def test_a_removed_pupil_is_not_sent_the_change_that_shuts_her_out():
    lesson = dealt(3)
    device = lesson.devices[0]
    screen = visit(lesson, device.pupil["table"], tokens=device.tokens)
    before = len(screen.stream)

    lesson.teacher.send("remove", player=device.pupil["id"])
    lesson.conduct()

    assert [message["type"] for _, message in screen.stream[before:]] == ["refused"]


def test_a_locked_class_sends_no_name_to_a_device_that_has_only_its_code():
    lesson = dealt(3)
    lesson.teacher.send("rename", player=0, name=NAMES[0])
    lesson.teacher.send("plan", locked=True)

    stranger = ClassScreen(lesson)
    stranger.send("browse")

    assert NAMES[0] in json.dumps(lesson.teacher.shown)
    assert stranger.shown["locked"] and NAMES[0] not in json.dumps(stranger.stream)


@asynccontextmanager
async def after_a_game(data):
    """Yield a class of three named pupils whose table has finished a game, and is frozen."""
    async with running(data, speed=20) as site, AsyncExitStack() as stack:
        body = {"game": "specific", "options": {"target": 2}}
        made = (await site.ask("/api/classes", "POST", json=body)).data
        code, token = made["code"], made["teacher_token"]
        teacher, pupils = await assemble(stack, site.session, site.url, code, token, 3)
        for pupil, name in zip(pupils, NAMES, strict=True):
            await teacher.send("rename", player=pupil.id, name=name)
        await teacher.send("deal")
        await teacher.until(lambda: pupils[0].finished)
        await teacher.send("plan", frozen=True)
        yield site, teacher, pupils


async def test_records_and_replays_need_a_token_of_the_class_and_hold_no_name(tmp_path):
    async def statuses(token):
        headers = token and bearer(token)
        return {(await site.ask(path + each, headers=headers)).status for each in TABLE_ROUTES}

    async with after_a_game(tmp_path) as (site, teacher, pupils):
        path = f"/api/tables/{tables(teacher)[0]['code']}"
        other = (await site.ask("/api/classes", "POST", json={"game": "eeek"})).data
        assert await statuses(None) == {401}
        assert await statuses(other["teacher_token"]) == {403}
        assert await statuses(teacher.host) == await statuses(pupils[0].tokens[0]) == {200}
        assert (await site.ask(f"{path}/summary")).data == {"game": None}

        record = await site.ask(f"{path}/record", headers=bearer(teacher.host))
        pictures = {f"{p['colour']} {p['face']}".title() for p in teacher.latest["class"]["pupils"]}
        assert set(json.loads(record.body.splitlines()[0])["players"]) == pictures
        assert quickpaws.read(record.body).winners
        with database(tmp_path) as db:
            logged = b"".join(body for (body,) in db.execute("SELECT body FROM log")).decode()
        assert "Red Fox" in logged and not any(name in logged for name in NAMES)

        await teacher.send("remove", player=pupils[0].id)
        await pupils[0].until(lambda: not pupils[0].latest["you"]["players"])
        assert await statuses(pupils[0].tokens[0]) == {403}


async def everything_served(site, code, token, table):
    """Return, as one text, all that the teacher's token can read about a class and its table."""
    paths = [f"/api/tables/{table}{each}" for each in TABLE_ROUTES]
    paths += [f"/api/classes/{code}/report{each}" for each in ("", ".csv", ".csv?by=lesson")]
    responses = [await site.ask(path, headers=bearer(token)) for path in paths]
    assert {response.status for response in responses} == {200}
    served = [response.body.decode() for response in responses]
    for path, kind in ((f"tables/{table}", "table"), (f"classes/{code}", "class")):
        async with Device(site.session, f"{site.url}/api/{path}/socket", host=token) as device:
            await device.until(lambda device=device, kind=kind: kind in device.latest)
            served.append(json.dumps(device.messages, ensure_ascii=False))
    return "\n".join(served)


async def erase(teacher, player):
    await teacher.send("erase", player=player)
    await teacher.until(lambda: all(p["id"] != player for p in teacher.latest["class"]["pupils"]))


async def test_an_erased_name_is_gone_at_once_from_all_that_is_served(tmp_path):
    async with after_a_game(tmp_path) as (site, teacher, pupils):
        where = teacher.latest["class"]["code"], teacher.host, tables(teacher)[0]["code"]
        assert NAMES[0] in await everything_served(site, *where)

        await erase(teacher, pupils[0].id)

        served = await everything_served(site, *where)
        assert NAMES[0] not in served and NAMES[1] in served
    # The lesson was never ended.
    assert not any(NAMES[0].encode() in file.read_bytes() for file in tmp_path.iterdir())


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
async def test_a_name_that_an_earlier_release_logged_is_not_served(release, tmp_path):
    data = tmp_path / "data"
    async with opened(RELEASED / release, data) as (site, notes), AsyncExitStack() as stack:
        code, token = notes["class"]["code"], notes["class"]["token"]
        teacher = Device(site.session, f"{site.url}/api/classes/{code}/socket", host=token)
        pupils = [Pupil(site.session, site.url, code, seed) for seed in range(3)]
        for pupil, tokens in zip(pupils, notes["class"]["tokens"], strict=True):
            pupil.tokens = tokens
        for device in (teacher, *pupils):
            await stack.enter_async_context(device)
        await teacher.send("last-round")
        await teacher.send("dismiss")
        await teacher.until(lambda: all(pupil.finished for pupil in pupils))
        ((table, _),) = pupils[0].finished

        await erase(teacher, next(p["id"] for p in teacher.latest["class"]["pupils"] if p["name"]))

        assert "Zoé" not in await everything_served(site, code, token, table)
