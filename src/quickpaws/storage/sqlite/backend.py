"""The SQLite `Backend`, for a single server."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import TypeVar

import msgspec

from quickpaws.storage import (
    GAME_START,
    DiskFullError,
    Entry,
    Kind,
    NotOwnerError,
    Stored,
    StoreError,
)
from quickpaws.storage.backend import (
    ENTRIES_A_PAGE,
    EXPIRED_AT_ONCE,
    Append,
    Dumped,
    DumpedDeck,
    Page,
    json_text,
)
from quickpaws.storage.changes import AddMarks, DropLog, Hold, SkillMarks
from quickpaws.storage.clock import AT_ZERO, Reading, Upgrade
from quickpaws.storage.sqlite import decks, marks, purge
from quickpaws.storage.sqlite.folder import (
    DATABASE,
    RESERVE,
    START_RESERVE,
    check,
    ensure_reserve,
    is_full,
    lock,
    record_clean_stop,
    reserve_for_start,
    unusable_error,
)
from quickpaws.storage.sqlite.schema import migrate
from quickpaws.storage.sqlite.vacuum import Vacuum

T = TypeVar("T")

OLDEST = 3, 24  # The first SQLite with ON CONFLICT DO UPDATE.

SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;  -- On macOS, a plain fsync does not flush the drive's cache.
PRAGMA secure_delete = ON;
PRAGMA temp_store = MEMORY;  -- Keep private data out of the system's temporary folder.
"""

# This view and trigger make a batch of appends one INSERT, so the worker thread has to reacquire
# the GIL only once for each batch.
APPENDS = """
CREATE TEMP VIEW appends (code, epoch, expires, setup, kind, body) AS SELECT 0, 0, 0, 0, 0, 0;
CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    INSERT INTO log (previous, kind, body)
    SELECT last, NEW.kind, NEW.body FROM codes WHERE code = NEW.code AND NEW.kind IS NOT NULL;
    UPDATE setups SET body = NEW.setup
    WHERE NEW.setup IS NOT NULL AND id = (SELECT id FROM codes WHERE code = NEW.code);
    UPDATE codes
    SET expires = max(expires, NEW.expires),
        last = CASE WHEN NEW.kind IS NULL THEN last ELSE last_insert_rowid() END
    WHERE code = NEW.code AND epoch = NEW.epoch;
    SELECT RAISE(ABORT, 'stale epoch') WHERE changes() = 0;
END;
"""

# Read a log backwards from one entry, until an entry of a given kind or a row limit is reached. The
# `log.id < entries.id` test prevents an endless loop if a damaged file has a cycle of links.
ENTRIES = """
WITH RECURSIVE entries AS (
    SELECT * FROM log WHERE id = ?
    UNION ALL
    SELECT log.* FROM log, entries
    WHERE log.id = entries.previous AND log.id < entries.id AND entries.kind IS NOT ? LIMIT ?
)
SELECT kind, body, CASE WHEN previous < id THEN previous END FROM entries ORDER BY id
"""

# Give the new room an id above every id in `codes` and in `trash`, the queue of data to purge. A
# deleted room's marks may still be stored under its id, so that id must not be reused yet.
CREATE = """
INSERT INTO codes (id, code, kind, parent, expires) VALUES (1 + max(
    (SELECT coalesce(max(id), 0) FROM codes), (SELECT coalesce(max(room), 0) FROM trash)
), ?, ?, ?, ?)
"""

DROP_LOG = [
    "INSERT INTO trash (last) SELECT last FROM codes WHERE code = ?",
    "UPDATE codes SET last = NULL WHERE code = ?",
]

# The ids of the rooms whose codes are in a JSON array, and of their children.
WITH_CHILDREN = """
SELECT id FROM codes, (SELECT value FROM json_each(?)) WHERE code = value OR parent = value
"""

REMOVE = [
    f"INSERT INTO trash (room, last) SELECT id, last FROM codes WHERE id IN ({WITH_CHILDREN})",
    f"DELETE FROM deck_uses WHERE room IN ({WITH_CHILDREN})",
    f"DELETE FROM setups WHERE id IN ({WITH_CHILDREN})",
    f"DELETE FROM codes WHERE id IN ({WITH_CHILDREN})",
]

RENEW = """
UPDATE codes SET expires = ?1 WHERE code IN (SELECT value FROM json_each(?2)) AND expires < ?1
"""

HOLD = "UPDATE codes SET held = ? WHERE code IN (SELECT value FROM json_each(?))"

EXPIRED = """
WITH spared AS (SELECT value FROM json_each(:spare))
SELECT code FROM codes WHERE expires <= :now AND parent IS NULL AND code NOT IN spared
AND NOT EXISTS (
    SELECT 1 FROM codes AS child
    WHERE child.parent = codes.code AND (child.expires > :now OR child.code IN spared)
) LIMIT :most
"""

ROWS_A_STATEMENT = 64  # Capped, since SQLite compiles a separate INSERT for each row count.
NO_LIMIT = -1  # SQLite treats a negative LIMIT as no limit.


