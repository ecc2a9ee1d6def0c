from contextlib import AsyncExitStack
from importlib.metadata import version

import msgspec
import pytest

from quickpaws.record import steps
from tests.support.release.server import NOTES, RELEASED, TABLES, opened
from tools.harness.device import Device
from tools.harness.pupil import Pupil, bearer

releases = pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda r: r.name)


def test_this_version_has_left_a_database_for_later_ones():
    assert (RELEASED / version("quickpaws")).is_dir()


@releases
@pytest.mark.parametrize("scene", TABLES)
async def test_a_released_table_opens_and_plays_on(release, scene, data):
    async with opened(release, data) as (site, notes):
        table = notes[scene]
        assert (await site.describe(table))["status"] == table["status"]
        async with site.returning(table, table["tokens"], plays=True) as (ana, ben):
            assert [player["name"] for player in ben.table["players"]] == ["", "Ana", "Ben"]
            assert [d.latest["you"]["players"] for d in (ana, ben)] == [[1], [2]]
            if table["status"] == "lobby":
                await ana.send("start")

            match = await site.finished(table)

            if table["view"]:
                then = list(steps(match.record()))[table["step"]]
                view = msgspec.json.decode(msgspec.json.encode(then.game.view(then.state)))
                assert table["view"].items() <= view.items()
            await ana.send("again", number=1)
            await ana.until(lambda: ana.play.get("number") == 2)


@pytest.mark.parametrize(
    "release",
    [each for each in sorted(RELEASED.iterdir()) if "small deck" in (each / NOTES).read_text()],
)
async def test_a_released_table_keeps_to_its_decks_one_die(release, data):
    async with opened(release, data) as (site, notes):
        table = notes["small deck"]
        async with site.returning(table, table["tokens"], plays=True):
            played = steps((await site.finished(table)).record())
            assert {step.state.chosen for step in played} == {(), ("legs",)}


@releases
async def test_a_released_class_gives_the_same_report_and_plays_on(release, data):
    async with opened(release, data) as (site, notes), AsyncExitStack() as stack:
        lesson = notes["class"]
        path = f"/api/classes/{lesson['code']}"
        report = await site.ask(f"{path}/report.csv", headers=bearer(lesson["token"]))
        assert report.body.decode() == lesson["report"] and "Zoé" in lesson["report"]
        home = (await site.ask(f"{path}/report/pages", headers=bearer(lesson["token"]))).data
        rows = [line.split(",") for line in lesson["report"].splitlines()]
        answers = [int(row[4]) for row in rows if row[0] == "pupil"]
        assert [page["answers"] for page in home["pages"]] == answers
        assert home["lessons"][0]["earlier"] == (release.name == "0.1.0")

        teacher = Device(site.session, f"{site.url}{path}/socket", host=lesson["token"])
        pupils = [Pupil(site.session, site.url, lesson["code"], seed) for seed in range(3)]
        for pupil, tokens in zip(pupils, lesson["tokens"], strict=True):
            pupil.tokens = tokens
        for device in (teacher, *pupils):
            await stack.enter_async_context(device)
        await teacher.until(lambda: teacher.latest.get("class"))
        assert teacher.latest["class"]["question"]["answered"] == 1
        await teacher.send("dismiss")

        await teacher.until(lambda: all(pupil.finished for pupil in pupils))

        await teacher.send("end")
        await teacher.until(lambda: teacher.latest["class"]["lesson"] is None)
        if release.name == "0.1.0":
            split = await site.ask(f"{path}/report.csv?by=lesson", headers=bearer(lesson["token"]))
            rows = [line.rsplit(",", 1)[0] for line in split.body.decode().splitlines()]
            before = lesson["report"].splitlines()
            assert rows[: len(before)] == before and len(rows) > len(before)
