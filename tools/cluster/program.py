"""Find a server program, start it, wait until it is ready, and stop it."""

import os
import shutil
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

TIMEOUT = 60  # Seconds that a program may take to start or stop.


class ClusterError(Exception):
    """A program of the cluster could not be started. The message gives the reason."""


def find(command: str) -> Path | None:
    """Return a command's path, searching PATH and then Debian's folders for servers."""
    postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [*os.get_exec_path(), "/usr/sbin", *map(str, postgres)]
    found = shutil.which(command, path=os.pathsep.join(folders))
    return Path(found).resolve() if found else None


def require(**packages: str) -> list[Path]:
    """Return the path of each `package=command`, or raise, naming the missing Debian packages."""
    found = {package: find(command) for package, command in packages.items()}
    if missing := [package for package, path in found.items() if path is None]:
        raise ClusterError(
            f"Cannot find {' or '.join(missing)} on the PATH. "
            f"On Debian or Ubuntu, run: sudo apt install {' '.join(missing)}"
        )
    return [path for path in found.values() if path]


def free_port(host: str = "127.0.0.1", port: int = 0) -> int:
    """Return `port` if it is free, or any free port if `port` is 0. Otherwise raise."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise ClusterError(f"Cannot listen on {host} port {port}: {cause}.") from None


class Program(ABC):
    port: int

    def __init__(self, name: str, command: Sequence[str | Path], log: Path, **popen: Any) -> None:
        self.name, self.log = name, log
        self._command, self._popen = command, popen
        self._process: subprocess.Popen[bytes] | None = None
        self._logged_before = 0

    @abstractmethod
    def ready(self) -> bool: ...

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    def launch(self) -> None:
        """Start the process unless it is running, without waiting until it is ready."""
        if not self.running:
            with self.log.open("ab") as log:
                self._logged_before = log.tell()
                self._process = subprocess.Popen(
                    self._command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._popen
                )

    def start(self) -> None:
        self.launch()
        deadline = time.monotonic() + TIMEOUT
        while self.running and time.monotonic() < deadline:
            if self.ready():
                return
            time.sleep(0.05)
        self.stop()
        output = self.log.read_bytes()[self._logged_before :].decode(errors="replace").strip()
        last_lines = "\n".join(output.splitlines()[-6:])
        raise ClusterError(f"{self.name} did not start. The end of {self.log} says:\n{last_lines}")

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        if self._process and self.running:
            self._process.send_signal(how)
            try:
                self._process.wait(TIMEOUT)
            except subprocess.TimeoutExpired:
                self._process.kill()
                self._process.wait()
