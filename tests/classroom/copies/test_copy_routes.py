"""Save a copy and Open a copy, over HTTP. tests/storage/test_class_copies.py has both databases."""

import asyncio
import json
import shutil
from contextlib import AsyncExitStack

import pytest
from msgspec.structs import replace
from yarl import URL

from quickpaws.classroom.copies import envelope, reading
from quickpaws.server.config import Share
from quickpaws.server.routes import copies
from quickpaws.server.transport import sharing
from quickpaws.storage.store import Store
from tests.support.copies import (
    CODE,
    KEY,
    TOKEN,
    history,
    open_copy,
    reports,
    save,
    stock,
    upload,
    written,
)
from tests.support.decks import verbs
from tests.support.disk import full_disk
from tests.support.release import copy as released_copy
from tests.support.release import server as released_server
from tests.support.site import database, running, visiting
from tools.harness.device import Device
from tools.harness.pupil import Pupil, assemble, bearer, tables
from tools.harness.server import Server

COPY = written(history())
releases = sorted(released_server.RELEASED.iterdir())


def stored(data):
    with database(data) as db:
        counts = [f"(SELECT count(*) FROM {table})" for table in ("codes", "marks", "decks")]
        return db.execute(f"SELECT {', '.join(counts)}").fetchone()


async def csv_of(site, code, token):
    return (await site.ask(f"/api/classes/{code}/report.csv", headers=bearer(token))).body


def teacher_of(site, code=CODE, token=TOKEN):
    return Device(site.session, f"{site.url}/api/classes/{code}/socket", host=token)


def test_this_version_has_left_a_copy_for_later_ones():
    assert (released_copy.RELEASED / str(envelope.VERSION)).is_dir()


@pytest.mark.parametrize("folder", sorted(released_copy.RELEASED.iterdir()), ids=lambda f: f.name)
async def test_a_released_copy_opens_and_holds_another_lesson(folder, tmp_path):
    async with running(tmp_path) as site, AsyncExitStack() as stack:
        code, token = await open_copy(site, (folder / released_copy.COPY).read_bytes())
        before = await csv_of(site, code, token)
        assert before == (folder / released_copy.REPORT).read_bytes()
        found = await site.ask("/api/teacher", "POST", json={"key": KEY})
        assert [(one["code"], one["title"]) for one in found.data["classes"]] == [(code, "Otters")]

        teacher = await stack.enter_async_context(teacher_of(site, code, token))
        await teacher.send("begin")
        await teacher.until(lambda: teacher.latest.get("class", {}).get("lesson"))
        for player in (4, 7):  # Their group plays with the teacher's own deck.
            pupil = await stack.enter_async_context(Pupil(site.session, site.url, code, player))
            pupil.tokens.append(f"the-token-of-pupil-{player}")
            await pupil.send("join", token=pupil.tokens[0], player=player)
            await pupil.until(lambda pupil=pupil: pupil.latest["you"]["players"])
        await teacher.send("deal")
        await teacher.until(lambda: any(sum(table["scores"]) for table in tables(teacher)))

        report = await site.ask(f"/api/classes/{code}/report", headers=bearer(token))
        assert [row["number"] for row in report.data["lessons"]] == [0, 1, 2, 3]
        deck = teacher.latest["class"]["groups"][0]["deck"]
        assert (await site.ask(f"/api/decks/{deck}")).data["title"] == "Les verbes"


@pytest.mark.parametrize("release", releases, ids=lambda release: release.name)
async def test_a_released_class_can_be_copied(release, tmp_path):
    async with released_server.opened(release, tmp_path / "old") as (site, notes):
        old = notes["class"]
        data = await save(site, old["code"], old["token"])
        expected = await csv_of(site, old["code"], old["token"])
    async with running(tmp_path / "new") as site:
        assert await csv_of(site, *await open_copy(site, data)) == expected
    assert "Zoé" in expected.decode()


@pytest.mark.linux
@pytest.mark.parametrize("release", releases[:2], ids=lambda release: release.name)
async def test_a_full_disk_saves_a_copy_and_refuses_to_open_one(release, tmp_path):
    old = json.loads((release / released_server.NOTES).read_bytes())["class"]
    server = Server(tmp_path)
    server.data.mkdir()
    shutil.copyfile(release / released_server.DATABASE, server.data / released_server.DATABASE)
    with server:
        async with visiting(server.url) as site:
            with full_disk(server):
                data = await save(site, old["code"], old["token"])
                assert (await upload(site, data)).data["cause"] == "disk-full"
            assert (await csv_of(site, *await open_copy(site, data))).decode() == old["report"]


