"""The SQL statements that store teachers' decks in PostgreSQL."""

from collections.abc import Mapping

from quickpaws.storage.backend import json_text

# Insert the files only for a new deck. `xmax` is 0 if the upsert inserted the row.
PUT = """
WITH deck AS (
    INSERT INTO quickpaws_decks AS decks VALUES (%s, %s, %s)
    ON CONFLICT (id) DO UPDATE SET expires = greatest(decks.expires, excluded.expires)
    RETURNING id, xmax = 0 AS added
)
INSERT INTO quickpaws_deck_files
SELECT id, key, decode(value, 'base64') FROM deck, json_each_text(%s) WHERE added
"""

FILE = "SELECT body FROM quickpaws_deck_files WHERE deck = %s AND name = %s"

KEEP = """
WITH wanted AS (
    SELECT codes.id AS room, decks.id AS deck
    FROM quickpaws_codes AS codes, quickpaws_decks AS decks
    WHERE code = %s AND decks.id = %s FOR KEY SHARE
), kept AS (
    INSERT INTO quickpaws_deck_uses TABLE wanted ON CONFLICT DO NOTHING
)
SELECT EXISTS (TABLE wanted)
"""

COUNT = "SELECT count(*), coalesce(sum(size), 0) FROM quickpaws_decks"

EXPIRE_ONE = """
DELETE FROM quickpaws_decks WHERE id = (
    SELECT id FROM quickpaws_decks
    WHERE expires <= %s AND NOT EXISTS (SELECT FROM quickpaws_deck_uses WHERE deck = id)
    LIMIT 1 FOR UPDATE SKIP LOCKED
) RETURNING id
"""


def put_values(deck: str, files: Mapping[str, bytes], expires: float) -> tuple[object, ...]:
    """Return the parameters for the `PUT` statement."""
    return deck, expires, sum(map(len, files.values())), json_text(files)
