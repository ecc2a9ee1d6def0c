"""Storage for rooms. A room is a game table or a school class. This package is private.

Each room is identified by its code, and has a setup (a JSON document) and an append-only log.

A room's epoch is a fencing token: `Store.claim` increments it, and `Store.append` rejects any
earlier value. So only one node at a time can write to the room.

`opening.open_store` returns a `Store`. This module holds only types, and loads neither a database
driver nor asyncio, so that code which needs the types can also run in a browser.
"""

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["table", "class"]

GAME_START = "header"  # The kind of entry with which each game in a log begins.


class StoreError(Exception):
    """A store operation failed. The message gives the cause in one line."""


class NotOwnerError(StoreError):
    """A write was rejected because another node has claimed the room, or the room was deleted."""


class FolderInUseError(StoreError):
    """Another server has locked the data folder."""


class DiskFullError(StoreError):
    """A write failed because the disk is full. Reading still works."""


class Entry(NamedTuple):
    """One entry in a room's log."""

    kind: str
    body: bytes  # UTF-8 JSON.


class Stored(NamedTuple):
    kind: Kind
    epoch: int
    setup: bytes  # UTF-8 JSON: seats, options and settings. Each write replaces it.
    log: list[Entry]
