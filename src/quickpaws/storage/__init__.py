"""Private. What rooms need to know of a store. `opening` has the databases behind it.

Importing this loads no database module and no asyncio, so that rooms also run in a browser.
"""

from quickpaws.storage.store import Entry, Kind, NotOwnerError, Store, Stored, StoreError

__all__ = ["Entry", "Kind", "NotOwnerError", "Store", "StoreError", "Stored"]
