"""The SQLite schema and its migrations."""

import sqlite3

from quickpaws.storage.clock import Upgrade

APPLICATION_ID = int.from_bytes(b"QPaw")

# The migration at index N upgrades schema N to N + 1. A released schema must never change.
MIGRATIONS = [
    # A commit's cost grows with the number of database pages that it changes. To keep that number
    # low, all rooms append to one `log` table, in which each entry links to the room's previous
    # entry. Every append also updates the room's row in `codes`, so those rows are kept small.
    f"""
    CREATE TABLE codes (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL,
        parent TEXT,
        epoch INTEGER NOT NULL DEFAULT 0,
        expires REAL NOT NULL,
        last INTEGER
    );
    CREATE INDEX children ON codes (parent) WHERE parent IS NOT NULL;
    CREATE TABLE setups (id INTEGER PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE log (
        id INTEGER PRIMARY KEY, previous INTEGER, kind TEXT NOT NULL, body BLOB NOT NULL
    );
    PRAGMA application_id = {APPLICATION_ID};
    """,
    # The `trash` table queues data that is waiting to be deleted. Its `room` column is the id of a
    # deleted room whose marks remain. Its `last` column is the id of the newest entry that remains
    # of a deleted log.
    """
    CREATE TABLE marks (
        room INTEGER, pupil INTEGER, lesson INTEGER, skill TEXT,
        answers INTEGER NOT NULL, wrong INTEGER NOT NULL, times TEXT NOT NULL,
        PRIMARY KEY (room, pupil, lesson, skill)
    ) WITHOUT ROWID;
    CREATE TABLE decks (id TEXT PRIMARY KEY, expires REAL NOT NULL, size INTEGER NOT NULL);
    CREATE TABLE deck_files (deck TEXT, name TEXT, body BLOB NOT NULL, PRIMARY KEY (deck, name));
    CREATE TABLE deck_uses (room INTEGER, deck TEXT, PRIMARY KEY (room, deck)) WITHOUT ROWID;
    CREATE INDEX deck_users ON deck_uses (deck);
    CREATE TABLE trash (id INTEGER PRIMARY KEY, room INTEGER UNIQUE, last INTEGER);
    CREATE TABLE notes (name TEXT PRIMARY KEY, value REAL NOT NULL);
    INSERT INTO notes SELECT 'traces', 1 FROM codes LIMIT 1;
    """,
    # From here on, `expires` is a time on the store's clock. `held` is described by `Hold`.
    """
    CREATE TABLE clock (seconds REAL NOT NULL, date REAL NOT NULL, seen TEXT NOT NULL);
    INSERT INTO clock VALUES ({date}, {date}, '[]');
    DELETE FROM notes WHERE name <> 'traces';
    UPDATE decks SET expires = {deck};
    UPDATE codes
    SET expires = CASE WHEN kind = 'table' AND parent IS NULL THEN {table} ELSE {school_class} END;
    ALTER TABLE codes ADD COLUMN held REAL;
    CREATE INDEX holds ON codes (held) WHERE held IS NOT NULL;
    UPDATE codes SET held = {date} WHERE kind = 'class' AND EXISTS (
        SELECT 1 FROM setups WHERE id = codes.id AND (
            instr(body, CAST('"over":false' AS BLOB))
            OR instr(body, CAST('"old_tables":true' AS BLOB))
            AND EXISTS (SELECT 1 FROM codes AS child WHERE child.parent = codes.code)
        )
    );
    """,
]


def migrate(db: sqlite3.Connection, upgrade: Upgrade) -> None:
    """Apply each missing migration. A migration and its new version number commit together."""
    (found,) = db.execute("PRAGMA user_version").fetchone()
    for version, step in enumerate(MIGRATIONS[found:], found + 1):
        script = step.format(**upgrade._asdict())
        with db:
            db.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {version};")
