"""The PostgreSQL `Backend`, which several server nodes can share.

Each room has a stored epoch, a counter that a node increments to take ownership of the room.

Every write is sent as one message and has a short reply. PostgreSQL can then commit the write
without waiting for the node again, so a frozen node never holds a lock.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from quickpaws.storage import GAME_START, Entry, Kind, NotOwnerError, Stored, StoreError
from quickpaws.storage.backend import (
    ENTRIES_A_PAGE,
    EXPIRED_AT_ONCE,
    Append,
    Dumped,
    DumpedDeck,
    Page,
    json_text,
)
from quickpaws.storage.changes import DropLog, Hold, SkillMarks
from quickpaws.storage.clock import AT_ZERO, Reading, Upgrade
from quickpaws.storage.marks import to_json
from quickpaws.storage.postgres import decks, marks
from quickpaws.storage.postgres.client import Client
from quickpaws.storage.postgres.schema import migrate

ROWS_A_STEP = 2000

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
    SET setup = coalesce(owned.setup, codes.setup),
        expires = greatest(codes.expires, owned.expires),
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

# Lock the rooms' rows, so their epochs cannot change while later statements check them.
LOCK = "SELECT FROM quickpaws_codes WHERE code = ANY (%s) ORDER BY id FOR NO KEY UPDATE"

DROP_LOG = """
WITH dropped AS (
    UPDATE quickpaws_codes SET dropped = length WHERE code = %s AND epoch = %s RETURNING id, length
)
INSERT INTO quickpaws_trash (room, lines, marks) SELECT id, length, false FROM dropped
"""

READ = """
SELECT codes.kind, epoch, setup, kinds, bodies, after, first - 1 FROM quickpaws_codes AS codes,
LATERAL (SELECT coalesce(%s, dropped) AS after, coalesce(%s, length) AS upto) AS bounds, LATERAL (
    SELECT array_agg(kind ORDER BY line) AS kinds, array_agg(body ORDER BY line) AS bodies,
           min(line) AS first
    FROM quickpaws_log WHERE id = codes.id AND line > after AND line BETWEEN {start} AND upto
) AS log WHERE code = %s
"""

READ_PAGE = READ.format(start="upto - %s + 1")
READ_GAME = READ.format(
    start="(SELECT coalesce(max(line), 0) FROM quickpaws_log WHERE id = codes.id AND kind = %s)"
)

DELETE = """
DELETE FROM quickpaws_codes WHERE id IN (
    SELECT id FROM quickpaws_codes WHERE %s IN (code, parent) ORDER BY id FOR UPDATE
)
"""

RENEW = """
UPDATE quickpaws_codes AS codes SET expires = due.until FROM (
    SELECT id, value::double precision AS until
    FROM json_each_text(%s) JOIN quickpaws_codes ON code = key
    WHERE expires < value::double precision ORDER BY id FOR NO KEY UPDATE OF quickpaws_codes
) AS due WHERE codes.id = due.id
"""

EXPIRE = """
WITH spared AS (
    SELECT json_array_elements_text(%s) AS code
), expired AS (
    SELECT code FROM quickpaws_codes AS codes
    WHERE parent IS NULL AND expires <= %s AND code NOT IN (TABLE spared) AND NOT EXISTS (
        SELECT FROM quickpaws_codes
        WHERE parent = codes.code AND (expires > %s OR code IN (TABLE spared))
    ) LIMIT %s FOR UPDATE SKIP LOCKED
), deleted AS (
    DELETE FROM quickpaws_codes
    WHERE code = ANY (ARRAY (TABLE expired)) OR parent = ANY (ARRAY (TABLE expired))
    RETURNING code
)
SELECT ARRAY (TABLE deleted)
"""

# Each row of `quickpaws_trash` names a room whose log or marks are waiting to be deleted. This
# statement deletes one batch of data for the oldest such row, and deletes that row too once none of
# its data is left.
PURGE = """
WITH item AS (
    SELECT * FROM quickpaws_trash ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED
), entries AS (
    DELETE FROM quickpaws_log WHERE ctid = ANY (ARRAY (
        SELECT ctid FROM quickpaws_log
        WHERE id = (SELECT room FROM item) AND line <= (SELECT lines FROM item) LIMIT %s
    )) RETURNING 1
), erased AS (
    DELETE FROM quickpaws_marks WHERE ctid = ANY (ARRAY (
        SELECT ctid FROM quickpaws_marks WHERE room = (SELECT room FROM item WHERE marks) LIMIT %s
    )) RETURNING 1
), finished AS (
    DELETE FROM quickpaws_trash WHERE id = (SELECT id FROM item)
    AND (SELECT count(*) FROM entries) + (SELECT count(*) FROM erased) < %s
)
SELECT EXISTS (TABLE item)
"""

HOLD_OWNED = "UPDATE quickpaws_codes SET held = %s WHERE code = %s AND epoch = %s"

HOLD = """
UPDATE quickpaws_codes SET held = %s WHERE id IN (
    SELECT id FROM quickpaws_codes WHERE code = ANY (%s) ORDER BY id FOR NO KEY UPDATE
)
"""

ADOPT = """
UPDATE quickpaws_codes SET held = %s WHERE id = ANY (ARRAY (
    SELECT id FROM quickpaws_codes WHERE held <= %s FOR NO KEY UPDATE SKIP LOCKED
)) RETURNING code
"""

SAVE_CLOCK = "UPDATE quickpaws_clock SET seconds = %s, date = %s, seen = %s WHERE seconds <= %s"

LOAD = """
INSERT INTO quickpaws_codes (code, parent, expires, held, kind, epoch, setup, length)
VALUES (%s, %s, %s, %s, %s, %s, %s, %s) ON CONFLICT (code) DO NOTHING RETURNING id
"""


class Postgres:
    """A `Backend` on the PostgreSQL database at `url`."""

    shared = True

    def __init__(self, url: str, upgrade: Upgrade = AT_ZERO) -> None:
        self._client = Client(url)
        try:
            migrate(self._client, upgrade)
        except BaseException:
            self._client.close()
            raise

    def to_store_error(self, error: Exception) -> StoreError:
        return self._client.to_store_error(error)

    def create(
        self, code: str, kind: Kind, setup: bytes, expires: float, parent: str | None
    ) -> bool:
        [(allowed, created)] = self._client.run(CREATE, parent, code, kind, setup, expires)
        if not allowed:
            raise NotOwnerError(f"{parent} has been deleted.")
        return bool(created)

    def claim(self, code: str) -> Stored | None:
        raised = self._client.run(
            "UPDATE quickpaws_codes SET epoch = epoch + 1 WHERE code = %s RETURNING epoch", code
        )
        page = self._page(READ_GAME, None, None, GAME_START, code) if raised else None
        # Use the epoch from the UPDATE: another node may have claimed the room before the read.
        return page.stored._replace(epoch=raised[0][0]) if page else None

    def read(self, code: str, until: tuple[int, int] | None) -> Page | None:
        return self._page(READ_PAGE, *(until or (None, None)), ENTRIES_A_PAGE, code)

    def write(self, batch: Sequence[Append]) -> set[str]:
        steps: list[marks.Statement] = []
        for append in batch:
            for change in append.changes:
                if isinstance(change, DropLog):
                    steps.append((DROP_LOG, (append.code, append.epoch)))
                elif isinstance(change, Hold):
                    steps.append((HOLD_OWNED, (change.until, append.code, append.epoch)))
                else:
                    steps += marks.statements(append, change)
        if steps:
            steps.insert(0, (LOCK, ([append.code for append in batch],)))
        steps.append((APPEND, (json_text([append[:-1] for append in batch]),)))
        values = [value for _, values in steps for value in values]
        return {code for (code,) in self._client.run(";".join(sql for sql, _ in steps), *values)}

    def epochs(self, codes: list[str]) -> dict[str, int]:
        # A node polls all its rooms every second, and one JSON value is cheaper than many rows.
        [(epochs,)] = self._client.run(
            "SELECT json_object_agg(code, epoch) FROM quickpaws_codes "
            "WHERE code = ANY (ARRAY (SELECT json_array_elements_text(%s)))",
            json_text(codes),
        )
        return epochs or {}

    def identity(self, new: int) -> int:
        insert = "INSERT INTO quickpaws_notes VALUES ('identity', %s) ON CONFLICT DO NOTHING"
        query = "SELECT value FROM quickpaws_notes WHERE name = 'identity'"
        self._client.run(insert, new)
        return int(self._client.run(query)[0][0])

    def children(self, code: str) -> list[str]:
        query = "SELECT code FROM quickpaws_codes WHERE parent = %s ORDER BY id"
        return [child for (child,) in self._client.run(query, code)]

    def delete(self, code: str) -> None:
        self._client.run(DELETE, code)

    def marks(self, code: str, lessons: list[int], skill: str | None) -> list[SkillMarks]:
        return marks.read(self._client, code, lessons, skill)

    def put_deck(self, deck: str, files: Mapping[str, bytes], expires: float) -> None:
        self._client.run(decks.PUT, *decks.put_values(deck, files, expires))

    def deck_file(self, deck: str, name: str) -> bytes | None:
        rows = self._client.run(decks.FILE, deck, name)
        return rows[0][0] if rows else None

    def keep_deck(self, code: str, deck: str) -> bool:
        return bool(self._client.run(decks.KEEP, code, deck)[0][0])

    def count_decks(self) -> tuple[int, int]:
        [(count, size)] = self._client.run(decks.COUNT)
        return count, size

    def expire_deck(self, now: float) -> bool:
        return bool(self._client.run(decks.EXPIRE_ONE, now))

    def renew(self, expiries: Mapping[str, float]) -> None:
        self._client.run(RENEW, json_text(expiries))

    def expire(self, now: float, spare: list[str]) -> list[str]:
        return list(self._client.run(EXPIRE, json_text(spare), now, now, EXPIRED_AT_ONCE)[0][0])

    def purge_step(self) -> bool:
        return bool(self._client.run(PURGE, *[ROWS_A_STEP] * 3)[0][0])

    def vacuum_due(self, stopping: bool) -> bool:
        return False

    def vacuum(self, interrupted: Callable[[], bool]) -> None:
        """Do nothing, since PostgreSQL runs its own autovacuum."""

    def hold(self, codes: list[str], until: float | None) -> None:
        self._client.run(HOLD, until, codes)

    def adopt(self, now: float, until: float) -> list[str]:
        return [code for (code,) in self._client.run(ADOPT, until, now)]

    def read_clock(self) -> Reading:
        return Reading(*self._client.run("TABLE quickpaws_clock")[0])

    def save_clock(self, reading: Reading) -> None:
        self._client.run(SAVE_CLOCK, *reading, reading.seconds)

    def count(self) -> int:
        return int(self._client.run("SELECT count(*) FROM quickpaws_codes")[0][0])

    def load(
        self, dump: Iterable[Dumped], dumped_decks: Iterable[DumpedDeck], shift: float
    ) -> Counter[Kind]:
        """Insert another store's rooms and decks atomically. Fail if any code is taken.

        `shift` is added to each of the other store's times.
        """
        copied: Counter[Kind] = Counter()
        with self._client.connection() as db, db.transaction(), db.cursor() as cursor:
            cursor.execute("SET LOCAL statement_timeout = '60s'")
            for code, parent, expires, held, (kind, epoch, setup, log), totals in dump:
                times = expires + shift, None if held is None else held + shift
                values = (code, parent, *times, kind, epoch, setup, len(log))
                added = cursor.execute(LOAD, values).fetchone()
                if added is None:
                    raise StoreError(
                        f"PostgreSQL already has the code {code}, so nothing was added."
                    )
                with cursor.copy("COPY quickpaws_log FROM STDIN") as copy:
                    for line, entry in enumerate(log, 1):
                        copy.write_row((*added, line, *entry))
                if totals:
                    cursor.execute(marks.ADD, (code, epoch, to_json(totals)))
                copied[kind] += 1
            for deck, expires, files, kept_by in dumped_decks:
                cursor.execute(decks.PUT, decks.put_values(deck, files, expires + shift))
                cursor.executemany(decks.KEEP, [(code, deck) for code in kept_by])
        return copied

    def close(self) -> None:
        self._client.close()

    def _page(self, query: str, *values: object) -> Page | None:
        rows = self._client.run(query, *values)
        if not rows:
            return None
        [(kind, epoch, setup, kinds, bodies, after, upto)] = rows
        log = list(map(Entry, kinds or (), bodies or ()))
        return Page(
            Stored(kind, epoch, setup, log), (after, upto) if log and upto > after else None
        )
