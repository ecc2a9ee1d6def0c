from importlib.metadata import version

import msgspec
import pytest

from quickpaws.record import steps
from tests.server.release import RELEASED, TABLES, opened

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
