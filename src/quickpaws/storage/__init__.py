"""Private. What rooms need to know of a store. `opening` has the databases behind it.

Importing this loads no database module and no asyncio, so that rooms also run in a browser.
"""

from quickpaws.storage.changes import (
    ALL_LESSONS,
    AddMarks,
    Change,
    DropLog,
    ErasePupil,
    MergePupil,
    SkillMarks,
)
from quickpaws.storage.store import (
    DiskFullError,
    Entry,
    Kind,
    NotOwnerError,
    Store,
    Stored,
    StoreError,
)

__all__ = [
    "ALL_LESSONS",
    "AddMarks",
    "Change",
    "DiskFullError",
    "DropLog",
    "Entry",
    "ErasePupil",
    "Kind",
    "MergePupil",
    "NotOwnerError",
    "SkillMarks",
    "Store",
    "StoreError",
    "Stored",
]
