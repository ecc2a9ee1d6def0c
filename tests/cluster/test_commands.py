"""What a host types: the cluster command, `serve --database` and `copy-store`."""

import asyncio
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import psycopg
import pytest

from tests.support.paths import ROOT
from tools.cluster import program
from tools.harness.crowd import Crowd
from tools.harness.postgres import open_folder
from tools.harness.server import Server, free_port

CLUSTER = [sys.executable, "-m", "tools.cluster"]
SERVE = ["serve", "--no-browser", "--host", "127.0.0.1", "--port", "0", "--database"]


def refusal(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=100)
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    return line


@contextmanager
def cluster_command(folder, port):
    command = [*CLUSTER, "--data", folder, "--port", str(port), "--speed", "8"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            said = "".join(process.stdout.readline() for _ in range(7))
            assert f"running at http://127.0.0.1:{port}/" in said
            pids = [int(pid) for pid in re.findall(r"process (\d+)", said)]
            yield process, pids
        finally:
            process.terminate()
    assert (process.returncode, len(pids)) == (0, 5)
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


async def test_one_command_runs_a_cluster_that_revives_a_node_and_keeps_its_games():
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with open_folder() as folder:
        with cluster_command(folder, port) as (process, pids):
            async with Crowd(url, (folder / "database-url").read_text().strip()) as crowd:
                code = (await crowd.post("/api/tables", game="eeek"))["code"]
            assert refusal(*CLUSTER, "--data", folder) == f"Another cluster is using {folder}."
            os.kill(pids[1], signal.SIGKILL)
            assert process.stdout.readline().startswith("node1 had stopped, and is now")

        with cluster_command(folder, port):
            async with Crowd(url, (folder / "database-url").read_text().strip()) as crowd:
                response = await crowd.session.get(f"{url}/api/tables/{code}")
                assert (await response.json())["game"] == "eeek"
        secrets = [folder / "password", folder / "database-url"]
        assert [file.stat().st_mode & 0o077 for file in secrets] == [0, 0]


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = refusal(*CLUSTER, "--data", tmp_path, "--port", str(port))

    assert said == f"Cannot listen on 127.0.0.1 port {port}: Address already in use."


def test_every_missing_program_is_named():
    with pytest.raises(program.ClusterError, match=r"sudo apt install postgresql haproxy$"):
        program.require(postgresql="no-such-initdb", python=sys.executable, haproxy="no-such-proxy")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgres:/me:hush@127.0.0.1/games", "should look like"),
        ("postgresql://me:hush@127.0.0.1:{closed}/games", "Cannot reach PostgreSQL"),
        ("postgresql://me:hush@127.0.0.1:{port}/games", "authentication failed"),
    ],
)
def test_serve_explains_a_wrong_database_in_one_line_without_the_password(cluster, url, cause):
    url = url.format(port=cluster.postgres.port, closed=free_port())

    said = refusal(sys.executable, "-m", "quickpaws", *SERVE, url)

    assert cause in said and "hush" not in said


def test_serve_explains_a_missing_extra_in_one_line(cluster):
    without = "import sys; sys.modules['psycopg'] = None; import quickpaws.cli as c; c.main()"

    said = refusal(sys.executable, "-c", without, *SERVE, cluster.postgres.url())

    assert "needs the postgres extra" in said and cluster.postgres.password not in said


async def test_tables_and_a_class_copied_from_sqlite_carry_on(cluster, tmp_path):
    with psycopg.connect(cluster.postgres.url(), autocommit=True) as db:
        db.execute("CREATE DATABASE copied")
    database = cluster.postgres.url("copied")
    with Server(tmp_path, speed=8) as old:
        async with Crowd(old.url, database) as crowd:
            await crowd.add_tables(2, seats=2)
            await crowd.add_class(8)
            await crowd.teacher.until(lambda: len(crowd.players) == 12)
            for player in crowd.players:
                await player.until(lambda player=player: player.position > (1, 2))
            await asyncio.to_thread(old.stop)

            copy = ["-m", "quickpaws", "copy-store", "--data", old.data, "--database", database]
            said = await asyncio.to_thread(subprocess.check_output, [sys.executable, *copy])
            new = Server(tmp_path / "new", "--database", database, speed=8, port=old.port)
            with new:
                await crowd.settle()
                seen, lost = await crowd.audit()
                teacher = {"Authorization": f"Bearer {crowd.teacher.host}"}
                report = new.request(f"/api/classes/{crowd.class_code}/report.csv", None, teacher)

    assert said.startswith(b"Copied 4 tables and 1 class.")
    assert seen > 12 and lost == []
    assert (report[0], report[1].count(b"\npupil,")) == (200, 8)
    assert not new.data.exists()
