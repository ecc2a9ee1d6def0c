"""Open the SQLite or PostgreSQL store, or copy a SQLite store into PostgreSQL."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from quickpaws.storage import Kind, StoreError
from quickpaws.storage.sqlite.backend import Sqlite
from quickpaws.storage.sqlite.folder import DATABASE
from quickpaws.storage.store import Store

if TYPE_CHECKING:
    from quickpaws.storage.postgres.backend import Postgres


async def open_store(data: Path, database: str | None, class_extension: float = 0) -> Store:
    """Open the PostgreSQL database at the URL `database`, or else SQLite in the folder `data`.

    `class_extension` is used only when migrating a database from format 1. That format kept school
    classes no longer than game tables, so each class's expiry is postponed by this many seconds.
    """
    if database is None:
        return Store(await asyncio.to_thread(Sqlite, data, class_extension))
    return Store(await asyncio.to_thread(_postgres, database, class_extension))


def copy_to_postgres(data: Path, database: str, class_extension: float) -> Counter[Kind]:
    """Copy a whole SQLite store in one transaction. Return the number of rooms of each kind."""
    try:
        (data / DATABASE).stat()
    except OSError as error:
        raise StoreError(f"Cannot find a Quickpaws store in {data}: {error.strerror}.") from None
    with (
        closing(Sqlite(data, class_extension)) as source,
        closing(_postgres(database, class_extension)) as target,
    ):
        try:
            return target.load(source.dump(), source.dump_decks())
        except (StoreError, sqlite3.Error) as error:
            cause = error if isinstance(error, StoreError) else source.to_store_error(error)
            raise StoreError(f"The copy did not finish. {cause}") from None


def _postgres(url: str, class_extension: float) -> "Postgres":
    try:
        from quickpaws.storage.postgres.backend import Postgres
    except ImportError:
        raise StoreError(
            "PostgreSQL needs the postgres extra. In the Quickpaws folder, run: "
            'pip install ".[postgres]"'
        ) from None
    return Postgres(url, class_extension)
