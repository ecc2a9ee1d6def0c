"""The PostgreSQL schema and its migrations."""

from quickpaws.storage.backend import newer_schema_error
from quickpaws.storage.clock import Upgrade
from quickpaws.storage.postgres.client import Client

TIMEOUT = 600.0  # Seconds for one migration, which may have to update every room.

# The migration at index N upgrades schema N to N + 1. A released schema must never change.
MIGRATIONS = [
    """
    CREATE TABLE quickpaws_codes (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        code text NOT NULL UNIQUE,
        kind text NOT NULL,
        parent text REFERENCES quickpaws_codes (code) ON DELETE CASCADE,
        epoch bigint NOT NULL DEFAULT 0,
        expires double precision NOT NULL,
        length integer NOT NULL DEFAULT 0,
        setup bytea NOT NULL
    ) WITH (fillfactor = 70);  -- Free space in each page lets updates skip the indexes (HOT).
    CREATE INDEX quickpaws_children ON quickpaws_codes (parent) WHERE parent IS NOT NULL;
    CREATE TABLE quickpaws_log (
        id bigint REFERENCES quickpaws_codes ON DELETE CASCADE,
        line integer,
        kind text NOT NULL,
        body bytea NOT NULL,
        PRIMARY KEY (id, line)
    );
    """,
    # Deleting a large log at once would stall a node's writes. So when a room is deleted, a trigger
    # queues its log in `quickpaws_trash`, to be deleted in batches. Because this is a trigger, it
    # also works for nodes that still run the previous release during an upgrade.
    """
    LOCK quickpaws_codes, quickpaws_log;
    ALTER TABLE quickpaws_log DROP CONSTRAINT quickpaws_log_id_fkey;
    ALTER TABLE quickpaws_codes ADD COLUMN dropped integer NOT NULL DEFAULT 0;
    CREATE TABLE quickpaws_marks (
        room bigint, pupil integer, lesson integer, skill text COLLATE "C",
        answers integer NOT NULL, wrong integer NOT NULL, times text NOT NULL,
        PRIMARY KEY (room, pupil, lesson, skill)
    );
    CREATE TABLE quickpaws_decks (
        id text PRIMARY KEY, expires double precision NOT NULL, size integer NOT NULL
    );
    CREATE TABLE quickpaws_deck_files (
        deck text REFERENCES quickpaws_decks ON DELETE CASCADE,
        name text,
        body bytea NOT NULL,
        PRIMARY KEY (deck, name)
    );
    ALTER TABLE quickpaws_deck_files ALTER body SET STORAGE EXTERNAL;  -- Skip compressing images.
    CREATE TABLE quickpaws_deck_uses (
        room bigint REFERENCES quickpaws_codes ON DELETE CASCADE,
        deck text REFERENCES quickpaws_decks,
        PRIMARY KEY (room, deck)
    );
    CREATE INDEX quickpaws_deck_users ON quickpaws_deck_uses (deck);
    CREATE TABLE quickpaws_trash (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        room bigint NOT NULL,
        lines integer NOT NULL,
        marks boolean NOT NULL
    );
    CREATE FUNCTION quickpaws_discard() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO quickpaws_trash (room, lines, marks) VALUES (OLD.id, OLD.length, true);
        RETURN NULL;
    END $$;
    CREATE TRIGGER quickpaws_discard AFTER DELETE ON quickpaws_codes
    FOR EACH ROW EXECUTE FUNCTION quickpaws_discard();
    CREATE TABLE quickpaws_notes (name text PRIMARY KEY, value double precision NOT NULL);
    """,
    # From here on, `expires` is a time on the store's clock. `held` is described by `Hold`. Only
    # release 0.2.0 uses `quickpaws_notes`, which stays for its nodes during a rolling upgrade.
    """
    ALTER TABLE quickpaws_codes ADD COLUMN held double precision;
    CREATE INDEX quickpaws_holds ON quickpaws_codes (held) WHERE held IS NOT NULL;
    CREATE TABLE quickpaws_clock (
        seconds double precision NOT NULL, date double precision NOT NULL, seen text NOT NULL
    );
    INSERT INTO quickpaws_clock VALUES ({date}, {date}, '[]');
    UPDATE quickpaws_decks SET expires = {deck};
    UPDATE quickpaws_codes
    SET expires = CASE WHEN kind = 'table' AND parent IS NULL THEN {table} ELSE {school_class} END;
    UPDATE quickpaws_codes AS codes SET held = {date} WHERE kind = 'class' AND (
        position('"over":false' IN setup) > 0
        OR position('"old_tables":true' IN setup) > 0
        AND EXISTS (SELECT FROM quickpaws_codes WHERE parent = codes.code)
    );
    """,
]

# Each migration is sent as a single statement. A node that freezes while migrating therefore cannot
# keep a lock that blocks other nodes.
STEP = """
SET LOCAL statement_timeout = '{timeout:g}s';
DO $step$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('quickpaws_schema'));
    CREATE TABLE IF NOT EXISTS quickpaws_schema (version integer PRIMARY KEY);
    INSERT INTO quickpaws_schema VALUES ({version}) ON CONFLICT DO NOTHING;
    IF FOUND THEN {migration} END IF;
END $step$
"""


def migrate(client: Client, upgrade: Upgrade) -> None:
    """Apply each missing migration once, however many nodes start together."""
    for version in range(_version(client), len(MIGRATIONS)):
        migration = MIGRATIONS[version].format(**upgrade._asdict())
        step = STEP.format(timeout=TIMEOUT, version=version + 1, migration=migration)
        client.run(step, timeout=TIMEOUT)
    if (found := _version(client)) > len(MIGRATIONS):
        raise newer_schema_error("The PostgreSQL database", found, len(MIGRATIONS))


def _version(client: Client) -> int:
    if client.run("SELECT to_regclass('quickpaws_schema')") == [(None,)]:
        return 0
    return int(client.run("SELECT coalesce(max(version), 0) FROM quickpaws_schema")[0][0])
