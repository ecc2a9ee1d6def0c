"""Wipe the copies of deleted rows that SQLite leaves in its file, a little at a time.

`secure_delete` overwrites a row where it now is. If the row once moved to another page, a copy
can remain in the unused middle of the old page. VACUUM would clear those, but it locks the
database for as long as it takes to rewrite it, and needs room for a second copy.

So this writes zeros over that unused middle and nothing else. SQLite never reads those bytes,
so a kill at any moment does no harm. See "B-tree Pages" in sqlite.org/fileformat2.html.
"""

import os
import sqlite3
from pathlib import Path
from time import monotonic

from quickpaws.storage.backend import SLICE

_HEADER_SIZES = {2: 12, 10: 8, 13: 8}  # By a page's first byte, for the kinds that hold rows.
_LOCK_OFFSET = 2**30  # The page here is never used, and Windows refuses to read it.
_CHUNK = 2**20
_WAL_HEADER, _FRAME_HEADER = 32, 24


class BusyError(Exception):
    """Another program, such as a backup, is using the database."""


class Scrubber:
    """One walk over the file. Writes may come between its steps."""

    def __init__(self, db: sqlite3.Connection, path: Path, descriptor: int) -> None:
        self._db, self._descriptor = db, descriptor
        self._wal = path.with_name(f"{path.name}-wal")
        self._page_size = self._pragma("page_size")
        self._offset = 0
        self._written: set[int] = set()  # Offsets of the pages written since they were wiped.

    def step(self) -> bool:
        """Wipe some more pages, and return whether all are done."""
        # SQLite may swap a page that is still to do with one that is done. Both show in the WAL.
        if self._offset:
            self._written |= {offset for offset in self._in_wal() if offset < self._offset}
        if self._pragma("wal_checkpoint(TRUNCATE)"):
            raise BusyError
        # With the write lock held and the WAL empty, no other program can change the file.
        self._db.execute("BEGIN IMMEDIATE")
        try:
            if self._wal.stat().st_size:
                raise BusyError
            return self._wipe_until(monotonic() + SLICE)
        finally:
            self._db.execute("ROLLBACK")
            self._db.execute("PRAGMA shrink_memory")  # A cached page would bring its copies back.

    def _wipe_until(self, deadline: float) -> bool:
        pages = self._pragma("page_count")
        # Skip any kind whose first byte could also begin a page that holds no rows. Those begin
        # with a page number, or under auto_vacuum with a byte from 1 to 5.
        doubtful = max(pages >> 24, 5 if self._pragma("auto_vacuum") else 0)
        headers = {kind: size for kind, size in _HEADER_SIZES.items() if kind > doubtful}
        end, wiped = pages * self._page_size, False
        while self._offset < end or self._written:
            if self._offset < end:
                start, stop = self._offset, self._offset + _CHUNK
                self._offset = stop
            else:
                start = self._written.pop()
                stop = start + self._page_size
            wiped |= self._wipe(start + self._page_size * (start == _LOCK_OFFSET), stop, headers)
            if monotonic() > deadline:
                break
        if wiped:
            os.fsync(self._descriptor)
        return self._offset >= end and not self._written

    def _wipe(self, start: int, stop: int, headers: dict[int, int]) -> bool:
        os.lseek(self._descriptor, start, os.SEEK_SET)
        data, wiped = os.read(self._descriptor, stop - start), False
        for page in range(0, len(data), self._page_size):
            if header := headers.get(data[page]):
                cells = int.from_bytes(data[page + 3 : page + 5])
                content = int.from_bytes(data[page + 5 : page + 7]) or 2**16
                unused = header + 2 * cells
                if not unused < content <= self._page_size:
                    continue
                zeros = bytes(content - unused)
                if not data.startswith(zeros, page + unused):
                    os.lseek(self._descriptor, start + page + unused, os.SEEK_SET)
                    os.write(self._descriptor, zeros)
                    wiped = True
        return wiped

    def _in_wal(self) -> set[int]:
        wal = self._wal.read_bytes()
        frames = range(_WAL_HEADER, len(wal), _FRAME_HEADER + self._page_size)
        numbers = {int.from_bytes(wal[frame : frame + 4]) for frame in frames}
        return {(number - 1) * self._page_size for number in numbers if number}

    def _pragma(self, name: str) -> int:
        return int(self._db.execute(f"PRAGMA {name}").fetchone()[0])
