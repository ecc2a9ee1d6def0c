"""The store for one server: a SQLite file in the data folder."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from pathlib import Path

from quickpaws.storage.backend import Append, Dumped
from quickpaws.storage.folder import DATABASE, check, lock
from quickpaws.storage.sqlite_schema import migrate
from quickpaws.storage.store import Entry, Kind, NotOwnerError, Stored, StoreError

SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;  -- A plain fsync on macOS stops short of the disk.
PRAGMA secure_delete = ON;
"""

# With this a whole batch is one statement, so the thread competes for the GIL once a batch.
APPENDS = """
CREATE TEMP VIEW appends (code, epoch, expires, setup, kind, body) AS SELECT 0, 0, 0, 0, 0, 0;
CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    INSERT INTO log (previous, kind, body)
    SELECT last, NEW.kind, NEW.body FROM codes WHERE code = NEW.code AND NEW.kind IS NOT NULL;
    UPDATE setups SET body = NEW.setup
    WHERE NEW.setup IS NOT NULL AND id = (SELECT id FROM codes WHERE code = NEW.code);
    UPDATE codes
    SET expires = NEW.expires,
        last = CASE WHEN NEW.kind IS NULL THEN last ELSE last_insert_rowid() END
    WHERE code = NEW.code AND epoch = NEW.epoch;
    SELECT RAISE(ABORT, 'stale epoch') WHERE changes() = 0;
END;
"""

# Requiring ids to fall means that the walk ends even in a damaged file.
ENTRIES = """
WITH RECURSIVE entries (id) AS (
    SELECT last FROM codes WHERE code = ?
    UNION ALL
    SELECT previous FROM log JOIN entries USING (id) WHERE previous < id
)
"""

ROWS_A_STATEMENT = 64  # Each count of rows is a statement to compile and keep.
QUICK_TO_REWRITE = 8 * 2**20  # Bytes.


class Sqlite:
    """A `Backend`."""

    shared = False

    def __init__(self, folder: Path) -> None:
        self._path = folder / DATABASE
        self._traces = False  # Whether deleted rows may linger in the files.
        try:
            with ExitStack() as stack:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(closing(lock(folder)))
                check(self._path)
                self._db = sqlite3.connect(
                    self._path, timeout=1, isolation_level=None, check_same_thread=False
                )
                stack.enter_context(closing(self._db))
                self._db.executescript(SETTINGS)
                migrate(self._db)
                self._db.executescript(APPENDS)
                self._held = stack.pop_all()
        except FileExistsError:
            raise StoreError(f"The data folder {folder} is a file, not a folder.") from None
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise StoreError(f"Cannot use the data folder {folder}: {cause}.") from None

    def explain(self, error: Exception) -> StoreError:
        return StoreError(f"Cannot use {self._path}: {error}.")

    def create(
        self, code: str, kind: Kind, setup: bytes, expires: float, parent: str | None
    ) -> bool:
        if parent is not None and not self.epochs([parent]):
            raise NotOwnerError(f"{parent} has been deleted.")
        if self.epochs([code]):
            return False
        with self._transaction():
            self._db.execute(
                "INSERT INTO codes (code, kind, parent, expires) VALUES (?, ?, ?, ?)",
                (code, kind, parent, expires),
            )
            self._db.execute("INSERT INTO setups VALUES (last_insert_rowid(), ?)", (setup,))
        return True

    def claim(self, code: str) -> Stored | None:
        self._db.execute("UPDATE codes SET epoch = epoch + 1 WHERE code = ?", (code,))
        return self.read(code)

    def read(self, code: str) -> Stored | None:
        row = self._db.execute(
            "SELECT kind, epoch, body FROM codes JOIN setups USING (id) WHERE code = ?", (code,)
        ).fetchone()
        if row is None:
            return None
        kind, epoch, setup = row
        log = self._db.execute(
            f"{ENTRIES} SELECT kind, body FROM log WHERE id IN entries ORDER BY id", (code,)
        )
        return Stored(kind, epoch, setup, list(map(Entry._make, log)))

    def write(self, batch: Sequence[Append]) -> set[str]:
        try:
            self._insert(batch)
        except sqlite3.IntegrityError:
            epochs = self.epochs([append.code for append in batch])
            stale = {append.code for append in batch if epochs.get(append.code) != append.epoch}
            self._insert([append for append in batch if append.code not in stale])
            return stale
        return set()

    def epochs(self, codes: list[str]) -> dict[str, int]:
        query = "SELECT code, epoch FROM codes WHERE code = ?"
        return dict(row for code in codes for row in self._db.execute(query, (code,)))

    def children(self, code: str) -> list[str]:
        return self._codes("parent = ?", code)

    def delete(self, code: str) -> None:
        self._remove(self._codes("code = ?", code))

    def expire(self, now: float) -> list[str]:
        return self._remove(self._codes("parent IS NULL AND expires <= ?", now))

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM codes").fetchone()[0])

    def dump(self) -> Iterator[Dumped]:
        """Yield everything, oldest first."""
        try:
            rows = self._db.execute("SELECT code, parent, expires FROM codes ORDER BY id")
            for code, parent, expires in rows.fetchall():
                if stored := self.read(code):
                    yield Dumped(code, parent, expires, stored)
        except sqlite3.Error as error:
            raise self.explain(error) from None

    def rest(self) -> None:
        """Rewrite the file: rows that moved between pages left copies that deleting misses."""
        if self._traces:
            with suppress(sqlite3.Error):  # With no room for it now, the next rest tries again.
                self._db.execute("VACUUM")
                self._traces = not self._empty_wal()

    def close(self) -> None:
        self.rest()
        self._held.close()

    def _insert(self, batch: Sequence[Append]) -> None:
        rows: list[tuple[object, ...]] = []
        for code, epoch, setup, log, expires in batch:
            for kind, body in log or [(None, None)]:
                rows.append((code, epoch, expires, setup, kind, body))
                setup = None
        if len(rows) > ROWS_A_STATEMENT:
            with self._transaction():
                for start in range(0, len(rows), ROWS_A_STATEMENT):
                    self._insert_rows(rows[start : start + ROWS_A_STATEMENT])
        elif rows:
            self._insert_rows(rows)

    def _insert_rows(self, rows: list[tuple[object, ...]]) -> None:
        values = ",".join(["(?,?,?,?,?,?)"] * len(rows))
        self._db.execute(f"INSERT INTO appends VALUES {values}", list(chain.from_iterable(rows)))

    def _codes(self, condition: str, value: str | float) -> list[str]:
        rows = self._db.execute(f"SELECT code FROM codes WHERE {condition} ORDER BY id", (value,))
        return [code for (code,) in rows]

    def _remove(self, parents: list[str]) -> list[str]:
        codes = [code for parent in parents for code in (parent, *self.children(parent))]
        if not codes:
            return []
        with self._transaction():
            for statement in (
                f"{ENTRIES} DELETE FROM log WHERE id IN entries",
                "DELETE FROM setups WHERE id = (SELECT id FROM codes WHERE code = ?)",
                "DELETE FROM codes WHERE code = ?",
            ):
                for code in codes:
                    self._db.execute(statement, (code,))
        self._traces = True
        with suppress(sqlite3.Error):  # The codes are gone, whether or not this can be done now.
            self._empty_wal()
        if self._path.stat().st_size <= QUICK_TO_REWRITE:
            self.rest()
        return codes

    def _empty_wal(self) -> bool:
        busy, _, _ = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not busy

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield
