"""One connection to PostgreSQL that comes back by itself and never hangs."""

import re
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from quickpaws.storage.backend import UnreachableError
from quickpaws.storage.store import StoreError

PATIENCE = 3.0  # Seconds to wait for any answer.
DEFAULTS = {"connect_timeout": 3, "application_name": "quickpaws"}

# PostgreSQL gives up before the node does, so that a write reported failed is seldom still running.
SESSION = """
SET statement_timeout = '2500ms';
SET default_transaction_isolation = 'read committed';
SET jit = off;
SET enable_seqscan = off;  -- The planner takes every batch for 100 rows, and would scan all codes.
SELECT set_config('synchronous_commit', 'on', false)
WHERE current_setting('synchronous_commit') = 'off';
"""


class Link:
    """Blocking, since psycopg's asyncio connection cannot run on Windows' default loop."""

    def __init__(self, url: str) -> None:
        self._settings: dict[str, Any] = DEFAULTS | _parse(url)
        self._db: psycopg.Connection[Any] | None = None
        self._socket: socket.socket | None = None
        self._deadline: float | None = None
        self._socket_lock = threading.Lock()
        self._closed = threading.Event()
        threading.Thread(target=self._watch, name="quickpaws-store-watch", daemon=True).start()

    def run(self, statement: str, *values: object) -> list[Any]:
        """Run and commit a statement, and return its rows.

        The values travel inside the text, as one message. With separate parameters, a node that
        froze between the messages that run and commit a statement would keep its locks.
        """
        with self.connection() as db, self._timed():
            cursor = psycopg.ClientCursor(db).execute(statement, values or None)
            return cursor.fetchall() if cursor.rownumber is not None else []

    @contextmanager
    def connection(self) -> Iterator[psycopg.Connection[Any]]:
        """Lend the connection with no time limit, and turn its errors into `StoreError`."""
        try:
            if self._db is None or self._hung_up():
                self._db = self._connect()
            yield self._db
        except (psycopg.Error, OSError) as error:
            if self._db is not None and not self._db.closed:
                raise self.explain(error) from None
            self._disconnect()
            raise UnreachableError(f"Cannot reach PostgreSQL: {self._cause(error)}.") from None

    def explain(self, error: Exception) -> StoreError:
        return StoreError(f"PostgreSQL failed: {self._cause(error)}.")

    def close(self) -> None:
        self._closed.set()
        self._disconnect()

    def _cause(self, error: Exception) -> str:
        line = " ".join(str(error).partition("\n")[0].split()).rstrip(".")
        if password := self._settings.get("password"):
            line = re.sub(rf"(?<!\w){re.escape(password)}(?!\w)", "***", line)
        return line.removeprefix("connection failed: ")

    def _connect(self) -> psycopg.Connection[Any]:
        self._disconnect()
        db = psycopg.connect(autocommit=True, **self._settings)
        try:
            # A second handle stays valid whatever libpq does with its own.
            self._socket = socket.socket(fileno=socket.dup(db.fileno()))
            self._socket.setblocking(False)
            with self._timed():
                db.execute(SESSION)
        except BaseException:
            db.close()
            raise
        return db

    def _disconnect(self) -> None:
        with self._socket_lock:
            for handle in (self._db, self._socket):
                if handle is not None:
                    handle.close()
            self._db = self._socket = None

    def _hung_up(self) -> bool:
        """PostgreSQL speaks unasked only to say goodbye, as when it restarts."""
        assert self._socket is not None
        try:
            self._socket.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return True

    @contextmanager
    def _timed(self) -> Iterator[None]:
        deadline = self._deadline = time.monotonic() + PATIENCE
        try:
            yield
        except psycopg.OperationalError:
            if time.monotonic() < deadline:
                raise
            raise TimeoutError(f"no answer in {PATIENCE:g} seconds") from None
        finally:
            self._deadline = None

    def _watch(self) -> None:
        """Cut the socket under an overdue call: libpq alone would wait for ever on a hung host."""
        while not self._closed.wait(0.25):
            with self._socket_lock, suppress(OSError):
                deadline = self._deadline
                if self._socket and deadline and time.monotonic() > deadline:
                    self._socket.shutdown(socket.SHUT_RDWR)


def _parse(url: str) -> dict[str, Any]:
    """Return the URL's settings. The error quotes none of it, as any part may be the password."""
    if url.startswith(("postgresql://", "postgres://")):
        with suppress(psycopg.Error, UnicodeError):
            settings = conninfo_to_dict(url)
            # An unescaped @ or / in a password spills the rest of it into these.
            host, port, name = (str(settings.get(key, "")) for key in ("host", "port", "dbname"))
            if "@" not in host + name and re.fullmatch(r"[0-9,]*", port):
                return settings
    raise StoreError(
        "The database URL should look like postgresql://USER:PASSWORD@HOST:PORT/NAME, "
        "with any @, / or % in the password written as %40, %2F or %25."
    )
