"""The SQLite tables, and bringing them up to date."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"QPaw")

# Step N leads from schema N to N + 1. Released steps never change.
MIGRATIONS = [
    # A commit costs by the pages it touches. So all logs share the end of one table, each entry
    # pointing to the one before it, and the rows that every append updates are kept small.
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
]


def migrate(db: sqlite3.Connection) -> None:
    """Apply each missing step with its number in one transaction, so a kill leaves no half."""
    (found,) = db.execute("PRAGMA user_version").fetchone()
    for version, step in enumerate(MIGRATIONS[found:], found + 1):
        with db:
            db.executescript(f"BEGIN IMMEDIATE; {step}; PRAGMA user_version = {version};")
