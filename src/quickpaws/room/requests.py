"""The socket requests that tables and classes both accept."""

from typing import Annotated

from msgspec import Meta, Struct

from quickpaws.games.game import Millis
from quickpaws.room.people import Token

PROTOCOL = 1


class Request(Struct, frozen=True, kw_only=True, tag_field="type", omit_defaults=True):
    # The request's sequence number on its connection, used to ignore duplicates. 0 means
    # unnumbered.
    n: int = 0


class Hello(Request, frozen=True, tag="hello"):
    protocol: int
    tokens: Annotated[tuple[Token, ...], Meta(max_length=32)] = ()
    host: Token | None = None
    # True if the last of `tokens` is a single-use invitation to take over a player's seat. That
    # seat is then transferred to the first of `tokens`.
    invited: bool = False


class Pong(Request, frozen=True, tag="pong"):
    id: int
    at: Annotated[Millis, Meta(ge=0, le=1e15)]  # The time of the reply on the device's clock.
