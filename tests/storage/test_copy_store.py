import pytest
import typer
from typer.testing import CliRunner

from quickpaws.cli.copy_store import copy_store
from quickpaws.storage import Entry
from quickpaws.storage.changes import Hold
from quickpaws.storage.clock import Reading
from tests.support.store_samples import LATER, entries, new_table

pytestmark = pytest.mark.programs

CODES = ["A", "C", "C-2", "C-1"]


def copy(data, url):
    app = typer.Typer()
    app.command()(copy_store)
    return CliRunner().invoke(app, ["--data", data, "--database", url], catch_exceptions=False)


@pytest.fixture
async def source(opened):
    store = await opened()
    await new_table(store, "A", *range(300), expires=100)
    await store.claim("A")
    await new_table(store, "C", kind="class", expires=200)
    await store.append("C", 0, None, [], [Hold(50)], expires=200)
    await store.save_clock(Reading(40, 0))
    await new_table(store, "C-2", 1, parent="C")
    await new_table(store, "C-1", parent="C")
    await store.append("C-1", 0, b'"seats"', [Entry("note", '"\\\\\té"'.encode())], expires=LATER)
    return store


async def test_everything_is_copied_and_the_games_carry_on(source, opened, url, tmp_path):
    before = [await source.read(code) for code in CODES]
    await source.close()

    result = copy(tmp_path / "data", url)

    assert result.exit_code == 0
    assert "Copied 3 tables and 1 class." in result.stdout
    target = await opened(url)
    for store in (target, await opened()):
        assert [await store.read(code) for code in CODES] == before
    assert await target.children("C") == ["C-2", "C-1"]
    await target.append("A", 1, None, entries(300), expires=100)
    assert (await target.read("A")).log == entries(*range(301))
    # The target's clock began at another number, and each room has kept the time that it had left.
    now = (await target.read_clock()).seconds
    assert [await target.adopt(now + seconds, LATER) for seconds in (9, 11)] == [[], ["C"]]
    assert [await target.expire(now + seconds) for seconds in (59, 61)] == [[], ["A"]]
    assert sorted(await target.expire(now + LATER)) == sorted(CODES[1:])


async def test_one_clash_stops_the_whole_copy(source, opened, url, tmp_path):
    await source.close()
    target = await opened(url)
    await new_table(target, "C-1", 7)

    result = copy(tmp_path / "data", url)

    assert result.exit_code == 1
    assert "already has the code C-1" in result.stderr
    assert await target.count() == 1
    assert (await target.read("C-1")).log == entries(7)


async def test_a_store_in_use_is_refused(source, opened, url, tmp_path):
    result = copy(tmp_path / "data", url)

    assert result.exit_code == 1
    assert "Another Quickpaws is using" in result.stderr
    assert await (await opened(url)).count() == 0


def test_a_mistyped_folder_is_refused_and_not_made(url, tmp_path):
    result = copy(tmp_path / "typo", url)

    assert result.exit_code == 1
    assert "Cannot find a Quickpaws store" in result.stderr
    assert not (tmp_path / "typo").exists()
