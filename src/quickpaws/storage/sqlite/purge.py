"""Delete the rows of deleted rooms and logs in short transactions, so that no game stalls.

The `trash` table is the queue of rows to delete. It is stored, so the purge resumes after a crash.
"""

import sqlite3
from time import monotonic

from quickpaws.storage.sqlite.vacuum import REQUEST_VACUUM

ROWS_A_STEP = 200  # A log's entries are scattered, so deleting each may rewrite a page.
SECONDS_A_STEP = 0.01

# Select the newest entries of one log. The `log.id < newest.id` test prevents an endless loop if a
# damaged file has a cycle of links.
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


def is_pending(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM trash LIMIT 1").fetchall())


def step(db: sqlite3.Connection) -> None:
    """Delete up to `ROWS_A_STEP` queued rows. The caller opens the transaction."""
    deadline, left = monotonic() + SECONDS_A_STEP, ROWS_A_STEP
    db.execute(REQUEST_VACUUM)
    for item, room, last in db.execute("SELECT * FROM trash LIMIT 50").fetchall():
        count, _, rest = db.execute(
            f"{_NEWEST} SELECT count(*), min(id), CASE WHEN previous < id THEN previous END "
            "FROM newest",
            (last, left),
        ).fetchone()
        db.execute(f"{_NEWEST} DELETE FROM log WHERE id IN (SELECT id FROM newest)", (last, left))
        left -= count
        left -= db.execute(_DELETE_MARKS, (room, left)).rowcount
        if not left:
            db.execute("UPDATE trash SET last = ? WHERE id = ?", (rest, item))
            return
        db.execute("DELETE FROM trash WHERE id = ?", (item,))
        if monotonic() > deadline:
            return
