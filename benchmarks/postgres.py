"""Measure a cluster's recovery time after each kind of fault, and the cost of one game action.

The cluster is the one that `scripts/cluster` starts, at normal game speed. CPU time is read from
Linux's /proc.
"""

import asyncio
import os
import statistics
import sys
import time
from collections import Counter
from contextlib import aclosing, suppress
from pathlib import Path
from typing import Any

import common
import psycopg

from tools.cluster.cluster import Cluster, running
from tools.cluster.program import ClusterError
from tools.harness.crowd import Crowd
from tools.harness.faults import rehearse
from tools.harness.postgres import open_folder

SEATS, PUPILS = 4, 28
GIVE_UP_AFTER = 400
TOTALS = """
SELECT count(*) FILTER (WHERE kind = 'action'), pg_current_wal_lsn() - '0/0',
       pg_total_relation_size('quickpaws_log') + pg_total_relation_size('quickpaws_codes')
FROM quickpaws_log
"""


def cpu_seconds(pid: int) -> float:
    """Return the CPU time of a process and its children, running or exited."""
    ticks = 0
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = file.read_text().rpartition(")")[2].split()
            if str(pid) in (file.parent.name, fields[1]):
                ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def cpu_totals(cluster: Cluster) -> Counter[str]:
    return Counter(
        node=sum(cpu_seconds(node.pid) for node in cluster.nodes),
        database=cpu_seconds(cluster.postgres.pid),
        proxy=cpu_seconds(cluster.proxy.pid),
    )


async def time_faults(cluster: Cluster, crowd: Crowd) -> dict[str, Any]:
    faults = {}
    async with aclosing(rehearse(cluster, crowd)) as rehearsal:
        async for name, began in rehearsal:
            waits = crowd.waits_since(began)
            faults[name] = {
                "players_moved": len(waits),
                "playing_after_s_median": round(statistics.median(waits or [0]), 2),
                "playing_after_s_max": round(max(waits, default=0), 2),
            }
            print(f"{name}: {faults[name]}", file=sys.stderr)
    return faults


async def measure_cost(cluster: Cluster, crowd: Crowd, seconds: float) -> dict[str, Any]:
    with psycopg.connect(cluster.postgres.url(), autocommit=True) as db:
        before, cpu_before = db.execute(TOTALS).fetchall()[0], cpu_totals(cluster)
        began = time.monotonic()
        await asyncio.sleep(seconds)
        cpu, took = cpu_totals(cluster) - cpu_before, time.monotonic() - began
        after = db.execute(TOTALS).fetchall()[0]
    actions, wal, stored = (float(new - old) for new, old in zip(after, before, strict=True))
    return {
        "players": len(crowd.players),
        "actions_a_second": round(actions / took, 1),
        **{f"{part}_cpu_ms": round(1000 * used / actions, 3) for part, used in cpu.items()},
        "wal_bytes": round(wal / actions),
        "stored_bytes": round(stored / actions),
    }


async def measure(cluster: Cluster, tables: int, cost_tables: int) -> dict[str, Any]:
    async with (
        asyncio.timeout(GIVE_UP_AFTER),
        Crowd(cluster.proxy.url, cluster.postgres.url()) as crowd,
    ):
        await crowd.add_tables(tables, SEATS)
        await crowd.add_class(PUPILS)
        faults = await time_faults(cluster, crowd)
        await crowd.add_tables(cost_tables - tables, SEATS)
        await crowd.settle()
        cost = await measure_cost(cluster, crowd, seconds=15)
        seen, lost = await crowd.audit()
    figures = {"tables": tables, "pupils": PUPILS, "faults": faults}
    return figures | {"positions_seen": seen, "positions_lost": len(lost), "an_action": cost}


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--tables", type=int, default=100, help="in play during the faults")
    parser.add_argument("--cost-tables", type=int, default=250, help="in play for the cost")
    options = parser.parse_args()
    if not (1 <= options.tables <= 1000 and 1 <= options.cost_tables <= 1000):
        parser.error("give from 1 to 1000 tables")
    if sys.platform != "linux":
        sys.exit("This benchmark needs Linux.")
    try:
        with open_folder() as folder, running(folder) as cluster:
            figures = common.run(measure(cluster, options.tables, options.cost_tables))
    except ClusterError as error:
        sys.exit(str(error))
    except TimeoutError:
        sys.exit(f"The run did not finish in {GIVE_UP_AFTER} s.")
    common.report(figures | {"load_average": round(os.getloadavg()[1], 1)}, as_json=options.json)


if __name__ == "__main__":
    main()
