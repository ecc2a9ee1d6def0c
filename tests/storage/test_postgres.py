import asyncio
import random
import signal
import subprocess
import sys
import threading
from contextlib import closing, suppress

import psycopg
import pytest

from quickpaws.storage import Entry, NotOwnerError, Stored, StoreError
from quickpaws.storage.changes import AddMarks, SkillMarks
from quickpaws.storage.postgres import client
from tests.support.store_samples import LATER, entries, new_table, writer
from tools.harness.postgres import PASSWORD

pytestmark = pytest.mark.programs


async def refusal(opened, url):
    with pytest.raises(StoreError) as caught:
        await opened(url)
    assert "\n" not in str(caught.value)
    assert "hush" not in str(caught.value)
    return str(caught.value)


async def test_nodes_that_fight_over_tables_never_fork_a_log(opened, url):
    nodes = [await opened(url) for _ in range(3)]
    stored = {code: [] for code in "ABCD"}
    for code in stored:
        await new_table(nodes[0], code)

    async def fight(node, code):
        for _ in range(15):
            claimed = await node.claim(code)
            with suppress(NotOwnerError):
                for line in range(len(claimed.log), len(claimed.log) + 3):
                    await node.append(code, claimed.epoch, None, entries(line), expires=LATER)
                    stored[code].append(line)

    await asyncio.gather(*(fight(node, code) for node in nodes for code in stored))

    for code, lines in stored.items():
        assert sorted(lines) == list(range(len(lines))) != []
        assert (await nodes[0].read(code)).log == entries(*sorted(lines))
    assert await nodes[1].epochs(stored) == dict.fromkeys(stored, 45)


async def test_a_frozen_node_never_blocks_a_claim_and_is_shut_out_on_waking(opened, url, tmp_path):
    store, rng = await opened(url), random.Random(1)

    # Large appends take several packets, so some freezes land in the middle of one.
    with writer(tmp_path, url, padding=200_000) as node:
        for _ in range(25):
            assert node.stdout.readline().strip().isdigit()
            # The delay makes the moment of the freeze random.
            await asyncio.sleep(rng.uniform(0, 0.02))  # noqa: TID251
            node.send_signal(signal.SIGSTOP)

            claimed = await store.claim("BUSY")  # It would time out if a lock were held.
            await store.append("BUSY", claimed.epoch, None, entries(-1), expires=LATER)
            node.send_signal(signal.SIGCONT)

            assert "replaced\n" in node.stdout
            log = (await store.read("BUSY")).log
            assert log[: len(claimed.log) + 1] == claimed.log + entries(-1)


async def test_calls_fail_while_the_database_is_away_and_work_once_it_is_back(
    opened, postgres, url
):
    store = await opened(url)
    await new_table(store, "A", 1)

    postgres.stop(crash=True)
    for call in (store.count(), store.append("A", 0, None, entries(9), expires=LATER)):
        with pytest.raises(StoreError, match="Cannot reach PostgreSQL"):
            await call
    assert "Cannot reach PostgreSQL" in await refusal(opened, url)
    postgres.start()

    await store.append("A", 0, None, entries(2), expires=LATER)
    assert (await store.read("A")).log == entries(1, 2)


async def test_a_restart_between_calls_goes_unnoticed(opened, postgres, url):
    store = await opened(url)

    postgres.restart()

    assert await store.count() == 0


async def test_a_hung_database_fails_every_waiting_call_at_once(opened, postgres, url, monkeypatch):
    store = await opened(url)

    with postgres.frozen(), monkeypatch.context() as patch:
        patch.setattr(client, "TIMEOUT", 0.5)
        errors = await asyncio.gather(*(store.count() for _ in range(20)), return_exceptions=True)

    assert set(map(str, errors)) == {"Cannot reach PostgreSQL: no answer in 0.5 seconds."}
    assert await store.count() == 0


