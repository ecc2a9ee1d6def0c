"""Finish deletions in short steps: first the rows, then any copies of them in the file.

What is still to do is itself stored, so the work goes on after a kill.
"""

import sqlite3
from pathlib import Path
from time import monotonic

from quickpaws.storage.backend import SLICE
from quickpaws.storage.sqlite.scrub import BusyError, Scrubber

ROWS_A_STEP = 200  # A log's entries lie far apart, so each may cost a page.
CHECKPOINT_PAGES = 1000  # SQLite's own default.

# Every transaction that deletes something private runs this.
NOTE_TRACES = """
INSERT INTO notes VALUES ('traces', 1) ON CONFLICT (name) DO UPDATE SET value = value + 1
"""

# Requiring ids to fall means that the walk ends even in a damaged file.
_NEWEST = """
WITH RECURSIVE newest (id, previous) AS (
    SELECT id, previous FROM log WHERE id = ?
    UNION ALL
    SELECT log.id, log.previous FROM log, newest
    WHERE log.id = newest.previous AND log.id < newest.id LIMIT ?
)
"""

_DELETE_MARKS = """
DELETE FROM marks WHERE (room, pupil, lesson, skill) IN (
    SELECT room, pupil, lesson, skill FROM marks WHERE room = ? LIMIT ?
)
"""


class Trash:
    def __init__(self, db: sqlite3.Connection, path: Path, descriptor: int) -> None:
        self._db, self._path, self._descriptor = db, path, descriptor
        self._scrubber: Scrubber | None = None
        self._traces = 0  # The count of deletions when the scrubber set out.

    def step(self) -> bool:
        """Do a little, and return whether to call again."""
        if self._db.execute("SELECT 1 FROM trash LIMIT 1").fetchall():
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                self._delete_rows()
            return True
        if self._scrubber is None:
            noted = self._db.execute("SELECT value FROM notes WHERE name = 'traces'").fetchall()
            if not noted:
                return False
            [(self._traces,)] = noted
            self._set_scrubber(Scrubber(self._db, self._path, self._descriptor))
        return self._scrub()

    def _delete_rows(self) -> None:
        db, deadline, left = self._db, monotonic() + SLICE, ROWS_A_STEP
        db.execute(NOTE_TRACES)
        for item, room, last in db.execute("SELECT * FROM trash LIMIT 50").fetchall():
            count, _, rest = db.execute(
                f"{_NEWEST} SELECT count(*), min(id), iif(previous < id, previous, NULL) "
                "FROM newest",
                (last, left),
            ).fetchone()
            db.execute(
                f"{_NEWEST} DELETE FROM log WHERE id IN (SELECT id FROM newest)", (last, left)
            )
            left -= count
            left -= db.execute(_DELETE_MARKS, (room, left)).rowcount
            if not left:
                db.execute("UPDATE trash SET last = ? WHERE id = ?", (rest, item))
                return
            db.execute("DELETE FROM trash WHERE id = ?", (item,))
            if monotonic() > deadline:
                return

    def _scrub(self) -> bool:
        assert self._scrubber
        done = True
        try:
            if done := self._scrubber.step():
                self._db.execute(
                    "DELETE FROM notes WHERE name = 'traces' AND value = ?", (self._traces,)
                )
        except BusyError:
            return False  # The note remains, so the next call starts afresh.
        finally:
            if done:
                self._set_scrubber(None)
        return True

    def _set_scrubber(self, scrubber: Scrubber | None) -> None:
        """A scrubber must see each page that is written, so it makes the checkpoints itself."""
        self._scrubber = scrubber
        self._db.execute(f"PRAGMA wal_autocheckpoint = {0 if scrubber else CHECKPOINT_PAGES}")
        # Wait for a brief reader, but not for a backup, which would hold up every table.
        self._db.execute(f"PRAGMA busy_timeout = {30 if scrubber else 1000}")
