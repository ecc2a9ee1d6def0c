"""Store teachers' decks in SQLite. The caller opens the transaction for `put` and `expire_one`."""

import sqlite3
from collections.abc import Iterator, Mapping

from quickpaws.storage.backend import DumpedDeck
from quickpaws.storage.sqlite.vacuum import REQUEST_VACUUM

_USE = "SELECT codes.id, decks.id FROM codes, decks WHERE code = ? AND decks.id = ?"
_UNUSED = """
SELECT id FROM decks
WHERE expires <= ? AND NOT EXISTS (SELECT 1 FROM deck_uses WHERE deck = id) LIMIT 1
"""


def put(db: sqlite3.Connection, deck: str, files: Mapping[str, bytes], expires: float) -> None:
    renew = "UPDATE decks SET expires = max(expires, ?) WHERE id = ?"
    if not db.execute(renew, (expires, deck)).rowcount:
        size = sum(map(len, files.values()))
        db.execute("INSERT INTO decks VALUES (?, ?, ?)", (deck, expires, size))
        rows = [(deck, name, body) for name, body in files.items()]
        db.executemany("INSERT INTO deck_files VALUES (?, ?, ?)", rows)


def file(db: sqlite3.Connection, deck: str, name: str) -> bytes | None:
    query = "SELECT body FROM deck_files WHERE deck = ? AND name = ?"
    row = db.execute(query, (deck, name)).fetchone()
    return row[0] if row else None


def keep(db: sqlite3.Connection, code: str, deck: str) -> bool:
    uses = db.execute(_USE, (code, deck)).fetchall()
    db.executemany("INSERT OR IGNORE INTO deck_uses VALUES (?, ?)", uses)
    return bool(uses)


def count(db: sqlite3.Connection) -> tuple[int, int]:
    [(decks, size)] = db.execute("SELECT count(*), coalesce(sum(size), 0) FROM decks")
    return decks, size


def expire_one(db: sqlite3.Connection, now: float) -> bool:
    if unused := db.execute(_UNUSED, (now,)).fetchone():
        db.execute("DELETE FROM deck_files WHERE deck = ?", unused)
        db.execute("DELETE FROM decks WHERE id = ?", unused)
        db.execute(REQUEST_VACUUM)
    return bool(unused)


def dump(db: sqlite3.Connection) -> Iterator[DumpedDeck]:
    for deck, expires in db.execute("SELECT id, expires FROM decks").fetchall():
        files = db.execute("SELECT name, body FROM deck_files WHERE deck = ?", (deck,))
        users = db.execute("SELECT code FROM codes, deck_uses WHERE room = id AND deck = ?", [deck])
        yield DumpedDeck(deck, expires, dict(files), [code for (code,) in users])
