"""One connection to PostgreSQL that comes back by itself and never hangs."""

import re
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from quickpaws.storage.backend import UnreachableError
from quickpaws.storage.store import DiskFullError, StoreError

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
        self._connecting: Future[psycopg.Connection[Any]] | None = None
        self._deadline: float | None = None
        self._socket_lock = threading.Lock()
        self._closed = threading.Event()
        threading.Thread(target=self._watch, name="quickpaws-store-watch", daemon=True).start()

    def run(self, statement: str, *values: object) -> list[Any]:
        """Run and commit one statement or several, and return the rows of the last.

        The values travel inside the text, as one message. With separate parameters, a node that
        froze between the messages that run and commit a statement would keep its locks.
        """
        with self.connection() as db, self._timed():
            cursor = psycopg.ClientCursor(db).execute(statement, values or None)
            while cursor.nextset():
                pass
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
        kind = DiskFullError if isinstance(error, psycopg.errors.DiskFull) else StoreError
        return kind(f"PostgreSQL failed: {self._cause(error)}.")

    def close(self) -> None:
        self._closed.set()
        if self._connecting:
            self._connecting.add_done_callback(_hang_up)
        self._disconnect()

    def _cause(self, error: Exception) -> str:
        line = " ".join(str(error).partition("\n")[0].split()).rstrip(".")
        if password := self._settings.get("password"):
            line = re.sub(rf"(?<!\w){re.escape(password)}(?!\w)", "***", line)
        return line.removeprefix("connection failed: ")

    def _connect(self) -> psycopg.Connection[Any]:
        self._disconnect()
        db = self._dial()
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

    def _dial(self) -> psycopg.Connection[Any]:
        """Wait for `connect_timeout` in all. psycopg allows it to each address, after the lookup.

        An attempt that takes longer carries on, and the next call waits for that one.
        """
        attempt = self._connecting
        if attempt is None or (attempt.done() and attempt.exception()):
            attempt = self._connecting = Future()
            threading.Thread(target=self._try_addresses, args=[attempt], daemon=True).start()
        seconds = PATIENCE
        with suppress(ValueError):  # psycopg explains a bad value.
            seconds = max(float(self._settings["connect_timeout"]), 0) or PATIENCE
        if not wait([attempt], seconds).done:
            raise TimeoutError(f"no connection in {seconds:g} seconds")
        self._connecting = None
        return attempt.result()

    def _try_addresses(self, attempt: Future[psycopg.Connection[Any]]) -> None:
        try:
            attempt.set_result(psycopg.connect(autocommit=True, **self._settings))
        except Exception as error:
            attempt.set_exception(error)

    def _disconnect(self) -> None:
        with self._socket_lock:
            for handle in (self._db, self._socket):
                if handle is not None:
                    handle.close()
            self._db = self._socket = None

    def _hung_up(self) -> bool:
        """Whether PostgreSQL has closed the connection: it sends nothing else unasked."""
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


def _hang_up(attempt: Future[psycopg.Connection[Any]]) -> None:
    if not attempt.exception():
        attempt.result().close()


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
