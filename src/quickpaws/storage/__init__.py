"""The `Store` interface and its types. This package is private.

`opening.open_store` returns an implementation. Importing this package loads neither a database
driver nor asyncio, so that code which needs only the types can also run in a browser.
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
