"""Run PostgreSQL, three Quickpaws nodes and HAProxy on one machine."""

import os
import secrets
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from tools.cluster.postgres import Postgres
from tools.cluster.program import ClusterError, Program, free_port, require

CONFIGURATION = Path(__file__).parents[2] / "deploy" / "haproxy.cfg"
NODES = 3


class WebServer(Program):
    def __init__(self, host: str, port: int, *program: Any, **popen: Any) -> None:
        super().__init__(*program, **popen)
        self.host, self.port = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port
        self.address = f"[{self.host}]:{port}" if ":" in self.host else f"{self.host}:{port}"
        self.url = f"http://{self.address}"

    def ready(self) -> bool:
        try:
            with closing(HTTPConnection(self.host, self.port, timeout=5)) as connection:
                connection.request("GET", "/healthz")
                return connection.getresponse().status == 200
        except (OSError, HTTPException):
            return False


def node(name: str, folder: Path, database: str, flags: Sequence[str] = ()) -> WebServer:
    host, port = "127.0.0.1", free_port()
    command = [sys.executable, "-P", "-m", "quickpaws", "serve", *flags]
    command += ["--no-browser", "--trust-proxy", "--host", host, "--port", str(port)]
    # Any user can read a command line, so the password is passed in the environment.
    environment = os.environ | {"QUICKPAWS_DATABASE": database}
    return WebServer(host, port, name, command, folder / f"{name}.log", env=environment)


class Cluster(NamedTuple):
    postgres: Postgres
    nodes: list[WebServer]
    proxy: WebServer

    @property
    def programs(self) -> list[Program]:
        return [self.postgres, *self.nodes, self.proxy]


@contextmanager
def running(
    folder: Path, host: str = "127.0.0.1", port: int = 0, flags: Sequence[str] = ()
) -> Iterator[Cluster]:
    """Run a cluster that keeps its data and logs in `folder`. `flags` go to each node."""
    _, haproxy = require(postgresql="initdb", haproxy="haproxy")
    with ExitStack() as stack:
        password = stack.enter_context(_lock_folder(folder))
        port = free_port(host, port)
        postgres = Postgres(folder, password)
        stack.callback(postgres.stop)
        postgres.start()
        _write_secret(folder / "database-url", postgres.url())

        nodes = [node(f"node{n + 1}", folder, postgres.url(), flags) for n in range(NODES)]
        for each in nodes:
            stack.callback(each.stop)
            each.launch()
        for each in nodes:
            each.start()

        addresses = {each.name.upper(): each.address for each in nodes}
        environment = os.environ | addresses | {"PROXY_ADDRESS": f"{host}:{port}"}
        command = [haproxy, "-db", "-f", CONFIGURATION]
        proxy = WebServer(host, port, "HAProxy", command, folder / "haproxy.log", env=environment)
        stack.callback(proxy.stop)
        proxy.start()
        yield Cluster(postgres, nodes, proxy)


@contextmanager
def _lock_folder(folder: Path) -> Iterator[str]:
    """Lock the folder against other clusters, and yield its database's password."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / "lock").acquire(blocking=False)
    except Timeout:
        raise ClusterError(f"Another cluster is using {folder}.") from None
    with lock:
        file = folder / "password"
        if not file.exists():
            _write_secret(file, secrets.token_urlsafe(24))
        yield file.read_text(encoding="utf-8").strip()


def _write_secret(file: Path, text: str) -> None:
    file.touch(mode=0o600)
    file.write_text(f"{text}\n", encoding="utf-8")
