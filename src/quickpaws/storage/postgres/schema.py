"""The PostgreSQL schema and its migrations."""

from quickpaws.storage.backend import newer_schema_error
from quickpaws.storage.postgres.client import Client

# The migration at index N upgrades schema N to N + 1. Released migrations must never change.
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
    INSERT INTO quickpaws_notes
    SELECT 'calendar', expires FROM quickpaws_codes ORDER BY expires DESC LIMIT 1;
    UPDATE quickpaws_codes SET expires = expires + {class_extension} WHERE kind = 'class';
    """,
]

# Each migration is sent as a single statement. A node that freezes while migrating therefore cannot
# keep a lock that blocks other nodes.
STEP = """
DO $step$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('quickpaws_schema'));
    CREATE TABLE IF NOT EXISTS quickpaws_schema (version integer PRIMARY KEY);
    INSERT INTO quickpaws_schema VALUES ({version}) ON CONFLICT DO NOTHING;
    IF FOUND THEN {migration} END IF;
END $step$
"""


def migrate(client: Client, class_extension: float) -> None:
    """Apply each missing migration once, however many nodes start together."""
    for version in range(_version(client), len(MIGRATIONS)):
        migration = MIGRATIONS[version].format(class_extension=class_extension)
        client.run(STEP.format(version=version + 1, migration=migration))
    if (found := _version(client)) > len(MIGRATIONS):
        raise newer_schema_error("The PostgreSQL database", found, len(MIGRATIONS))


def _version(client: Client) -> int:
    if client.run("SELECT to_regclass('quickpaws_schema')") == [(None,)]:
        return 0
    return int(client.run("SELECT coalesce(max(version), 0) FROM quickpaws_schema")[0][0])
