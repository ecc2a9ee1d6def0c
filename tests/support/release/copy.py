"""Create the fixture for this version of a class's copy: `python -m tests.support.release.copy`.

Until the version is released, run this again after a change. After that the files never change.
"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from quickpaws.classroom.copies.envelope import VERSION
from tests.support import paths
from tests.support.copies import BEGAN, history, reports, save, stock
from tests.support.site import running

RELEASED = paths.RELEASED / "copy"
COPY, REPORT = "otters.quickpaws", "report.csv"


async def make(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        await stock(history(), Path(scratch))
        async with running(Path(scratch), calendar=lambda: BEGAN) as site:
            (folder / COPY).write_bytes(await save(site))
            (folder / REPORT).write_bytes((await reports(site))["report.csv?"])


if __name__ == "__main__":
    asyncio.run(make(RELEASED / str(VERSION)))
