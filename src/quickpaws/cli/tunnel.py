"""Keep a Cloudflare quick tunnel open, by running `cloudflared` and following its log."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue

from yarl import URL

from quickpaws.cli import watchdog
from quickpaws.server.config import Share

# Seconds to wait for the tunnel's link before printing a warning. This is longer than the 15
# seconds after which cloudflared's request for a link times out.
SLOW_AFTER = 20.0

# cloudflared logs the tunnel's URL inside an ASCII box. Match the box, since other log lines
# contain URLs too.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]{1,63}\.trycloudflare\.com)\s+\|")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_LOST = re.compile(r"Retrying connection in|Unregistered tunnel connection|Connection terminated")
_ROUTINE = re.compile(r"\S+ (DBG|INF) ")

_LAN_UNAFFECTED = "Games on this network go on."
_INSTALL = {
    "win32": "winget install --id Cloudflare.cloudflared",
    "darwin": "brew install cloudflared",
}
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"


class Tunnel:
    """Runs cloudflared, and sets `share.url` to the tunnel's URL only while it is connected."""

    def __init__(
        self, share: Share, say: Callable[[str], None], on_open: Callable[[URL], None]
    ) -> None:
        self._share, self._say, self._on_open = share, say, on_open
        self._address: URL | None = None
        self._last_error = ""
        self._closing = False

    @contextmanager
    def forwarding_to(self, server: URL) -> Iterator[None]:
        program = shutil.which("cloudflared")
        if program is None:
            self._say(_how_to_install())
            yield
            return
        self._say("Asking Cloudflare for a link to share...")
        with _start(program, server) as process:
            assert process.stdin
            assert process.stdout
            lines: SimpleQueue[str | None] = SimpleQueue()
            reader = threading.Thread(target=_read_into, args=(lines, process.stdout), daemon=True)
            reader.start()
            threading.Thread(target=self._follow, args=(lines,), daemon=True).start()
            try:
                yield
            finally:
                self._closing = True
                process.stdin.close()
                reader.join(2 * watchdog.KILL_AFTER)

    def _follow(self, lines: SimpleQueue[str | None]) -> None:
        slow = threading.Timer(SLOW_AFTER, self._say_slow)
        slow.daemon = True
        slow.start()
        while (line := lines.get()) is not None and not self._closing:
            self._handle_log_line(line)
            if self._share.url:
                slow.cancel()
        slow.cancel()
        self._share.url = None
        if not self._closing:
            self._say(
                f"cloudflared has stopped, so nothing is shared.{self._error_suffix()}\n"
                f"{_LAN_UNAFFECTED} For a new link, check the internet connection, and start "
                "Quickpaws again with --share. No game is lost."
            )

    def _handle_log_line(self, line: str) -> None:
        if found := _ADDRESS.search(line):
            # Do not share the URL yet: it is logged before the tunnel connects, and a firewall may
            # block the connection.
            self._address = URL(found[1] + "/")
        elif _CONNECTED.search(line) and self._address and not self._share.url:
            self._share.url, self._last_error = self._address, ""
            self._on_open(self._address)
        elif _LOST.search(line) and self._share.url:
            self._share.url = None
            self._say(
                "The shared link has lost its connection, and cloudflared is trying again. "
                f"Check the internet connection. {_LAN_UNAFFECTED}"
            )
        elif line.strip() and not _ROUTINE.match(line):
            self._last_error = "".join(filter(str.isprintable, line))[:300]

    def _say_slow(self) -> None:
        self._say(
            f"There is no link to share yet.{self._error_suffix()}\n{_LAN_UNAFFECTED} The link "
            "will appear here if it comes. Check the internet connection. A school or office may "
            "block cloudflared's port, 7844: then try another network."
        )

    def _error_suffix(self) -> str:
        return f" It said: {self._last_error}" if self._last_error else ""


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
        [sys.executable, "-I", watchdog.__file__, *command],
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

    This runs on its own thread, so that cloudflared never blocks on a full pipe while the terminal
    is paused.
    """
    for line in log:
        lines.put(line)
    lines.put(None)


def _how_to_install() -> str:
    command = f"Or run: {_INSTALL[sys.platform]}\n" if sys.platform in _INSTALL else ""
    return (
        "Nothing is shared, because Cloudflare's free program cloudflared is not installed.\n"
        f"Get it from {_DOWNLOADS}\n{command}"
        f"Then start Quickpaws again with --share, in a new window. {_LAN_UNAFFECTED}"
    )
