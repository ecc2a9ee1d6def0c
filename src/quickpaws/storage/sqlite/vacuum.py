"""Run SQLite's VACUUM after deletions, to shrink the file and fully erase personal data.

`secure_delete` overwrites a deleted row, but a row that once moved between pages can leave a copy
in the unused part of its old page. Only VACUUM, which rewrites the whole file, removes that copy.
"""

import errno
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from time import monotonic

from quickpaws.storage.sqlite.folder import RESERVE_SIZE

# This statement records in the database that a VACUUM is needed. Every transaction that deletes
# private data runs it, so the VACUUM still happens after a crash.
REQUEST_VACUUM = "INSERT OR IGNORE INTO notes VALUES ('traces', 1)"

COOLDOWN_A_MEGABYTE = 60.0  # Seconds between routine VACUUMs, for each megabyte of the file.
RETRY_FACTOR = 10  # A retry is delayed by this multiple of the time that the failed VACUUM took.
# How long a checkpoint waits for another program that is reading the database. The wait is short,
# because waiting for a long read, such as a backup, would stall every game.
READER_TIMEOUT_MS = 30

_USED_BYTES = """
SELECT (page_count - freelist_count) * page_size
FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""


class Vacuum:
    """Schedules and runs VACUUM for the database at `path`, which `db` is connected to."""

    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db, self._path = db, path
        self._cooldown_ends = self._retry_at = 0.0

    def is_requested(self) -> bool:
        return bool(self._db.execute("SELECT 1 FROM notes WHERE name = 'traces'").fetchall())

    def is_delayed(self) -> bool:
        return monotonic() < max(self._cooldown_ends, self._retry_at)

    def skip_cooldown(self) -> None:
        self._cooldown_ends = 0.0

    def truncate_wal(self) -> bool:
        """Checkpoint and empty the WAL. Return False if another program's reader prevents it."""
        [(usual,)] = self._db.execute("PRAGMA busy_timeout")
        self._db.execute(f"PRAGMA busy_timeout = {READER_TIMEOUT_MS}")
        try:
            [(busy, _, _)] = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {usual}")
        return not busy

    def run(self, interrupted: Callable[[], bool]) -> None:
        """Vacuum the database, and clear the stored flag that says a VACUUM is needed.

        The flag stays set if the VACUUM, or the checkpoint that overwrites the old pages, does not
        finish.
        """
        began = monotonic()
        try:
            # Skip the VACUUM if the WAL cannot be emptied, as happens while a backup is reading the
            # database. The VACUUM would then only add a second copy of the data to the WAL.
            if self.truncate_wal() and self._rewrite(interrupted) and self.truncate_wal():
                self._db.execute("DELETE FROM notes WHERE name = 'traces'")
                megabytes = self._path.stat().st_size / 10**6
                self._cooldown_ends = monotonic() + COOLDOWN_A_MEGABYTE * megabytes
        finally:
            if self.is_requested():
                self._retry_at = monotonic() + RETRY_FACTOR * (monotonic() - began)

    def _rewrite(self, interrupted: Callable[[], bool]) -> bool:
        """Run VACUUM, which leaves the new pages in the WAL. Return False if it is interrupted."""
        folder = self._path.parent
        # VACUUM writes the live rows twice: to a temporary file, and from there to the WAL.
        needed = 2 * self._db.execute(_USED_BYTES).fetchone()[0] + RESERVE_SIZE
        if shutil.disk_usage(folder).free < needed:
            raise OSError(errno.ENOSPC, f"VACUUM needs {needed / 10**6:.0f} MB of free disk")
        # Use a separate connection. The main connection has `temp_store = MEMORY`, so a VACUUM
        # there would copy the whole database into RAM.
        with closing(sqlite3.connect(self._path, timeout=1, isolation_level=None)) as db:
            db.executescript("PRAGMA temp_store = FILE; PRAGMA wal_autocheckpoint = 0")
            # Without this, the unused parts of the new pages can keep deleted rows from memory.
            db.execute("PRAGMA secure_delete = ON")
            # VACUUM's temporary file contains people's names, so put it in the data folder. The
            # operating system removes the file even if this process is killed. This pragma applies
            # to the whole process.
            quoted = str(folder.absolute()).replace("'", "''")
            db.execute(f"PRAGMA temp_store_directory = '{quoted}'")
            # SQLite calls `interrupted` regularly while it builds the temporary file. The last
            # stage, which copies that file back into the database, cannot be interrupted.
            db.set_progress_handler(interrupted, 200)
            try:
                db.execute("VACUUM")
            except sqlite3.OperationalError as error:
                self.truncate_wal()  # Free the disk space that an unfinished copy took.
                if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
                    return False
                raise
            finally:
                db.set_progress_handler(None, 0)
                db.execute("PRAGMA temp_store_directory = ''")
        return True
