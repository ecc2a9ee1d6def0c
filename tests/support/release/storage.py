"""Create the fixture for the current database format: `python -m tests.support.release.storage`.

Until the format is released, run this again after a change. After that the file must never change.
"""

import asyncio
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from quickpaws.storage.changes import AddMarks, SkillMarks
from quickpaws.storage.opening import open_store
from quickpaws.storage.sqlite.backend import Sqlite
from quickpaws.storage.sqlite.folder import DATABASE
from quickpaws.storage.sqlite.schema import MIGRATIONS
from tests.support import paths
from tests.support.store_samples import LATER, entries, new_table

FORMATS = paths.RELEASED / "storage"
MARKS = [SkillMarks(0, 3, "legs", 4, 1, (900, 1200)), SkillMarks(1, 3, "legs", 2, 0, (700,))]
FILES = {"deck.json": b'{"name":"Verbs"}', "1.png": bytes(range(256))}


async def make(data):
    store = await open_store(data, None)
    await new_table(store, "C", kind="class")
    await new_table(store, "C-1", parent="C")
    await store.append("C-1", 0, None, entries(1, 2), [AddMarks(MARKS)], expires=LATER)
    await store.put_deck("verbs", FILES, expires=0)
    await store.keep_deck("C", "verbs")
    await new_table(store, "GONE", 987654321)
    await store.close()
    with closing(Sqlite(data)) as backend:
        backend.delete("GONE")  # Its log stays queued in `trash`, for the test to purge.
    shutil.copyfile(data / DATABASE, FORMATS / f"format-{len(MIGRATIONS)}.sqlite3")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(make(Path(scratch)))