@pytest.mark.parametrize(
    "wrong",
    [
        "",
        "mysql://me:hush@127.0.0.1:{port}/games",
        "password=hush",
        "postgresql://me:hush%zz@127.0.0.1:{port}/games",
        "postgresql://me:hush%ff@127.0.0.1:{port}/games",
        "postgresql://me:a@hush@127.0.0.1:{port}/games",
        "postgresql://me:hush/hush@127.0.0.1:{port}/games",
        "postgresql://127.0.0.1:hush/games",
        "postgresql://127.0.0.1:{port}/games?password=a&hush",
    ],
)
async def test_a_malformed_url_is_explained_without_quoting_it(opened, postgres, wrong):
    assert "should look like" in await refusal(opened, wrong.format(port=postgres.port))


async def test_a_wrong_password_name_or_setting_is_explained(opened, postgres, url):
    assert "authentication failed" in await refusal(opened, url.replace(PASSWORD, "hush"))
    assert '"nowhere" does not exist' in await refusal(opened, postgres.url("nowhere"))
    assert '"***" does not exist' in await refusal(opened, postgres.url(PASSWORD))
    assert "sslmode" in await refusal(opened, f"{url}?sslmode=maybe")


def test_a_slow_connection_times_out_but_is_used_once_it_is_made(url, monkeypatch):
    resolved, attempts = threading.Event(), []
    connect = psycopg.Connection.connect.__func__

    def connect_late(cls, *args, **settings):
        attempts.append(resolved.wait(60))
        return connect(cls, *args, **settings | {"connect_timeout": 10})

    monkeypatch.setattr(psycopg.Connection, "connect", classmethod(connect_late))
    with closing(client.Client(f"{url}?connect_timeout=0.05")) as database:
        for _ in range(2):
            with pytest.raises(StoreError, match=r"no connection in 0\.05 seconds"):
                database.run("SELECT 1")
        resolved.set()
        database._pool.timeout = 30

        assert (database.run("SELECT 1"), attempts) == ([(1,)], [True])


def test_without_the_extra_sqlite_works_and_postgres_is_explained(tmp_path, url):
    program = """
import asyncio, pathlib, sys
sys.modules["psycopg"] = None
from quickpaws.storage import StoreError
from quickpaws.storage.opening import open_store

async def main(data, url):
    await (await open_store(pathlib.Path(data), None)).close()
    try:
        await open_store(pathlib.Path(data), url)
    except StoreError as error:
        print(error)

asyncio.run(main(*sys.argv[1:]))
"""
    said = subprocess.check_output([sys.executable, "-c", program, tmp_path, url], text=True)

    assert said.startswith("PostgreSQL needs the postgres extra.")


async def test_the_store_asks_nothing_that_windows_default_loop_lacks(opened, url, monkeypatch):
    for name in ("add_reader", "add_writer"):
        monkeypatch.setattr(asyncio.get_running_loop(), name, None)

    store = await opened(url)
    await new_table(store, "A", 1)

    assert (await store.claim("A")).log == entries(1)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
async def test_a_database_that_is_not_utf_8_stores_everything_whole(
    opened, postgres, url, encoding
):
    store = await opened(postgres.fresh_database(encoding))
    setup, log = '"Zoë 🐘"'.encode(), [Entry("header", '"Łódź"'.encode())]
    marks = [SkillMarks(0, 1, '["tile","être"]', 1, 0)]
    await new_table(store, "C", kind="class")
    await new_table(store, "C-1", parent="C")
    await store.append("C-1", 0, setup, log, [AddMarks(marks)], expires=LATER)

    assert await store.claim("C-1") == Stored("table", 1, setup, log)
    assert await store.marks("C", [0]) == marks
    assert (await store.children("C"), await store.epochs(["C"])) == (["C-1"], {"C": 0})
    assert (await store.read_clock()).seen == "[]"
    assert sorted(await store.expire(LATER)) == ["C", "C-1"]
