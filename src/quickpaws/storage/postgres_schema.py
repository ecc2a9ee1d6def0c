"""The PostgreSQL tables, and bringing them up to date."""

from quickpaws.storage.backend import newer
from quickpaws.storage.postgres_link import Link

# Step N leads from schema N to N + 1. Released steps never change.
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
    ) WITH (fillfactor = 70);  -- Room to update a row within its page, sparing the indexes.
    CREATE INDEX quickpaws_children ON quickpaws_codes (parent) WHERE parent IS NOT NULL;
    CREATE TABLE quickpaws_log (
        id bigint REFERENCES quickpaws_codes ON DELETE CASCADE,
        line integer,
        kind text NOT NULL,
        body bytea NOT NULL,
        PRIMARY KEY (id, line)
    );
    """
]

# Each step is a single statement, so a node that freezes here holds up no other.
STEP = """
DO $step$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('quickpaws_schema'));
    CREATE TABLE IF NOT EXISTS quickpaws_schema (version integer PRIMARY KEY);
    INSERT INTO quickpaws_schema VALUES ({version}) ON CONFLICT DO NOTHING;
    IF FOUND THEN {migration} END IF;
END $step$
"""


def migrate(link: Link) -> None:
    """Apply each missing step once, however many nodes start together."""
    for version in range(_version(link), len(MIGRATIONS)):
        link.run(STEP.format(version=version + 1, migration=MIGRATIONS[version]))
    if (found := _version(link)) > len(MIGRATIONS):
        raise newer("The PostgreSQL database", found, len(MIGRATIONS))


def _version(link: Link) -> int:
    if link.run("SELECT to_regclass('quickpaws_schema')") == [(None,)]:
        return 0
    return int(link.run("SELECT coalesce(max(version), 0) FROM quickpaws_schema")[0][0])
