"""Let one copy of the app use a data folder, and let a later copy find that one."""

import os
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from yarl import URL

LOCK = "quickpaws.app.lock"
ADDRESS = "quickpaws.app.json"  # Only its owner may read this file, since it holds the secret.
PATIENCE = 60.0  # Seconds to wait for a copy that is starting or quitting.


class Running(msgspec.Struct):
    """What a running copy tells later ones. A later release must be able to read it."""

    url: str  # The home page.
    secret: str
    version: str

    @property
    def launch_url(self) -> str:
        """The address that gives a browser the secret. A fragment is never sent to a server."""
        return f"{self.url}#launch={self.secret}"


class Instance:
    """One process's claim to a data folder, which lasts until `close` or the process's end."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock, self._address = FileLock(folder / LOCK), folder / ADDRESS

    def claim(self, clock: Callable[[], float] = time.monotonic) -> Running | None:
        """Claim the folder and return None, or return the copy that is running there.

        Raise `TimeoutError` if another copy holds the folder and does not answer.
        """
        give_up = clock() + PATIENCE
        while clock() < give_up:
            with suppress(Timeout):
                self._lock.acquire(timeout=0.2)
                return None
            if running := self._find():
                return running
        raise TimeoutError

    def publish(self, running: Running) -> None:
        def private(path: str, flags: int) -> int:
            return os.open(path, flags, 0o600)

        with open(self._address, "wb", opener=private) as file:
            file.write(msgspec.json.encode(running))

    def close(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self._address.unlink()
            self._lock.release()

    def _find(self) -> Running | None:
        """Return the published copy if it answers. It may be quitting, or have been killed."""
        with suppress(OSError, HTTPException, msgspec.DecodeError):
            running = msgspec.json.decode(self._address.read_bytes(), type=Running)
            url = URL(running.url)
            with closing(HTTPConnection(url.host or "", url.port, timeout=5)) as connection:
                headers = {"Authorization": f"Bearer {running.secret}"}
                connection.request("GET", "/api/desktop", headers=headers)
                return running if connection.getresponse().status == 200 else None
        return None
