"""The store for several nodes: PostgreSQL holds the logs and decides who owns each.

Every write that a node makes is one statement with a short answer. PostgreSQL can then commit it
with no more help from the node, so a frozen node holds no lock.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec

from quickpaws.storage.backend import Append, Dumped
from quickpaws.storage.postgres_link import Link
from quickpaws.storage.postgres_schema import migrate
from quickpaws.storage.store import Entry, Kind, NotOwnerError, Stored, StoreError

# The batch is a JSON array of `Append`, with bytes in base64. Rows are locked in the order of
# their ids here and in DELETE, so that two nodes cannot deadlock.
APPEND = """
WITH batch AS (
    SELECT item->>0 AS code, (item->>1)::bigint AS epoch, decode(item->>2, 'base64') AS setup,
           item->3 AS log, (item->>4)::double precision AS expires
    FROM jsonb_array_elements(%s::jsonb) AS item
), owned AS (
    SELECT codes.id, codes.length, batch.*
    FROM batch JOIN quickpaws_codes AS codes USING (code, epoch)
    ORDER BY codes.id FOR NO KEY UPDATE OF codes
), updated AS (
    UPDATE quickpaws_codes AS codes
    SET setup = coalesce(owned.setup, codes.setup), expires = owned.expires,
        length = owned.length + jsonb_array_length(owned.log)
    FROM owned WHERE codes.id = owned.id
), logged AS (
    INSERT INTO quickpaws_log
    SELECT id, length + place, entry->>0, decode(entry->>1, 'base64')
    FROM owned, jsonb_array_elements(log) WITH ORDINALITY AS entries (entry, place)
)
SELECT code FROM batch EXCEPT SELECT code FROM owned
"""

CREATE = """
WITH parent AS (
    SELECT %s::text AS code
), allowed AS (
    SELECT code FROM parent WHERE code IS NULL
    OR EXISTS (SELECT FROM quickpaws_codes WHERE code = parent.code FOR KEY SHARE)
), created AS (
    INSERT INTO quickpaws_codes (parent, code, kind, setup, expires)
    SELECT code, %s, %s, %s, %s FROM allowed ON CONFLICT (code) DO NOTHING RETURNING id
)
SELECT EXISTS (SELECT FROM allowed), EXISTS (SELECT FROM created)
"""

READ = """
SELECT codes.kind, epoch, setup, kinds, bodies FROM quickpaws_codes AS codes, LATERAL (
    SELECT array_agg(kind ORDER BY line) AS kinds, array_agg(body ORDER BY line) AS bodies
    FROM quickpaws_log WHERE id = codes.id
) AS log WHERE code = %s
"""

DELETE = """
DELETE FROM quickpaws_codes WHERE id IN (
    SELECT id FROM quickpaws_codes WHERE %s IN (code, parent) ORDER BY id FOR UPDATE
)
"""

# A few at a time keeps the locks brief, and the answer comes as one row.
EXPIRE = """
WITH expired AS (
    SELECT code FROM quickpaws_codes WHERE parent IS NULL AND expires <= %s
    LIMIT 20 FOR UPDATE SKIP LOCKED
), deleted AS (
    DELETE FROM quickpaws_codes
    WHERE code = ANY (ARRAY (TABLE expired)) OR parent = ANY (ARRAY (TABLE expired))
    RETURNING code
)
SELECT ARRAY (TABLE deleted)
"""

LOAD = """
INSERT INTO quickpaws_codes (code, parent, expires, kind, epoch, setup, length)
VALUES (%s, %s, %s, %s, %s, %s, %s) ON CONFLICT (code) DO NOTHING RETURNING id
"""


class Postgres:
    """A `Backend`."""

    shared = True

    def __init__(self, url: str) -> None:
        self._link = Link(url)
        try:
            migrate(self._link)
        except BaseException:
            self._link.close()
            raise

    def explain(self, error: Exception) -> StoreError:
        return self._link.explain(error)

    def create(
        self, code: str, kind: Kind, setup: bytes, expires: float, parent: str | None
    ) -> bool:
        [(allowed, created)] = self._link.run(CREATE, parent, code, kind, setup, expires)
        if not allowed:
            raise NotOwnerError(f"{parent} has been deleted.")
        return bool(created)

    def claim(self, code: str) -> Stored | None:
        raised = self._link.run(
            "UPDATE quickpaws_codes SET epoch = epoch + 1 WHERE code = %s RETURNING epoch", code
        )
        stored = self.read(code) if raised else None
        # If another node has claimed it in between, the epoch just read is that node's.
        return stored._replace(epoch=raised[0][0]) if stored else None

    def read(self, code: str) -> Stored | None:
        rows = self._link.run(READ, code)
        if not rows:
            return None
        [(kind, epoch, setup, kinds, bodies)] = rows
        return Stored(kind, epoch, setup, list(map(Entry, kinds or (), bodies or ())))

    def write(self, batch: Sequence[Append]) -> set[str]:
        return {code for (code,) in self._link.run(APPEND, msgspec.json.encode(batch).decode())}

    def epochs(self, codes: list[str]) -> dict[str, int]:
        # JSON both ways, since a node asks about all its tables every second.
        [(epochs,)] = self._link.run(
            "SELECT json_object_agg(code, epoch) FROM quickpaws_codes "
            "WHERE code = ANY (ARRAY (SELECT json_array_elements_text(%s)))",
            msgspec.json.encode(codes).decode(),
        )
        return epochs or {}

    def children(self, code: str) -> list[str]:
        query = "SELECT code FROM quickpaws_codes WHERE parent = %s ORDER BY id"
        return [child for (child,) in self._link.run(query, code)]

    def delete(self, code: str) -> None:
        self._link.run(DELETE, code)

    def expire(self, now: float) -> list[str]:
        codes: list[str] = []
        while deleted := self._link.run(EXPIRE, now)[0][0]:
            codes += deleted
        return codes

    def count(self) -> int:
        return int(self._link.run("SELECT count(*) FROM quickpaws_codes")[0][0])

    def load(self, dump: Iterable[Dumped]) -> Counter[Kind]:
        """Add all of another store's codes, parents first, or none if any is taken."""
        copied: Counter[Kind] = Counter()
        with self._link.connection() as db, db.transaction(), db.cursor() as cursor:
            cursor.execute("SET LOCAL statement_timeout = '60s'")
            for code, parent, expires, (kind, epoch, setup, log) in dump:
                values = (code, parent, expires, kind, epoch, setup, len(log))
                added = cursor.execute(LOAD, values).fetchone()
                if added is None:
                    raise StoreError(
                        f"PostgreSQL already has the code {code}, so nothing was added."
                    )
                with cursor.copy("COPY quickpaws_log FROM STDIN") as copy:
                    for line, entry in enumerate(log, 1):
                        copy.write_row((*added, line, *entry))
                copied[kind] += 1
        return copied

    def rest(self) -> None:
        """PostgreSQL tidies its own files."""

    def close(self) -> None:
        self._link.close()
