"""Any node may expire any table, so each must look after the tables that it has."""

import psycopg

from quickpaws.server.rooms import hub, sweeper
from quickpaws.storage.clock import DAY
from tests.support.site import running
from tools.harness.postgres import Postgres
from tools.harness.waiting import eventually


async def test_a_jump_of_the_clock_spares_a_table_that_another_node_has(tmp_path, monkeypatch):
    monkeypatch.setattr(sweeper, "SWEEP_EVERY", 0.01)
    monkeypatch.setattr(sweeper, "OTHER_NODES_RENEW_WITHIN", 1)
    monkeypatch.setattr(hub, "POLL_EVERY", 0.1)
    now = 0

    def stored():
        with psycopg.connect(settings["database"]) as db:
            return [code for (code,) in db.execute("SELECT code FROM quickpaws_codes")]

    async def swept():
        return forgotten["code"] not in stored()

    with Postgres() as postgres:
        settings = {"database": postgres.fresh_database(), "calendar": lambda: now}
        async with running(tmp_path, **settings) as site:
            watched, forgotten = await site.new_table(), await site.new_table()
            async with site.device(watched) as device:
                now = 40 * DAY
                async with running(tmp_path, **settings):
                    await eventually(swept)

                assert (stored(), device.close_codes) == ([watched["code"]], [])
