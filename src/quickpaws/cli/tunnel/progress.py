"""Work out a tunnel's state from cloudflared's log and the time. This module does no I/O."""

import re
from collections.abc import Callable
from math import inf

from yarl import URL

from quickpaws.server.config import Share, ShareState

# Seconds to wait for the tunnel to connect before reporting it as slow. This is longer than the 15
# seconds after which cloudflared's request for a link times out.
SLOW_AFTER = 20.0
# Seconds between the first connection and giving out the link. The link's host name is new, and a
# router that looks it up too soon may cache the failure for 30 minutes.
HOLD_BACK = 20.0

# cloudflared logs the tunnel's URL inside an ASCII box. Match the box, since other log lines
# contain URLs too.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]{1,63}\.trycloudflare\.com)\s+\|")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_LOST = re.compile(r"Retrying connection in|Unregistered tunnel connection|Connection terminated")
_ROUTINE = re.compile(r"\S+ (DBG|INF) ")


class Progress:
    """Keeps `share` up to date for one run of cloudflared, and reports each change of state."""

    def __init__(self, share: Share, on_change: Callable[[Share], None], now: float) -> None:
        self._share, self._on_change = share, on_change
        self._address: URL | None = None
        self._slow_at, self._usable_at = now + SLOW_AFTER, inf
        share.error = ""
        self._enter("connecting")

    @property
    def deadline(self) -> float | None:
        """The time at which `advance` would change the state, if there is one."""
        return {"connecting": self._slow_at, "held-back": self._usable_at}.get(self._share.state)

    def advance(self, now: float) -> None:
        if self.deadline is not None and now >= self.deadline:
            self._enter("slow" if self._share.state == "connecting" else "open")

    def read(self, line: str, now: float) -> None:
        connected = self._share.state in ("held-back", "open")
        if found := _ADDRESS.search(line):
            # The URL is logged before the tunnel connects, and a firewall may block the connection.
            self._address = URL(found[1] + "/")
        elif _CONNECTED.search(line) and self._address and not connected:
            self._usable_at = min(self._usable_at, now + HOLD_BACK)
            self._share.error = ""
            self._enter("open" if now >= self._usable_at else "held-back")
        elif _LOST.search(line) and connected:
            self._enter("lost")
        elif line.strip() and not _ROUTINE.match(line):
            self._share.error = "".join(filter(str.isprintable, line))[:300]

    def end(self) -> None:
        self._enter("stopped")

    def _enter(self, state: ShareState) -> None:
        self._share.url = self._address if state == "open" else None
        self._share.state = state
        self._on_change(self._share)
