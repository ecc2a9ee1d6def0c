"""The data folder: keep it to one process, and check its database without changing a byte."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from quickpaws.storage.backend import newer
from quickpaws.storage.sqlite_schema import APPLICATION_ID, MIGRATIONS
from quickpaws.storage.store import StoreError

DATABASE = "quickpaws.sqlite3"

# The two byte orders, and a header that a power cut kept from reaching the disk.
_WAL_STARTS = (b"\x37\x7f\x06\x82", b"\x37\x7f\x06\x83", bytes(4))


def lock(folder: Path) -> sqlite3.Connection:
    """Hold the folder until the connection is closed or the process ends.

    SQLite's own lock, taken on an empty file, behaves the same on every system.
    """
    holder = sqlite3.connect(folder / "quickpaws.lock", timeout=0.2, check_same_thread=False)
    try:
        holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        holder.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError(
                f"Another Quickpaws is using {folder}. Stop it, or choose another data folder."
            ) from None
        raise
    return holder


def check(path: Path) -> int:
    """Return the schema version of a sound database, 0 if it is new, and refuse any other."""
    wal, journal = (path.with_name(path.name + end) for end in ("-wal", "-journal"))
    if _has_content(wal):
        if not _has_content(path):
            raise _damaged(path, f"it is empty or missing, but {wal.name} is not")
        with wal.open("rb") as header:
            if header.read(4) not in _WAL_STARTS:
                raise _damaged(path, f"{wal.name} is not a write-ahead log")
    if not _has_content(path):
        return 0
    unfinished = [file for file in (wal, journal) if _has_content(file)]
    if not unfinished:
        return _inspect(f"{path.absolute().as_uri()}?immutable=1", path)
    # Even a read-only connection writes while it recovers from a crash, so it gets a copy.
    with TemporaryDirectory(prefix="quickpaws-") as scratch:
        for file in (path, *unfinished):
            shutil.copyfile(file, Path(scratch, file.name))
        return _inspect(Path(scratch, path.name).as_uri(), path)


def _inspect(uri: str, path: Path) -> int:
    with closing(sqlite3.connect(uri, uri=True)) as db:
        try:
            (application,) = db.execute("PRAGMA application_id").fetchone()
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            (objects,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
            if application == version == objects == 0:
                return 0
            if application != APPLICATION_ID:
                raise StoreError(f"{path} is another program's database. Choose another folder.")
            if version > len(MIGRATIONS):
                raise newer(str(path), version, len(MIGRATIONS))
            (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise _damaged(path, verdict.splitlines()[-1])
            if version < 1:
                raise _damaged(path, "it has no schema version")
            db.execute("SELECT 1 FROM codes, setups, log LIMIT 0")
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise _damaged(path, str(error)) from None
    return version


def _damaged(path: Path, cause: str) -> StoreError:
    return StoreError(
        f"{path} is damaged ({' '.join(cause.split())}). It was left as it is: "
        "restore a backup, or choose another data folder."
    )


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0
