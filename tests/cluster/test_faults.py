"""Real nodes, a real PostgreSQL and a real HAProxy, with games in play."""

from contextlib import aclosing

import psycopg

from tools.harness.faults import rehearse
from tools.harness.postgres import frozen
from tools.harness.waiting import eventually
from tools.harness.witness import Witness


async def test_tables_and_a_class_play_through_every_fault_and_lose_nothing(cluster, crowd):
    await crowd.add_tables(6, seats=2)
    await crowd.add_class(8)

    async with aclosing(rehearse(cluster, crowd)) as faults:
        moved = {name: len(crowd.waits_since(began)) async for name, began in faults}

    seen, lost = await crowd.audit()
    assert seen > 100 and lost == []
    for fault in ("node killed", "pages reloaded", "node frozen", "database restarted"):
        assert moved[fault] >= len(crowd.pupils), moved


async def test_the_audit_notices_an_action_that_was_shown_and_then_lost(cluster, crowd):
    await crowd.add_tables(1, seats=2)
    [(code, (host, _))] = crowd.tables.items()
    await host.until(lambda: host.position > (1, 3))
    with psycopg.connect(cluster.postgres.url()) as db:
        await host.send("pause")
        await host.until(lambda: host.table["paused"])
        db.execute(
            "DELETE FROM quickpaws_log USING quickpaws_codes AS codes "
            "WHERE code = %s AND quickpaws_log.id = codes.id AND line > 4",
            [code],
        )

    assert (await crowd.audit())[1][0] == (code, 1, 4)


async def test_a_node_that_is_frozen_replaced_and_woken_never_appends(cluster, crowd):
    old, new, _ = cluster.nodes
    crowd.url = old.url
    made = await crowd.post("/api/tables", game="specific", bots=["easy", "easy"], start=True)
    code = made["code"]
    stranded = Witness.at_table(crowd.session, old.url, code)
    async with stranded:
        await stranded.until(lambda: stranded.position > (1, 2))
        stranded.url = f"{new.url}/api/tables/{code}/socket"
        with frozen(old.pid):
            async with Witness.at_table(crowd.session, new.url, code, host=made["host_token"]) as b:
                taken_at = await b.until(lambda: b.play.get("step"))
                # By then the old owner's bots are overdue, and will act as soon as it wakes.
                await b.until(lambda: b.position > (1, taken_at + 1))
                await b.send("pause")
                await b.until(lambda: b.table["paused"])
            before = await crowd.store.read(code)
        await stranded.until(lambda: stranded.close_codes and stranded.play)

    assert stranded.close_codes == [1012]
    assert await crowd.store.read(code) == before
    crowd.tables[code] = [stranded, b]
    assert (await crowd.audit())[1] == []


async def test_a_table_started_on_one_node_plays_to_its_end_on_another(cluster, crowd):
    proxy, crowd.url = crowd.url, cluster.nodes[0].url
    bots = {"bots": ["expert", "expert"], "options": {"target": 3}, "start": True}
    codes = [(await crowd.post("/api/tables", game="specific", **bots))["code"] for _ in range(12)]
    crowd.url = proxy

    for code in codes:
        watcher = Witness.at_table(crowd.session, proxy, code)
        crowd.tables[code] = [await crowd.connect(watcher)]
    for [watcher] in crowd.tables.values():
        await watcher.until(lambda watcher=watcher: watcher.table.get("status") == "over")

    assert max((await crowd.store.epochs(codes)).values()) > 1
    assert (await crowd.audit())[1] == []


async def test_health_fails_while_the_database_is_away_and_then_recovers(cluster, crowd):
    async def statuses():
        answers = []
        for server in [*cluster.nodes, cluster.proxy]:
            async with crowd.session.get(f"{server.url}/healthz") as response:
                answers.append((response.status, *await response.json()))
        return answers

    async def all_answer(answer):
        return await statuses() == [answer] * 4

    pids = [node.pid for node in cluster.nodes]
    cluster.postgres.stop()
    await eventually(lambda: all_answer((503, "error")), 60)
    cluster.postgres.start()
    await eventually(lambda: all_answer((200, "status")), 60)

    assert [node.pid for node in cluster.nodes if node.running] == pids
