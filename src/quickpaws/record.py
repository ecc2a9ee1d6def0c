"""Read, write and replay game records. Private: `quickpaws` exports what is public."""

from typing import Any

import msgspec
from msgspec import Struct

from quickpaws.games.game import Action, AnyGame


class Header(Struct, frozen=True, kw_only=True):
    format: str = "quickpaws"
    version: int = 1
    game: str
    players: tuple[str, ...]
    first: int = 0
    options: dict[str, Any] = {}


def encode_line(line: Header | Action) -> bytes:
    """Return one line of a record, without its line end."""
    return msgspec.json.encode(line)


def decode_header(line: bytes) -> Header:
    return msgspec.json.decode(line, type=Header)


def decode_action(game: AnyGame, line: bytes) -> Action:
    import functools, operator
    return msgspec.json.decode(line, type=functools.reduce(operator.or_, game.actions))
