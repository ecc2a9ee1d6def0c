"""Private. The `Store` interface and its types. `opening.open_store` returns an implementation.

Importing this package loads no database driver and no asyncio, so rooms also run in a browser.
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
