"""Private. Where tables and classes are kept: SQLite by default, PostgreSQL for several nodes."""

from quickpaws.storage.opening import copy_to_postgres, open_store
from quickpaws.storage.store import Entry, Kind, NotOwnerError, Store, Stored, StoreError

__all__ = [
    "Entry",
    "Kind",
    "NotOwnerError",
    "Store",
    "StoreError",
    "Stored",
    "copy_to_postgres",
    "open_store",
]