class Sqlite:
    """A `Backend` on a SQLite file in `folder`, which it locks until `close`."""

    shared = False

    def __init__(self, folder: Path, upgrade: Upgrade = AT_ZERO) -> None:
        _check_library()
        self._path = folder / DATABASE
        try:
            with ExitStack() as stack:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(closing(lock(folder)))
                check(self._path)
                stack.callback(record_clean_stop, self._path)
                stack.callback(reserve_for_start, folder)
                (folder / START_RESERVE).unlink(missing_ok=True)
                if not self._path.exists():
                    self._path.touch(0o644)
                self._db = sqlite3.connect(
                    self._path, timeout=1, isolation_level=None, check_same_thread=False
                )
                stack.enter_context(closing(self._db))
                self._prepare(upgrade)
                self._vacuum = Vacuum(self._db, self._path)
                ensure_reserve(folder)
                self._resources = stack.pop_all()
        except (OSError, ValueError, sqlite3.Error) as error:  # ValueError: a bad lock file.
            if is_full(error):
                raise self.to_store_error(error) from None
            raise unusable_error(folder, error) from None

    def to_store_error(self, error: Exception) -> StoreError:
        if not is_full(error):
            return StoreError(f"Cannot use {self._path}: {error}.")
        # SQLite's own message may be only "disk I/O error".
        advice = error.strerror if isinstance(error, OSError) else "Free some space on it"
        return DiskFullError(f"The disk that holds {self._path.parent} is full. {advice}.")

    def create(
        self, code: str, kind: Kind, setup: bytes, expires: float, parent: str | None
    ) -> bool:
        if parent is not None and not self.epochs([parent]):
            raise NotOwnerError(f"{parent} has been deleted.")
        if self.epochs([code]):
            return False
        with self._transaction():
            self._db.execute(CREATE, (code, kind, parent, expires))
            self._db.execute("INSERT INTO setups VALUES (last_insert_rowid(), ?)", (setup,))
        return True

    def claim(self, code: str) -> Stored | None:
        self._db.execute("UPDATE codes SET epoch = epoch + 1 WHERE code = ?", (code,))
        page = self._page(code, None, GAME_START, NO_LIMIT)
        return page.stored if page else None

    def read(self, code: str, until: int | None) -> Page | None:
        return self._page(code, until, None, ENTRIES_A_PAGE)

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

    def identity(self, new: int) -> int:
        query = "SELECT value FROM notes WHERE name = 'identity'"
        if stored := self._db.execute(query).fetchall():
            return int(stored[0][0])
        self._db.execute("INSERT INTO notes VALUES ('identity', ?)", (new,))
        return new

    def children(self, code: str) -> list[str]:
        rows = self._db.execute("SELECT code FROM codes WHERE parent = ? ORDER BY id", (code,))
        return [child for (child,) in rows]

    def marks(self, code: str, lessons: list[int], skill: str | None) -> list[SkillMarks]:
        return marks.read(self._db, code, lessons, skill)

    def put_deck(self, deck: str, files: Mapping[str, bytes], expires: float) -> None:
        with self._transaction():
            decks.put(self._db, deck, files, expires)

    def deck_file(self, deck: str, name: str) -> bytes | None:
        return decks.file(self._db, deck, name)

    def keep_deck(self, code: str, deck: str) -> bool:
        return decks.keep(self._db, code, deck)

    def count_decks(self) -> tuple[int, int]:
        return decks.count(self._db)

    def expire_deck(self, now: float) -> bool:
        with self._transaction():
            return decks.expire_one(self._db, now)

    def delete(self, code: str) -> None:
        self._retry_if_full(lambda: self._remove([code]))

    def renew(self, expiries: Mapping[str, float]) -> None:
        with self._transaction():
            for expires in set(expiries.values()):
                codes = [code for code in expiries if expiries[code] == expires]
                self._db.execute(RENEW, (expires, json_text(codes)))

    def expire(self, now: float, spare: list[str]) -> list[str]:
        values = {"now": now, "spare": json_text(spare), "most": EXPIRED_AT_ONCE}
        parents = [code for (code,) in self._db.execute(EXPIRED, values)]
        return self._retry_if_full(lambda: self._remove(parents)) if parents else []

    def purge_step(self) -> bool:
        if not (more := self._retry_if_full(self._purge_step)):
            ensure_reserve(self._path.parent)
        return more

    def vacuum_due(self, stopping: bool) -> bool:
        ready = self._vacuum.is_requested() and not purge.is_pending(self._db)
        return ready and (stopping or not self._vacuum.is_delayed())

    def vacuum(self, interrupted: Callable[[], bool]) -> None:
        self._vacuum.run(interrupted)

    def hold(self, codes: list[str], until: float | None) -> None:
        self._db.execute(HOLD, (until, json_text(codes)))

    def adopt(self, now: float, until: float) -> list[str]:
        rows = self._db.execute("SELECT code FROM codes WHERE held <= ?", (now,))
        if codes := [code for (code,) in rows]:
            self.hold(codes, until)
        return codes

    def read_clock(self) -> Reading:
        return Reading(*self._db.execute("SELECT * FROM clock").fetchone())

    def save_clock(self, reading: Reading) -> None:
        query = "UPDATE clock SET seconds = ?1, date = ?2, seen = ?3 WHERE seconds <= ?1"
        self._db.execute(query, reading)

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM codes").fetchone()[0])

    def dump(self) -> Iterator[Dumped]:
        """Yield every room with its log and marks, oldest first."""
        rows = self._db.execute("SELECT code, parent, expires, held FROM codes ORDER BY id")
        for code, parent, expires, held in rows.fetchall():
            if page := self._page(code, None, None, NO_LIMIT):
                totals = marks.read_all(self._db, code)
                yield Dumped(code, parent, expires, held, page.stored, totals)

    def dump_decks(self) -> Iterator[DumpedDeck]:
        return decks.dump(self._db)

    def close(self) -> None:
        self._resources.close()

    def _prepare(self, upgrade: Upgrade) -> None:
        self._db.executescript(SETTINGS)
        migrate(self._db, upgrade)
        self._db.executescript(APPENDS)

    def _page(self, code: str, last: int | None, back_to: str | None, most: int) -> Page | None:
        row = self._db.execute(
            "SELECT kind, epoch, body, last FROM codes JOIN setups USING (id) WHERE code = ?",
            (code,),
        ).fetchone()
        if row is None:
            return None
        kind, epoch, setup, newest = row
        rows = self._db.execute(ENTRIES, (last or newest, back_to, most)).fetchall()
        log = [Entry(row[0], row[1]) for row in rows]
        return Page(Stored(kind, epoch, setup, log), rows[0][2] if rows else None)

    def _insert(self, batch: Sequence[Append]) -> None:
        rows: list[tuple[object, ...]] = []
        changing = [append for append in batch if append.changes]
        for code, epoch, setup, log, expires, _ in batch:
            for kind, body in log or [(None, None)]:
                rows.append((code, epoch, expires, setup, kind, body))
                setup = None
        if changing or len(rows) > ROWS_A_STATEMENT:
            with self._transaction():
                for append in changing:
                    self._change(append)
                for start in range(0, len(rows), ROWS_A_STATEMENT):
                    self._insert_rows(rows[start : start + ROWS_A_STATEMENT])
        elif rows:
            self._insert_rows(rows)

    def _change(self, append: Append) -> None:
        """Apply `append.changes`, without checking that the room's epoch is current.

        The INSERT that follows in the same transaction checks the epoch. If that check fails, these
        changes are rolled back.
        """
        for change in append.changes:
            if isinstance(change, DropLog):
                for statement in DROP_LOG:
                    self._db.execute(statement, (append.code,))
            elif isinstance(change, Hold):
                self.hold([append.code], change.until)
            else:
                marks.change(self._db, append.code, change)
                if not isinstance(change, AddMarks):  # A pupil is erased or merged.
                    self._vacuum.skip_cooldown()

    def _insert_rows(self, rows: list[tuple[object, ...]]) -> None:
        values = ",".join(["(?,?,?,?,?,?)"] * len(rows))
        self._db.execute(f"INSERT INTO appends VALUES {values}", list(chain.from_iterable(rows)))

    def _remove(self, parents: list[str]) -> list[str]:
        values = (json_text(parents),)
        query = f"""
        SELECT json_group_array(code), max(kind = 'class') FROM codes WHERE id IN ({WITH_CHILDREN})
        """
        with self._transaction():
            [(codes, has_class)] = self._db.execute(query, values)
            for statement in REMOVE:
                self._db.execute(statement, values)
        if has_class:
            self._vacuum.skip_cooldown()
        return msgspec.json.decode(codes, type=list[str])

    def _purge_step(self) -> bool:
        if pending := purge.is_pending(self._db):
            with self._transaction():
                purge.step(self._db)
        elif self._vacuum.is_requested():
            self._vacuum.truncate_wal()  # The WAL holds earlier versions of the deleted rows.
        return pending

    def _retry_if_full(self, work: Callable[[], T]) -> T:
        """Run `work`. If the disk is full, free some space and run `work` once more.

        The space comes from deleting `RESERVE`, a filler file kept for this purpose. SQLite needs
        free space even to delete rows.
        """
        try:
            return work()
        except (sqlite3.Error, OSError) as error:
            if not is_full(error):
                raise
        self._path.with_name(RESERVE).unlink(missing_ok=True)
        with suppress(sqlite3.Error):  # A checkpoint lets the WAL reuse its existing space.
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")
        return work()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield


def _check_library() -> None:
    """Raise `StoreError` if Python's SQLite library cannot run this package's SQL."""
    with closing(sqlite3.connect(":memory:")) as db, suppress(sqlite3.OperationalError):
        db.execute("SELECT json('1')")
        if sqlite3.sqlite_version_info >= OLDEST:
            return
    raise StoreError(
        f"Quickpaws needs SQLite {OLDEST[0]}.{OLDEST[1]} or later with its JSON functions, and "
        f"this Python has SQLite {sqlite3.sqlite_version}. Install a newer Python."
    )
