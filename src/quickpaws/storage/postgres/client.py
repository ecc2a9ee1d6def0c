"""A blocking PostgreSQL client with a timeout on every call. `psycopg_pool` reconnects it."""

import logging
import re
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool, PoolTimeout

from quickpaws.storage import DiskFullError, StoreError
from quickpaws.storage.backend import UnreachableError

TIMEOUT = 3.0  # Seconds to wait for a connection, or for the result of a statement.
RECONNECT_EVERY = 0.5  # Seconds.
DEFAULTS = {"connect_timeout": 3, "application_name": "quickpaws"}

# PostgreSQL's `statement_timeout` is shorter than this client's `TIMEOUT`. So when the client times
# out and reports a write as failed, the write is seldom still running in the database.
SESSION = """
SET statement_timeout = '2500ms';
SET default_transaction_isolation = 'read committed';
SET jit = off;
SET enable_seqscan = off;  -- The planner assumes 100 rows a batch, and would scan every code.
SELECT set_config('synchronous_commit', 'on', false)
WHERE current_setting('synchronous_commit') = 'off';
"""


# Silence the pool's warning about each failed connection attempt, because it does not mask the
# password. `Client` reports the cause of the failure instead.
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)


class Client:
    """A single PostgreSQL connection, kept in a pool so that it is reconnected automatically.

    The calls are blocking, because psycopg's async API does not work on Windows' default event
    loop.
    """

    def __init__(self, url: str) -> None:
        # Without this encoding, a database made with SQL_ASCII would return its text as bytes.
        self._settings: dict[str, Any] = DEFAULTS | _parse(url) | {"client_encoding": "UTF8"}
        # Why the last connection attempt failed. The pool's `PoolTimeout` error does not say.
        self._connect_error: Exception | None = None
        # A duplicate of the connection's socket, which stays valid when libpq closes its own.
        self._socket = socket.socket()
        self._socket_lock = threading.Lock()
        self._deadline: float | None = None
        self._closed = threading.Event()
        client, timeout = self, TIMEOUT
        with suppress(ValueError):  # psycopg reports a malformed value when it connects.
            timeout = max(float(str(self._settings["connect_timeout"])), 0) or TIMEOUT

        class Connection(psycopg.Connection[Any]):
            @classmethod
            def connect(cls, *args: Any, **settings: Any) -> Any:
                try:
                    return super().connect(*args, **settings)
                except Exception as error:
                    client._connect_error = error
                    raise

        threading.Thread(target=self._watchdog, name="quickpaws-store-watch", daemon=True).start()
        self._pool = ConnectionPool(
            connection_class=Connection,
            kwargs=self._settings | {"autocommit": True},
            min_size=1,
            num_workers=1,
            timeout=timeout,
            configure=self._configure,
            check=self._check,
            # The pool retries with exponential backoff. To keep the delay short, make the pool stop
            # after `RECONNECT_EVERY` seconds and then start retrying afresh.
            reconnect_timeout=RECONNECT_EVERY,
            reconnect_failed=lambda pool: pool.check(),
            open=True,
        )

    def run(self, statement: str, *values: object, timeout: float | None = None) -> list[Any]:
        """Run and commit one or more SQL statements, and return the rows of the last one.

        The values are bound on the client, so that everything is sent as one message. Server-side
        binding uses separate execute and commit messages, and a node that froze between the two
        would keep its database locks.
        """
        with self.connection() as db, self._time_limit(timeout or TIMEOUT):
            cursor = psycopg.ClientCursor(db).execute(statement, values or None)
            while cursor.nextset():
                pass
            return cursor.fetchall() if cursor.rownumber is not None else []

    @contextmanager
    def connection(self) -> Iterator[psycopg.Connection[Any]]:
        """Yield the connection with no time limit, and convert its errors to `StoreError`."""
        db = None
        try:
            with self._pool.connection() as db:
                yield db
        except PoolTimeout:
            cause = self._connect_error or f"no connection in {self._pool.timeout:g} seconds"
            raise UnreachableError(f"Cannot reach PostgreSQL: {self._cause(cause)}.") from None
        except (psycopg.Error, OSError) as error:
            if db is not None and not db.closed:
                raise self.to_store_error(error) from None
            raise UnreachableError(f"Cannot reach PostgreSQL: {self._cause(error)}.") from None

    def to_store_error(self, error: Exception) -> StoreError:
        kind = DiskFullError if isinstance(error, psycopg.errors.DiskFull) else StoreError
        return kind(f"PostgreSQL failed: {self._cause(error)}.")

    def close(self) -> None:
        self._pool.close(timeout=RECONNECT_EVERY)
        self._closed.set()
        with self._socket_lock:
            self._socket.close()

    def _cause(self, error: Exception | str) -> str:
        """Return the first line of the error's message, with the password masked."""
        line = " ".join(str(error).partition("\n")[0].split()).rstrip(".")
        if password := self._settings.get("password"):
            line = re.sub(rf"(?<!\w){re.escape(password)}(?!\w)", "***", line)
        return line.removeprefix("connection failed: ")

    def _configure(self, db: psycopg.Connection[Any]) -> None:
        self._connect_error = None
        with self._socket_lock:
            self._socket.close()
            self._socket = socket.socket(fileno=socket.dup(db.fileno()))
            self._socket.setblocking(False)
        with self._time_limit(TIMEOUT):
            db.execute(SESSION)

    def _check(self, db: psycopg.Connection[Any]) -> None:
        """Raise `ConnectionError` if PostgreSQL has closed the connection.

        This peeks at the socket, which avoids the round trip that the pool's built-in check makes.
        """
        try:
            self._socket.recv(1, socket.MSG_PEEK)
        except BlockingIOError:
            return  # An idle connection has nothing to read until the server closes it.
        except OSError:
            pass
        db.close()
        raise ConnectionError("PostgreSQL has closed the connection")

    @contextmanager
    def _time_limit(self, seconds: float) -> Iterator[None]:
        deadline = self._deadline = time.monotonic() + seconds
        try:
            yield
        except psycopg.OperationalError:
            if time.monotonic() < deadline:
                raise
            raise TimeoutError(f"no answer in {seconds:g} seconds") from None
        finally:
            self._deadline = None

    def _watchdog(self) -> None:
        """Shut down the socket when a call is overdue: libpq has no timeout for a frozen host."""
        while not self._closed.wait(0.25):
            with self._socket_lock, suppress(OSError):
                if (deadline := self._deadline) and time.monotonic() > deadline:
                    self._socket.shutdown(socket.SHUT_RDWR)


def _parse(url: str) -> dict[str, Any]:
    """Return the connection settings in a database URL, or raise `StoreError` if it is invalid.

    The error message never quotes the URL, since any part of a malformed URL could be the password.
    """
    if url.startswith(("postgresql://", "postgres://")):
        with suppress(psycopg.Error, UnicodeError):
            settings = conninfo_to_dict(url)
            # If the password has an unescaped @ or /, part of the password is parsed as the host,
            # port or database name. Reject such a URL.
            host, port, name = (str(settings.get(key, "")) for key in ("host", "port", "dbname"))
            if "@" not in host + name and re.fullmatch(r"[0-9,]*", port):
                return settings
    raise StoreError(
        "The database URL should look like postgresql://USER:PASSWORD@HOST:PORT/NAME, "
        "with any @, / or % in the password written as %40, %2F or %25."
    )
