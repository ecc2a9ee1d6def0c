"""The socket requests that tables and classes both accept."""

from typing import Annotated

from msgspec import Meta, Struct

from quickpaws.games.game import Millis
from quickpaws.room.people import Token

PROTOCOL = 1


class Request(Struct, frozen=True, kw_only=True, tag_field="type", omit_defaults=True):
    # A sequence number, by which a connection's duplicate requests are ignored. 0 means none.
    n: int = 0


class Hello(Request, frozen=True, tag="hello"):
    protocol: int
    tokens: Annotated[tuple[Token, ...], Meta(max_length=32)] = ()
    host: Token | None = None
    # True if the last token is a single-use invitation, whose seat passes to the first token.
    invited: bool = False


class Pong(Request, frozen=True, tag="pong"):
    id: int
    at: Annotated[Millis, Meta(ge=0, le=1e15)]  # The time of the reply on the device's clock.
