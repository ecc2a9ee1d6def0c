"""The requests that every room takes from a socket."""

from typing import Annotated

from msgspec import Meta, Struct

from quickpaws.games.game import Millis
from quickpaws.room.people import Token

PROTOCOL = 1


class Request(Struct, frozen=True, kw_only=True, tag_field="type", omit_defaults=True):
    n: int = 0  # Counts up along a connection, so that a repeat is known. 0 is never a repeat.


class Hello(Request, frozen=True, tag="hello"):
    protocol: int
    tokens: Annotated[tuple[Token, ...], Meta(max_length=32)] = ()
    host: Token | None = None
    invited: bool = False  # The last token is from a personal link, and its seat goes to the first.


class Pong(Request, frozen=True, tag="pong"):
    id: int
    at: Annotated[Millis, Meta(ge=0, le=1e15)]  # The device's own clock.
