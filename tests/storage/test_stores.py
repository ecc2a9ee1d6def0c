"""The `Store` contract, tested on SQLite and on PostgreSQL."""

import asyncio
import subprocess
import sys
import threading

import pytest

from quickpaws.storage import Entry, NotOwnerError, Stored, StoreError, worker
from quickpaws.storage.backend import ENTRIES_A_PAGE, EXPIRED_AT_ONCE
from quickpaws.storage.changes import DropLog, Hold
from quickpaws.storage.clock import Reading
from tests.support.store_samples import LATER, entries, expire_all, new_table, started, writer


def test_rooms_can_import_the_types_without_any_database_or_event_loop():
    program = "import sys, quickpaws.storage.changes; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()

    assert "quickpaws.storage.changes" in loaded
    assert {"asyncio", "sqlite3", "psycopg"}.isdisjoint(loaded)


async def test_a_database_keeps_an_identity_that_differs_from_anothers(store, opened, tmp_path):
    other = await opened(data=tmp_path / "other")
    assert await store.identity() == await store.identity() != await other.identity()


async def test_a_new_store_is_empty(store, database):
    assert store.shared == (database is not None)
    assert await store.count() == 0
    assert await store.read("NONE") is None
    assert await store.claim("NONE") is None
    assert await store.epochs(["NONE"]) == await store.epochs([]) == {}
    assert await store.children("NONE") == await store.expire(LATER) == []
    await store.delete("NONE")


async def test_a_code_can_be_created_only_once(store):
    assert await store.create("A", "class", b'"first"', expires=LATER)
    assert not await store.create("A", "table", b'"second"', expires=LATER)

    assert await store.read("A") == Stored("class", 0, b'"first"', [])
    assert await store.count() == 1


async def test_appends_add_to_the_log_and_replace_the_setup(store):
    await new_table(store, "A")

    await store.append("A", 0, b'"one"', entries(1, 2), expires=LATER)
    await store.append("A", 0, b'"two"', [], expires=LATER)
    await store.append("A", 0, None, entries(3), expires=LATER)

    assert await store.read("A") == Stored("table", 0, b'"two"', entries(1, 2, 3))


async def test_awkward_text_comes_back_byte_for_byte(store):
    code, body = "'%s\\\"é", '{ "b": "\\u0000 \'; -- %s 🐘",\n"a": 1.10 }'.encode() * 2000
    log = [Entry(code, body), Entry("NULL", b"")]
    await new_table(store, code)

    await store.append(code, 0, body, log, expires=LATER)

    assert await store.read(code) == Stored("table", 0, body, log)
    assert await store.epochs({code}) == {code: 0}


async def test_a_claim_shuts_out_the_last_owner_and_a_read_does_not(store):
    await new_table(store, "A", 1)
    await store.read("A")
    await store.append("A", 0, None, entries(2), expires=LATER)

    assert await store.claim("A") == Stored("table", 1, b"{}", entries(1, 2))
    with pytest.raises(NotOwnerError):
        await store.append("A", 0, b'"stale"', entries(9), expires=0)
    await store.append("A", 1, None, entries(3), expires=LATER)

    assert await store.read("A") == Stored("table", 1, b"{}", entries(1, 2, 3))
    assert await store.epochs(["A", "B"]) == {"A": 1}


@pytest.mark.parametrize("length", [1, 150])
async def test_stale_appends_fail_alone_and_change_nothing(store, length):
    for code in "ABCD":
        await new_table(store, code, expires=1)
    await store.claim("C")
    log = entries(*range(length))

    results = await asyncio.gather(
        *(store.append(code, 0, b"1", log, expires=5) for code in "ABCXD"), return_exceptions=True
    )

    assert [isinstance(result, NotOwnerError) for result in results] == [0, 0, 1, 1, 0]
    assert [await store.read(code) for code in "ABD"] == [Stored("table", 0, b"1", log)] * 3
    assert await store.read("C") == Stored("table", 1, b"{}", [])
    assert await store.expire(4) == ["C"]


