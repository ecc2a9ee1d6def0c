"""Measure the CPU, memory and latency of many live tables, against boardgame.io and Colyseus.

python benchmarks/load.py [--json]

The benchmark needs Linux and two cores. docs/speed.md describes the method.
"""

import json
import os
import signal
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import common
import msgspec
import node_programs
from node_programs import Program

from quickpaws.games import GAMES
from quickpaws.record import decode_action, decode_header
from quickpaws.storage.sqlite.backend import Sqlite
from quickpaws.table.log import LoggedGame, games_newest_first
from tools.harness.server import Server, free_port

SERVERS = ("quickpaws", "boardgameio", "colyseus")
# At this `--speed`, a look at a card takes 0.9 s, so a table can make one action a second.
SPEED = 4
SEATING_TAKES = 60  # Seconds that one run may spend on starting and seating, at most.
# A run is saturated if a process uses over FULL of a core, or if its tables make fewer than BEHIND
# actions a second.
FULL, BEHIND = 0.9, 0.95

Figures = dict[str, Any]
Round = dict[str, dict[int, Figures]]  # One run's figures, by server name and number of tables.


class Plan(NamedTuple):
    server_core: int
    load_core: int
    warm_up: int
    seconds: int


def cpu_seconds(pid: int) -> float:
    """Return the user and system time of all the process's threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def idle_seconds(core: int) -> float:
    fields = Path("/proc/stat").read_text().partition(f"cpu{core} ")[2].split()
    return (int(fields[3]) + int(fields[4])) / os.sysconf("SC_CLK_TCK")


def resident_kib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1024


@contextmanager
def seated(name: str, url: str, tables: int, plan: Plan) -> Iterator[Program]:
    began = time.monotonic()
    with Program("players.js", name, url, str(tables), core=plan.load_core) as players:
        print(
            f"{name}: {tables} tables seated in {time.monotonic() - began:.0f} s", file=sys.stderr
        )
        yield players


def at_rest_kib(pid: int) -> float:
    time.sleep(1)
    return resident_kib(pid)


def watch(pid: int, players: Program, tables: int, rest_kib: float, plan: Plan) -> Figures:
    """Measure a server's process through /proc, once its tables are in steady play."""

    def clocks() -> tuple[float, ...]:
        idle = idle_seconds(plan.server_core)
        return time.monotonic(), cpu_seconds(pid), cpu_seconds(players.pid), idle

    time.sleep(plan.warm_up)
    players.ask("tally")
    before, resident = clocks(), []
    for _ in range(plan.seconds):
        time.sleep(1)
        resident.append(resident_kib(pid))
    wall, server, load, idle = (end - start for start, end in zip(before, clocks(), strict=True))
    tally = players.ask("tally")
    if tally["dropped"] or not tally["latencies"]:
        sys.exit(f"Play broke down: {tally['dropped']} dropped, {tally['actions']} actions.")

    rate = tally["actions"] / wall / tables
    figures = {
        "actions": tally["actions"],
        "actions_a_second_a_table": rate,
        "cpu_ms_an_action": 1000 * server / tally["actions"],
        "kib_a_table": (statistics.mean(resident) - rest_kib) / tables,
        "mib_at_rest": rest_kib / 1024,
        "latency_ms_p50": common.percentile(tally["latencies"], 0.5),
        "latency_ms_p99": common.percentile(tally["latencies"], 0.99),
        "server_busy": server / wall,
        "load_busy": load / wall,
        "others_on_server_core": max(1 - (idle + server) / wall, 0),
        "saturated": max(server, load) / wall > FULL or rate < BEHIND,
    }
    figures |= {key: tally[key] for key in ("games", "pings", "pictures") if tally[key]}
    return {key: round(v, 3) if isinstance(v, float) else v for key, v in figures.items()}


def measure_peer(name: str, tables: int, plan: Plan) -> Figures:
    port = free_port()
    with Program(f"servers/{name}.js", str(port), core=plan.server_core) as server:
        rest_kib = at_rest_kib(server.pid)
        with seated(name, f"http://127.0.0.1:{port}", tables, plan) as players:
            return watch(server.pid, players, tables, rest_kib, plan)


def measure_quickpaws(tables: int, plan: Plan) -> Figures:
    pin = partial(os.sched_setaffinity, 0, {plan.server_core})
    # Avoid the system's temporary folder, which may be in memory, where a commit costs nothing.
    with (
        tempfile.TemporaryDirectory(dir=node_programs.FOLDER) as folder,
        Server(folder, speed=SPEED, preexec_fn=pin) as server,
    ):
        rest_kib = at_rest_kib(server.process.pid)
        with seated("quickpaws", server.url, tables, plan) as players:
            figures = watch(server.process.pid, players, tables, rest_kib, plan)
            server.kill()
            time.sleep(1)  # Let the clients read everything that the server sent before it died.
            seen = players.ask("seen")
        store = Sqlite(server.data)
        lost = sum(actions_lost(table, store) for table in seen)
        store.close()
    return figures | {"actions_seen": sum(sum(t["steps"]) for t in seen), "actions_lost": lost}


