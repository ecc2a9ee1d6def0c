"""A real PostgreSQL of the tests' own, on a private loopback port.

with Postgres() as postgres:
    url = postgres.fresh_database()
    postgres.restart()
"""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

USER = "tester"
PASSWORD = "hush-hush-7"


def find_programs() -> Path:
    """Return the folder of PostgreSQL's server programs, which Debian keeps off the PATH."""
    packaged = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3])
    )
    initdb = packaged[-1] if packaged else shutil.which("initdb")
    if initdb is None:
        raise RuntimeError("These tests need PostgreSQL. Run scripts/test, which installs it.")
    return Path(initdb).resolve().parent


class Postgres:
    """Each has its own folder and port, so tests in parallel can stop theirs freely."""

    def __init__(self):
        self._programs = find_programs()
        self._names = (f"test{number}" for number in itertools.count())
        self._process = None
        # PostgreSQL refuses to run as root, and other users cannot enter pytest's folders.
        as_root = hasattr(os, "geteuid") and os.geteuid() == 0
        self._user = {"user": "nobody", "extra_groups": []} if as_root else {}
        self._folder = Path(tempfile.mkdtemp(prefix="quickpaws-postgres-"))
        self._data = self._folder / "data"
        if as_root:
            shutil.chown(self._folder, "nobody")
        self.port = 0

    def __enter__(self):
        try:
            self._initialise()
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    def url(self, name="postgres") -> str:
        return f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def fresh_database(self) -> str:
        """Make an empty database and return its URL."""
        name = next(self._names)
        with psycopg.connect(self.url(), autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name} TEMPLATE template0")
        return self.url(name)

    def start(self):
        """Start, on the same port as before, and wait until it takes connections."""
        if self._process is not None:
            return
        self.port = self.port or _free_port()
        log = self._folder / "log"
        with log.open("w") as output:
            self._process = subprocess.Popen(
                [self._programs / "postgres", "-D", self._data, "-p", str(self.port)],
                stdout=output,
                stderr=subprocess.STDOUT,
                cwd=self._folder,
                **self._user,
            )
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                psycopg.connect(self.url(), connect_timeout=2).close()
            except psycopg.OperationalError:
                time.sleep(0.05)
            else:
                return
        self.stop(crash=True)
        raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")

    def stop(self, *, crash=False):
        """Shut down cleanly, or with `crash` at once, so that the next start must recover."""
        if self._process is not None and self._process.poll() is None:
            mode = "immediate" if crash else "fast"
            self._run("pg_ctl", "stop", "-D", self._data, "--mode", mode, "--no-wait")
            self._process.wait(60)
        self._process = None

    def restart(self, *, crash=False):
        self.stop(crash=crash)
        self.start()

    @contextmanager
    def frozen(self):
        """Keep the sockets open but answer nothing, as a host that has hung would."""
        with psycopg.connect(self.url()) as db:
            rows = db.execute(
                "SELECT pid FROM pg_stat_activity "
                "WHERE application_name = 'quickpaws' AND pid <> pg_backend_pid()"
            ).fetchall()
        pids = [self._process.pid, *(pid for (pid,) in rows)]
        _signal(pids, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal(pids, signal.SIGCONT)

    def close(self):
        self.stop(crash=True)
        shutil.rmtree(self._folder)

    def _initialise(self):
        password = self._folder / "password"
        password.write_text(PASSWORD)
        password.chmod(0o644)
        options = ["--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync"]
        self._run("initdb", "-D", self._data, "-U", USER, f"--pwfile={password}", *options)
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(
                "listen_addresses = '127.0.0.1'\n"
                "unix_socket_directories = ''\n"
                "shared_buffers = 32MB\n"
            )

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self._programs / program, *arguments],
            capture_output=True,
            text=True,
            cwd=self._folder,
            **self._user,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}")


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _signal(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)