async def test_a_copy_saved_during_play_counts_each_answer_whole(tmp_path):
    async with running(tmp_path) as site, AsyncExitStack() as stack:
        made = (await site.ask("/api/classes", "POST", json={"game": "specific"})).data
        code, token = made["code"], made["teacher_token"]
        teacher, _ = await assemble(stack, site.session, site.url, code, token, 6)
        await teacher.send("deal")
        await teacher.until(lambda: any(sum(table["scores"]) > 1 for table in tables(teacher)))
        saved = [await save(site, code, token) for _ in range(5)]

    for reader in map(reading.Reader, saved):
        assert reader.register.lesson is None and len(reader.register.lessons) == 1
        pupils = [{row.skill: row.answers for row in rows} for rows in reader.parts()]
        assert pupils
        for counts in pupils:
            animals = sum(count for skill, count in counts.items() if '"animal"' in skill)
            assert counts["specific"] == counts["specific times"] == animals


@pytest.mark.parametrize("change", ["erase", "merge", "delete"])
async def test_a_change_to_the_class_while_it_is_saved_is_not_half_copied(
    change, tmp_path, monkeypatch
):
    await stock(history(), tmp_path)
    read, changes = Store.marks, [change]

    async def read_and_change(store, code, lessons, *skill):
        if [*lessons] == [1] and changes:
            if changes.pop() == "delete":
                await site.ask(f"/api/classes/{CODE}", "DELETE", headers=bearer(TOKEN))
            else:
                await teacher.send(change, player=0, **({"into": 3} if change == "merge" else {}))
                await teacher.until(lambda: teacher.latest["class"]["pupils"][0]["id"])
        return await read(store, code, lessons, *skill)

    async with running(tmp_path) as site, teacher_of(site) as teacher:
        await teacher.until(lambda: teacher.latest.get("class"))
        monkeypatch.setattr(Store, "marks", read_and_change)
        answer = await site.ask(f"/api/classes/{CODE}/copy", headers=bearer(TOKEN))

        assert not changes and answer.status == (404 if change == "delete" else 200)
        if change != "delete":
            assert await reports(site, *await open_copy(site, answer.body)) == await reports(site)
            assert "Zoé" not in b"".join(envelope.unpack(answer.body)).decode()


async def test_only_the_teacher_can_save_and_never_a_copy_that_would_not_open(
    tmp_path, monkeypatch
):
    await stock(history(), tmp_path)
    async with running(tmp_path) as site:
        path = f"/api/classes/{CODE}/copy"
        assert (await site.ask(path)).status == 401
        assert (await site.ask(path, headers=bearer("x" * 20))).status == 403
        monkeypatch.setattr(envelope, "MAX_COPY", 1000)
        assert (await site.ask(path, headers=bearer(TOKEN))).data["cause"] == "class-too-large"


async def test_a_second_tap_gives_the_same_class_unless_another_is_asked_for(tmp_path):
    async with running(tmp_path) as site:
        twice = await asyncio.gather(upload(site, COPY), upload(site, COPY))
        others = [await upload(site, COPY, "?again"), await upload(site, COPY, key="Z" * 16)]

    assert sorted(answer.data["made"] for answer in twice) == [False, True]
    assert twice[0].data["class"] == twice[1].data["class"]
    assert len({each.data["class"]["code"] for each in twice + others}) == stored(tmp_path)[0] == 3


@pytest.mark.parametrize(
    ("data", "settings", "cause"),
    [
        (b"Name\nAna\n", {}, "copy-foreign"),
        (COPY[:-1], {}, "copy-cut-short"),
        (envelope.pack([line.rstrip() for line in envelope.unpack(COPY)][:-1]), {}, "copy-damaged"),
        (COPY + bytes(2**16), {}, "copy-too-large"),
        (COPY, {"max_deck_bytes": 100}, "too-many-decks"),
        (COPY, {"max_tables": 0}, "server-full"),
    ],
    ids=range(6),
)
async def test_a_refused_copy_changes_nothing(data, settings, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(copies, "MAX_COPY", 2**16)
    async with running(tmp_path, **settings) as site:
        assert (await upload(site, data)).data["cause"] == cause
        assert stored(tmp_path) == (0, 0, 0)


async def test_while_shared_a_copy_counts_as_a_class_and_its_decks_as_decks(tmp_path, monkeypatch):
    for path, count in {"/api/classes": 3, "/api/decks": 1}.items():
        monkeypatch.setitem(sharing.LIMITS, path, sharing.LIMITS[path]._replace(at_once=count))
    first, second = (
        written(history(decks=[replace(verbs(), title=title) for title in titles]))
        for titles in ("AB", "C")
    )
    async with running(tmp_path, share=Share(URL("https://shared.example"), "open")) as site:
        requests = [(first, ""), (first, ""), (second, ""), *[(first, "?again")] * 3]
        statuses = [(await upload(site, *each)).status for each in requests]

    assert statuses == [201, 200, 429, 201, 201, 429]
    assert stored(tmp_path)[::2] == (3, 2)