async def test_many_tables_at_once_keep_their_own_logs_in_order(store):
    async def play(table):
        await new_table(store, f"T{table}")
        for move in range(10):
            await store.append(f"T{table}", 0, None, entries(table, move), expires=LATER)

    await asyncio.gather(*map(play, range(60)))

    for table in range(60):
        expected = [entry for move in range(10) for entry in entries(table, move)]
        assert (await store.read(f"T{table}")).log == expected


async def test_calls_take_effect_in_the_order_made_even_if_nobody_waits(store):
    await new_table(store, "A")

    for number in range(20):
        store.append("A", 0, None, entries(number), expires=LATER).cancel()

    assert (await store.claim("A")).log == entries(*range(20))


async def test_deleting_a_class_takes_its_tables_and_no_others(store):
    await new_table(store, "C", 1, kind="class")
    for code in ("C-Z", "C-A", "C-M"):
        await new_table(store, code, 2, parent="C")
    await new_table(store, "CAT", 3)
    await store.delete("C-A")
    assert await store.children("C") == ["C-Z", "C-M"]

    await store.delete("C")

    assert await store.count() == 1
    assert (await store.read("CAT")).log == entries(3)
    with pytest.raises(NotOwnerError):
        await store.append("C-Z", 0, None, entries(4), expires=LATER)
    with pytest.raises(NotOwnerError):
        await new_table(store, "C-B", parent="C")


async def test_a_code_used_again_starts_with_an_empty_log(store):
    await new_table(store, "A", 1)
    await store.delete("A")

    await new_table(store, "A")

    assert (await store.read("A")).log == []


async def test_a_code_expires_at_the_time_last_given(store):
    unused = [f"U{number:02}" for number in range(EXPIRED_AT_ONCE + 5)]
    for code in (*unused, "USED"):
        await new_table(store, code, expires=100)
    await store.append("USED", 0, None, [], expires=200.5)

    assert await store.expire(99) == []
    first = await store.expire(200)
    assert len(first) == EXPIRED_AT_ONCE
    assert sorted(first + await expire_all(store, 200)) == unused
    assert await store.expire(200.5) == ["USED"]
    assert await store.count() == 0


async def test_a_class_and_its_tables_expire_with_the_last_of_them(store):
    await new_table(store, "C", kind="class", expires=200)
    await new_table(store, "C-1", 1, parent="C", expires=100)
    await new_table(store, "C-2", 1, parent="C", expires=300)

    assert await store.expire(150) == await store.expire(250) == []
    assert await store.expire(300, spare=["C-1"]) == await store.expire(300, spare=["C"]) == []
    assert sorted(await store.expire(300, spare=["X"])) == ["C", "C-1", "C-2"]
    assert await store.count() == 0


async def test_renewing_only_ever_keeps_a_code_longer(store):
    for code in "ABC":
        await new_table(store, code, expires=100)

    await store.renew({"A": 200, "B": 50, "NONE": 200})

    assert [await expire_all(store, now) for now in (99, 199, 200)] == [[], ["B", "C"], ["A"]]


async def test_a_write_never_moves_an_expiry_back(store):
    await new_table(store, "A", expires=100)

    await store.append("A", 0, None, entries(1), expires=50)

    assert [await store.expire(now) for now in (99, 100)] == [[], ["A"]]


async def test_the_stored_clock_never_goes_back(store):
    later = Reading(200.5, 7, "[[1.0,7.0]]")
    for reading in (Reading(100, 5), later, Reading(150, 9)):
        await store.save_clock(reading)

    assert await store.read_clock() == later