def actions_lost(seen: dict[str, Any], store: Sqlite) -> int:
    """Count the actions that someone at a table saw and that its stored log lacks."""
    log, page, steps = [], store.read(seen["code"], None), seen["steps"]
    while page:
        log = page.stored.log + log
        page = page.earlier and store.read(seen["code"], page.earlier)
    games = list(games_newest_first(log))[::-1]
    kept = [len(game.actions) for game in games] + [0] * len(steps)
    lost = sum(max(saw - has, 0) for saw, has in zip(steps, kept, strict=False))
    # If the log is long enough but replays to a different view, count the whole game as lost.
    if steps and not lost and view_after(games[len(steps) - 1], steps[-1]) != seen["view"]:
        return steps[-1]
    return lost


def view_after(logged: LoggedGame, step: int) -> Any:
    header = decode_header(logged.header)
    game = GAMES[header.game]
    state = game.start(len(header.players), header.first, header.options)
    for line in logged.actions[:step]:
        state, _ = game.apply(state, decode_action(game, line))
    return json.loads(msgspec.json.encode(game.view(state)))


def compare(runs: Round, few: int, many: int) -> Figures:
    def ratio(key: str, other: str, tables: int) -> float | None:
        if "quickpaws" not in runs or other not in runs or runs[other][tables][key] <= 0:
            return None
        return round(runs["quickpaws"][many][key] / runs[other][tables][key], 3)

    ours = runs.get("quickpaws", {}).values()
    return {
        "cpu_vs_boardgameio": ratio("cpu_ms_an_action", "boardgameio", many),
        "cpu_vs_colyseus": ratio("cpu_ms_an_action", "colyseus", many),
        "memory_vs_colyseus": ratio("kib_a_table", "colyseus", many),
        "cpu_growth": ratio("cpu_ms_an_action", "quickpaws", few) if few < many else None,
        "memory_growth": ratio("kib_a_table", "quickpaws", few) if few < many else None,
        "actions_lost": sum(run["actions_lost"] for run in ours) if ours else None,
        "saturated": [
            f"{name} at {tables}"
            for name, sizes in runs.items()
            for tables, run in sizes.items()
            if run["saturated"]
        ],
    }


def summarise(rounds: list[Round], few: int, many: int) -> Figures:
    """Return each ratio's median over the rounds, with its minimum and maximum under `spread`."""
    each = [compare(runs, few, many) for runs in rounds]
    ratios = {key: [one[key] for one in each if one[key] is not None] for key in each[0]}
    lost, saturated = ratios.pop("actions_lost"), ratios.pop("saturated")
    return {
        key: statistics.median(values) if values else None for key, values in ratios.items()
    } | {
        "spread": {key: [min(values), max(values)] for key, values in ratios.items() if values},
        "actions_lost": sum(lost) if lost else None,
        "saturated": sorted({run for runs in saturated for run in runs}),
    }


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError
    return number


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--tables", type=positive, nargs="+", default=[100, 1000], metavar="N")
    parser.add_argument("--servers", choices=SERVERS, nargs="+", default=SERVERS)
    parser.add_argument("--warm-up", type=positive, default=12, help="seconds before measuring")
    parser.add_argument("--seconds", type=positive, default=20, help="seconds measured")
    parser.add_argument(
        "--rounds", type=positive, default=3, help="runs of each at the largest size"
    )
    arguments = parser.parse_args()
    if sys.platform != "linux" or len(cores := sorted(os.sched_getaffinity(0))) < 2:
        sys.exit("This benchmark needs Linux and two cores.")
    # `sys.exit` unwinds the `with` blocks, which stop the server and client processes.
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("Gave up: a run took too long."))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    signal.alarm(300)

    versions = node_programs.install()
    plan = Plan(cores[-1], cores[0], arguments.warm_up, arguments.seconds)
    os.sched_setaffinity(0, {plan.load_core})
    sizes = sorted(set(arguments.tables))
    names, rounds = list(arguments.servers), []
    for number in range(arguments.rounds):
        # Later rounds repeat only the largest size, at which the servers are compared.
        runs: Round = {name: dict(rounds[0][name]) if rounds else {} for name in names}
        for tables in sizes[-1:] if rounds else sizes:
            # A machine's speed drifts, so each round runs the servers in a different order.
            for name in names[number % len(names) :] + names[: number % len(names)]:
                signal.alarm(SEATING_TAKES + plan.warm_up + plan.seconds)
                measure = measure_quickpaws if name == "quickpaws" else partial(measure_peer, name)
                runs[name][tables] = measure(tables, plan)
        rounds.append(runs)
    signal.alarm(0)
    figures = summarise(rounds, sizes[0], sizes[-1]) | {
        "runs": runs,
        "rounds": rounds,
        "peers": versions,
    }
    common.report(figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
