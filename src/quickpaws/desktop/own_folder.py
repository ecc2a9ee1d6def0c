"""Notice that the app's folder was moved, replaced or deleted while the app runs.

A bundled program reads each module from that folder when it first needs it. If the folder has gone,
PyInstaller ends the process at that moment, with no message on the screen.
"""

import asyncio
import sys
from pathlib import Path

CHECK_EVERY = 0.5  # Seconds.


async def until_gone() -> None:
    """Return once the program's path no longer leads to the file that is running."""
    running = _identity()
    while _identity() == running:
        await asyncio.sleep(CHECK_EVERY)


def _identity() -> tuple[int, int] | None:
    try:
        status = Path(sys.executable).stat()
    except OSError:
        return None
    # A memory stick's file system may renumber its files, so the inode number is no use.
    return status.st_size, status.st_mtime_ns
