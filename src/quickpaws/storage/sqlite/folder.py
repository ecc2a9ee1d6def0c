"""Lock the data folder, keep spare disk space in it, and check its database for damage.

The check does not modify the database.
"""

import errno
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from filelock import ReadWriteLock, Timeout

from quickpaws.storage import FolderInUseError, StoreError
from quickpaws.storage.backend import newer_schema_error
from quickpaws.storage.sqlite.schema import APPLICATION_ID, MIGRATIONS

DATABASE = "quickpaws.sqlite3"
CLEAN_STOP = "quickpaws.stopped"  # Records the database's size and mtime at the last clean stop.
# A filler file that sets disk space aside. When the disk is full, this file is removed so that
# SQLite has enough space to delete rows.
RESERVE = "quickpaws.reserve"
RESERVE_SIZE = 8 * 2**20  # Enough bytes to checkpoint a full WAL and start a new one.
# A second filler file, which exists while no server is running. It holds the space that SQLite
# needs to open the database, so that a start on a full disk does not have to use `RESERVE`.
START_RESERVE = "quickpaws.start"
START_RESERVE_SIZE = 32 * 2**10  # The size of a WAL's index.
QUICK_TO_CHECK = 8 * 2**20  # A file up to this size gets a full integrity check at every start.

# A WAL starts with SQLite's magic number for either byte order, or with zeros after a power cut.
_WAL_STARTS = (b"\x37\x7f\x06\x82", b"\x37\x7f\x06\x83", bytes(4))


def lock(folder: Path) -> ReadWriteLock:
    """Lock the folder until the returned lock is closed or the process ends.

    `ReadWriteLock` takes the same kind of SQLite lock as Quickpaws 0.2.0 does. So a 0.2.0 server
    and this server cannot use the folder at the same time.
    """
    folder_lock = ReadWriteLock(folder / "quickpaws.lock", is_singleton=False)
    try:
        folder_lock.acquire_write(timeout=0.2)
    except Timeout:
        raise FolderInUseError(
            f"Another Quickpaws is using {folder}. Stop it, or choose another data folder."
        ) from None
    return folder_lock


def unusable_error(folder: Path, error: Exception) -> StoreError:
    """Return the error for a data folder that could not be created or opened."""
    if isinstance(error, FileExistsError):
        return StoreError(f"The data folder {folder} is a file, not a folder.")
    cause = getattr(error, "strerror", None) or error
    return StoreError(f"Cannot use the data folder {folder}: {cause}.")


def check(path: Path) -> None:
    """Raise `StoreError` if the database is damaged, from a newer release or another program's."""
    wal, index = (path.with_name(path.name + end) for end in ("-wal", "-shm"))
    if _has_content(wal):
        if not _has_content(path):
            raise _damaged(path, f"it is empty or missing, but {wal.name} is not")
        with wal.open("rb") as header:
            if header.read(4) not in _WAL_STARTS:
                raise _damaged(path, f"{wal.name} is not a write-ahead log")
    if not _has_content(path):
        return
    uri = _uri(path)
    if not _has_content(wal):
        _inspect(f"{uri}?immutable=1", path, every_page=not _can_skip_full_check(path))
    elif index.exists():
        # Without `readonly_shm`, even a read-only connection rewrites the WAL's index.
        _inspect(f"{uri}?mode=ro&readonly_shm=1", path, every_page=True)
    else:
        try:
            _inspect(f"{uri}?mode=ro", path, every_page=True)
        finally:
            with suppress(OSError):
                index.unlink()


def record_clean_stop(path: Path) -> None:
    """Record the database file's size and modification time at a clean shutdown.

    If both are unchanged at the next start, `check` skips the slow integrity check of a large file.
    """
    with suppress(OSError):
        path.with_name(CLEAN_STOP).write_bytes(_size_and_mtime(path))


def ensure_reserve(folder: Path) -> None:
    """Create the filler file `RESERVE`, if it is missing and the disk has enough free space."""
    reserve = folder / RESERVE
    with suppress(OSError):
        if not _has_content(reserve) and shutil.disk_usage(folder).free > 2 * RESERVE_SIZE:
            with reserve.open("wb") as file:
                if hasattr(os, "posix_fallocate"):
                    os.posix_fallocate(file.fileno(), 0, RESERVE_SIZE)
                else:
                    file.write(os.urandom(RESERVE_SIZE))  # A file system might compress zeros.


def reserve_for_start(folder: Path) -> None:
    with suppress(OSError):
        (folder / START_RESERVE).write_bytes(os.urandom(START_RESERVE_SIZE))


def is_full(error: Exception) -> bool:
    """Return whether `error` means that the disk is full.

    Write errors count too, because that is how SQLite reports an exceeded disk quota.
    """
    full = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
    if isinstance(error, OSError):
        return error.errno == errno.ENOSPC
    return getattr(error, "sqlite_errorcode", None) in full


def _can_skip_full_check(path: Path) -> bool:
    with suppress(OSError):
        large = path.stat().st_size > QUICK_TO_CHECK
        return large and path.with_name(CLEAN_STOP).read_bytes() == _size_and_mtime(path)
    return False


def _size_and_mtime(path: Path) -> bytes:
    status = path.stat()
    return b"%d %d\n" % (status.st_size, status.st_mtime_ns)


def _uri(path: Path) -> str:
    """Return a `file:` URI for `path` that SQLite accepts.

    SQLite rejects a URI that has a host name. So for a Windows network share, the server's name is
    put in the URI's path instead.
    """
    rest = path.absolute().as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def _inspect(uri: str, path: Path, *, every_page: bool) -> None:
    with closing(sqlite3.connect(uri, uri=True)) as db:
        try:
            (application,) = db.execute("PRAGMA application_id").fetchone()
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            (objects,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
            if application == version == objects == 0:
                return
            if application != APPLICATION_ID:
                raise StoreError(f"{path} is another program's database. Choose another folder.")
            if version > len(MIGRATIONS):
                raise newer_schema_error(str(path), version, len(MIGRATIONS))
            if every_page:
                (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
                if verdict != "ok":
                    raise _damaged(path, verdict.splitlines()[-1])
            if version < 1:
                raise _damaged(path, "it has no schema version")
            db.execute("SELECT 1 FROM codes, setups, log LIMIT 0")
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if is_full(error):
                raise
            raise _damaged(path, str(error)) from None


def _damaged(path: Path, cause: str) -> StoreError:
    return StoreError(
        f"{path} is damaged ({' '.join(cause.split())}). It was left as it is: "
        "restore a backup, or choose another data folder."
    )


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0
