"""Start and stop cloudflared, and pass its log to `Progress`."""

import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from queue import Empty, SimpleQueue

from yarl import URL

from quickpaws.cli.tunnel import watchdog
from quickpaws.cli.tunnel.progress import Progress
from quickpaws.server.config import Share


class Tunnel:
    """A tunnel to `server`. Its methods block, and any thread may call them."""

    def __init__(self, share: Share, server: URL, on_change: Callable[[Share], None]) -> None:
        self._share, self._server, self._on_change = share, server, on_change
        self._running = ExitStack()
        self._lock = threading.Lock()

    def start(self) -> None:
        """Start cloudflared, unless it is running. A second request must not change the link."""
        with self._lock:
            if self._share.state not in ("off", "missing", "stopped"):
                return
            self._running.close()
            if program := shutil.which("cloudflared"):
                self._running.enter_context(self._run(program))
            else:
                self._share.state, self._share.error = "missing", ""
                self._on_change(self._share)

    def stop(self) -> None:
        with self._lock:
            self._running.close()
            self._share.url, self._share.state, self._share.error = None, "off", ""

    @contextmanager
    def _run(self, program: str) -> Iterator[None]:
        with _start(program, self._server) as process:
            assert process.stdin
            assert process.stdout
            lines: SimpleQueue[str | None] = SimpleQueue()
            closing = threading.Event()
            progress = Progress(self._share, self._on_change, time.monotonic())
            threads = [
                threading.Thread(target=_read_into, args=(lines, process.stdout), daemon=True),
                threading.Thread(target=_follow, args=(lines, progress, closing), daemon=True),
            ]
            for thread in threads:
                thread.start()
            try:
                yield
            finally:
                closing.set()
                process.stdin.close()
                for thread in threads:
                    thread.join(2 * watchdog.KILL_AFTER)


def _follow(lines: SimpleQueue[str | None], progress: Progress, closing: threading.Event) -> None:
    while True:
        deadline = progress.deadline
        try:
            line = lines.get(timeout=deadline and max(0, deadline - time.monotonic()))
        except Empty:
            line = ""
        if closing.is_set():
            return
        if line is None:
            progress.end()
            return
        progress.read(line, time.monotonic())
        progress.advance(time.monotonic())


def _start(program: str, server: URL) -> subprocess.Popen[str]:
    command = [program, "tunnel", "--url", str(server.origin()), "--no-autoupdate"]
    # Ignore the user's config file, which could route the tunnel to other local services.
    command += ["--config", ""]
    command += ["--protocol", "http2"]  # The default protocol needs UDP, which many networks block.
    command += ["--grace-period", "0s"]
    own_group = 0
    if sys.platform == "win32":
        own_group = subprocess.CREATE_NEW_PROCESS_GROUP
    return subprocess.Popen(
        watchdog.wrap(command),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        # Drop TUNNEL_* variables, which could make cloudflared use another tunnel or log.
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        # Keep Ctrl+C from reaching cloudflared, so that the tunnel stays open while the server
        # sends its shutdown message to remote players.
        start_new_session=True,
        creationflags=own_group,
    )


def _read_into(lines: SimpleQueue[str | None], log: Iterable[str]) -> None:
    """Copy cloudflared's log lines into a queue, followed by None at the end of the log.

    A queue can be read with a timeout, and a pipe on Windows cannot.
    """
    for line in log:
        lines.put(line)
    lines.put(None)
