"""The messages that every room sends. Times that end in `_at` are on the server's clock."""

from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from quickpaws.games.game import Millis
from quickpaws.room.people import PlayerId

encode = msgspec.json.Encoder().encode

Cause: TypeAlias = Literal[
    "bad-message",
    "old-protocol",
    "no-such-table",
    "no-such-deck",
    "not-host",
    "not-yours",
    "not-now",
    "stale",
    "illegal",
    "full",
    "locked",
    "removed",
    "not-in-class",
    "taken",
    "dead-link",
    "too-few",
    "too-many",
    "bad-options",
    "missing-die",
    "crowded",
    "too-fast",
    "not-stored",
    "busy",
]


class RefusalError(Exception):
    """Raised to refuse a client's request. The room's state must be unchanged."""

    def __init__(self, cause: Cause, reason: str) -> None:
        super().__init__(reason)
        self.cause: Cause = cause


class Message(Struct, frozen=True, tag_field="type"):
    pass


class Ping(Message, frozen=True, tag="ping"):
    id: int
    sent_at: Millis
    offset: Millis | None  # The device's clock minus the server's clock.


class Refused(Message, frozen=True, tag="refused"):
    cause: Cause  # A fixed identifier, which the page translates.
    reason: str  # An explanation in English, with the details.
    n: int = 0


class You(Message, frozen=True, tag="you", omit_defaults=True):
    players: tuple[PlayerId, ...]
    host: bool
    # The players on this connection who left the current game and may return to it. This field is
    # not in the public protocol.
    left: tuple[PlayerId, ...] = ()
