"""The server's settings, and its limits on requests and messages."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from yarl import URL

from quickpaws.decks.deck import MAX_DECK
from quickpaws.storage.clock import DAY, Upgrade

if TYPE_CHECKING:
    import asyncio

DEFAULT_PORT = 7297  # "PAWS" on a phone's keypad.
DEFAULT_KEEP_DAYS = 31.0
DEFAULT_KEEP_CLASS_DAYS = 400.0  # Long enough for a school year and the holidays on either side.
DEFAULT_MAX_TABLES = 200_000

DECK_FILE = "deck.json"  # The name under which the store keeps a deck's one file.

MAX_MESSAGE = 8 * 2**10  # The largest WebSocket message that a client may send, in bytes.
MAX_BODY = 16 * 2**10
MAX_UPLOAD = 2**20 + MAX_DECK  # The largest game record upload, which may include a deck.
MAX_UPLOADS_WAITING = 64
BODY_TIMEOUT = 60.0  # Seconds allowed for a request's body to arrive.
MAX_NESTING = 8
MAX_SOCKETS_A_ROOM = 400
MAX_UNREAD = 2**20  # The most bytes buffered for one client before it is disconnected.
MESSAGES_A_SECOND, MESSAGE_BURST = 30, 200
MISSES_A_SECOND, MISS_BURST = 1, 60  # The rate limit on wrong room codes from one address.


ShareState: TypeAlias = Literal[
    "off", "missing", "connecting", "slow", "held-back", "open", "lost", "stopped"
]


@dataclass
class Share:
    """The state of the tunnel that puts this server on the internet, as `--share` asks."""

    url: URL | None = None  # The tunnel's public address, only while `state` is "open".
    state: ShareState = "off"
    error: str = ""  # The last error that cloudflared logged.
    for_classes: bool = True  # Whether a class's link and the wifi check use the tunnel too.


@dataclass(frozen=True, kw_only=True)
class Desktop:
    """The desktop app's controls, for the browser that was given `secret` at launch."""

    secret: str
    set_sharing: Callable[[bool], None]  # Blocks until cloudflared has started or stopped.
    install: dict[str, str]  # Where to get cloudflared: a "url", and a "command" that may be "".
    quit: "asyncio.Event"  # The server stops when this is set.


@dataclass(frozen=True, kw_only=True)
class Config:
    data: Path
    database: str | None = None
    host: str = "0.0.0.0"
    port: int = DEFAULT_PORT
    public_url: str | None = None
    share: Share | None = None
    desktop: Desktop | None = None
    trust_proxy: bool = False
    speed: float = 1
    keep_days: float = DEFAULT_KEEP_DAYS
    keep_class_days: float = DEFAULT_KEEP_CLASS_DAYS
    max_tables: int = DEFAULT_MAX_TABLES
    max_decks: int = 20_000
    max_deck_bytes: int = 2**30  # The limit on the total size of all stored decks.
    calendar: Callable[[], float] = time.time  # Unix time, which may be wrong.
    monotonic: Callable[[], float] = time.monotonic  # Seconds, which may stop during sleep.

    @property
    def sharing(self) -> bool:
        """Whether the tunnel is switched on, even if it is not connected."""
        return self.share is not None and self.share.state != "off"

    def keep_for(self, *, used: bool, in_class: bool = False) -> float:
        """Return for how many seconds a room is kept after its last use."""
        if in_class:
            return DAY * self.keep_class_days
        return DAY * (self.keep_days if used else min(self.keep_days, 1))

    def upgrade(self) -> Upgrade:
        """Return the values with which a new or older database starts its clock today."""
        date = self.calendar()
        return Upgrade(
            date,
            table=date + self.keep_for(used=True),
            school_class=date + self.keep_for(used=True, in_class=True),
            deck=date + self.keep_for(used=False),
        )
