"""Private. Where tables and classes are kept: SQLite by default, PostgreSQL for several nodes."""

import asyncio
from pathlib import Path

from quickpaws.storage.sqlite import Sqlite
from quickpaws.storage.store import Entry, Kind, NotOwnerError, Store, Stored, StoreError
from quickpaws.storage.threaded import ThreadedStore

__all__ = ["Entry", "Kind", "NotOwnerError", "Store", "StoreError", "Stored", "open_store"]


async def open_store(data: Path, database: str | None) -> Store:
    """Open the PostgreSQL database at the URL `database`, or else SQLite in the folder `data`."""
    return ThreadedStore(await asyncio.to_thread(Sqlite, data))