async def test_a_room_is_adopted_once_each_time_that_its_hold_runs_out(store):
    for code in "ABCD":
        await new_table(store, code)
    for code in "ABC":
        await store.append(code, 0, None, [], [Hold(100)], expires=LATER)
    await store.hold(["B"], 200)
    await store.hold(["C"], None)

    assert [await store.adopt(now, 300) for now in (99, 100, 100, 200)] == [[], ["A"], [], ["B"]]
    assert sorted(await store.adopt(300, 400)) == ["A", "B"]


async def test_a_claim_reads_only_the_newest_game(store):
    header = Entry("header", b"{}")
    await new_table(store, "A")
    await store.append("A", 0, None, [header, *entries(1), header, *entries(2, 3)], expires=LATER)

    assert (await store.claim("A")).log == [header, *entries(2, 3)]


@pytest.mark.parametrize("more", [0, 1])
async def test_a_long_log_is_read_whole_without_blocking_writes(store, more):
    length = 3 * ENTRIES_A_PAGE + more
    await new_table(store, "A", *range(length))

    reading = await started(store.read("A"))
    await store.append("A", 0, None, entries(-1), [DropLog()], expires=LATER)

    assert not reading.done()
    assert (await reading).log == entries(*range(length))


async def test_dropping_a_log_keeps_the_room_and_what_the_same_write_adds(store, rows):
    await new_table(store, "B", 7)
    await new_table(store, "A", *range(2500))
    with pytest.raises(NotOwnerError):
        await store.append("B", 9, None, [], [DropLog()], expires=LATER)

    await store.append("A", 0, b"1", entries(-1), [DropLog()], expires=LATER)

    assert (await store.claim("A")).log == (await store.read("A")).log == entries(-1)
    await store.purge()
    assert [(await store.read(code)).log for code in "AB"] == [entries(-1), entries(7)]
    assert (rows("log"), rows("trash")) == (2, 0)


async def test_a_large_room_is_cleared_away_in_steps_with_writes_between(store, rows):
    await new_table(store, "B")
    await new_table(store, "A", *range(5000), expires=1)
    sizes = set()

    assert await store.expire(1) == ["A"]
    async with asyncio.timeout(60):
        while rows("trash"):
            await store.append("B", 0, b"1", [], expires=LATER)
            sizes.add(rows("log"))

    assert sizes - {0, 5000}
    assert rows("log") == 0


async def test_closing_finishes_waiting_writes_and_refuses_later_ones(store, opened, database):
    await new_table(store, "A")
    waiting = store.append("A", 0, None, entries(1), expires=LATER)

    await store.close()

    assert waiting.result() is None
    with pytest.raises(StoreError, match="closed"):
        await store.append("A", 0, None, entries(2), expires=LATER)
    assert (await (await opened(database)).read("A")).log == entries(1)


async def test_a_call_that_fails_leaves_the_store_working(store):
    with pytest.raises(StoreError):
        await store.read("\ud800")

    assert await store.count() == 0


async def test_a_killed_process_loses_nothing_that_it_was_told_is_stored(
    opened, database, tmp_path
):
    for appends in (1, 40):
        with writer(tmp_path / "data", database or "") as process:
            told = [int(process.stdout.readline()) for _ in range(appends)]
            process.kill()
            told += map(int, process.stdout)

    log = (await (await opened(database)).read("BUSY")).log

    assert log[: told[-1] + 1] == entries(*range(told[-1] + 1))


async def test_a_ping_skips_a_queue_that_is_moving_but_not_one_that_is_stuck(store, monkeypatch):
    clock, freed = [0.0], threading.Event()
    monkeypatch.setattr(worker, "monotonic", lambda: clock[0])
    await store.ping()
    monkeypatch.setattr(store._backend, "count", lambda: freed.wait(60))
    queue = [await started(store.count()) for _ in range(3)]

    await store.ping()
    assert not any(call.done() for call in queue)

    clock[0] += 2 * worker.HEALTHY_FOR
    late = await started(store.ping())
    assert not late.done()
    freed.set()
    await asyncio.gather(late, *queue)
