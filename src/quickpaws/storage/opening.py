"""Open the SQLite or PostgreSQL store, or copy a SQLite store into PostgreSQL."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from quickpaws.storage import Kind, StoreError
from quickpaws.storage.clock import AT_ZERO, Reading, StoreClock, Upgrade
from quickpaws.storage.sqlite.backend import Sqlite
from quickpaws.storage.sqlite.folder import DATABASE
from quickpaws.storage.store import Store

if TYPE_CHECKING:
    from quickpaws.storage.postgres.backend import Postgres


async def open_store(data: Path, database: str | None, upgrade: Upgrade = AT_ZERO) -> Store:
    """Open the PostgreSQL database at the URL `database`, or else SQLite in the folder `data`."""
    if database is None:
        return Store(await asyncio.to_thread(Sqlite, data, upgrade))
    return Store(await asyncio.to_thread(_postgres, database, upgrade))


def copy_to_postgres(data: Path, database: str, upgrade: Upgrade) -> Counter[Kind]:
    """Copy a whole SQLite store in one transaction. Return the number of rooms of each kind.

    Each store has its own clock, so the expiries are shifted to keep the time that is left.
    """

    def now(stored: Reading) -> float:
        return StoreClock(stored, lambda: upgrade.date, lambda: 0).now()

    try:
        (data / DATABASE).stat()
    except OSError as error:
        raise StoreError(f"Cannot find a Quickpaws store in {data}: {error.strerror}.") from None
    with (
        closing(Sqlite(data, upgrade)) as source,
        closing(_postgres(database, upgrade)) as target,
    ):
        try:
            shift = now(target.read_clock()) - now(source.read_clock())
            return target.load(source.dump(), source.dump_decks(), shift)
        except (StoreError, sqlite3.Error) as error:
            cause = error if isinstance(error, StoreError) else source.to_store_error(error)
            raise StoreError(f"The copy did not finish. {cause}") from None


def _postgres(url: str, upgrade: Upgrade) -> "Postgres":
    try:
        from quickpaws.storage.postgres.backend import Postgres
    except ImportError:
        raise StoreError(
            "PostgreSQL needs the postgres extra. In the Quickpaws folder, run: "
            'pip install ".[postgres]"'
        ) from None
    return Postgres(url, upgrade)
