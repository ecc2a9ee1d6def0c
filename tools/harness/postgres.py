"""A temporary PostgreSQL server for tests, on a free loopback port.

with Postgres() as postgres:
    url = postgres.fresh_database()
    postgres.restart()
"""

import itertools
import os
import signal
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg

import tools.cluster.postgres

PASSWORD = "hush-hush-7"


@contextmanager
def open_folder():
    """Yield a temporary folder that every user can enter.

    Under root, PostgreSQL runs as another user, who cannot enter pytest's `tmp_path`.
    """
    with tempfile.TemporaryDirectory(prefix="quickpaws-postgres-") as name:
        Path(name).chmod(0o755)
        yield Path(name)


@contextmanager
def frozen(*pids):
    """Suspend these processes with SIGSTOP. Their sockets stay open, as on a machine that hangs."""
    _signal(pids, signal.SIGSTOP)
    try:
        yield
    finally:
        _signal(pids, signal.SIGCONT)


class Postgres(tools.cluster.postgres.Postgres):
    """A server with its own folder and port, so that stopping it affects no parallel test."""

    def __init__(self):
        self._names = (f"test{number}" for number in itertools.count())
        with ExitStack() as stack:
            super().__init__(stack.enter_context(open_folder()), PASSWORD, throwaway=True)
            stack.callback(self.stop, crash=True)
            self.start()
            self._cleanup = stack.pop_all()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def fresh_database(self, encoding="UTF8") -> str:
        """Make an empty database and return its URL."""
        name = next(self._names)
        with psycopg.connect(self.url(), autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
        return self.url(name)

    def stop(self, *, crash=False):
        """Shut down cleanly, or with `crash` at once, so that the next start must recover."""
        super().stop(signal.SIGQUIT if crash else signal.SIGINT)

    def restart(self, *, crash=False):
        self.stop(crash=crash)
        self.start()

    def frozen(self):
        with psycopg.connect(self.url()) as db:
            rows = db.execute(
                "SELECT pid FROM pg_stat_activity "
                "WHERE application_name = 'quickpaws' AND pid <> pg_backend_pid()"
            ).fetchall()
        return frozen(self.pid, *(pid for (pid,) in rows))


def _signal(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)
