"""The `Store` interface, which persists rooms. A room is a game table or a school class.

Each room is identified by its code, and has a setup (a JSON document) and an append-only log.

A room's epoch is a fencing token: `claim` increments it, and `append` rejects any earlier value. So
only one node at a time can write to the room.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias

from quickpaws.storage.changes import Change, SkillMarks

if TYPE_CHECKING:
    import asyncio

Kind: TypeAlias = Literal["table", "class"]

GAME_START = "header"  # The kind of entry with which each game in a log begins.


class StoreError(Exception):
    """A store operation failed. The message gives the cause in one line."""


class NotOwnerError(StoreError):
    """A write was rejected because another node has claimed the room, or the room was deleted."""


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


class Store(Protocol):
    """Durable storage for rooms. Any method may raise `StoreError`. Times are Unix timestamps."""

    # True if other nodes may use this database. Each node must then poll `epochs`, to detect rooms
    # that another node has taken over.
    shared: bool

    async def create(
        self, code: str, kind: Kind, setup: bytes, *, expires: float, parent: str | None = None
    ) -> bool:
        """Store a new room at epoch 0, or return False if its code is taken."""

    async def claim(self, code: str) -> Stored | None:
        """Take ownership of a room by incrementing its epoch, and return the room.

        The returned log has only the entries of the room's newest game.
        """

    async def read(self, code: str) -> Stored | None:
        """Return a room with its whole log, without taking ownership or blocking writes."""

    def append(
        self,
        code: str,
        epoch: int,
        setup: bytes | None,
        log: Sequence[Entry],
        changes: Sequence[Change] = (),
        *,
        expires: float,
    ) -> asyncio.Future[None]:
        """Apply `changes`, add to the log and replace the setup, if `epoch` is still current.

        The write is atomic, and the future resolves once it is durable. The caller must wait for
        the future before appending to the same room again.
        """

    async def epochs(self, codes: Collection[str]) -> dict[str, int]:
        """Return the current epoch of each room in `codes` that exists."""

    async def ping(self) -> None:
        """Check that the database responds. Return at once if it is busy but making progress."""

    async def children(self, code: str) -> list[str]:
        """Return the codes of the rooms whose parent is `code`, oldest first."""

    async def marks(
        self, code: str, lessons: Collection[int], skill: str | None = None
    ) -> list[SkillMarks]:
        """Return a class's marks in these lessons, sorted, for one skill or for all."""

    async def put_deck(self, deck: str, files: Mapping[str, bytes], *, expires: float) -> None:
        """Store a deck's files by name. If the deck is already stored, only extend its expiry."""

    async def deck_file(self, deck: str, name: str) -> bytes | None:
        """Return one of a deck's files."""

    async def keep_deck(self, code: str, deck: str) -> bool:
        """Keep a deck from expiring for as long as the room `code` exists.

        Return False if the deck or the room does not exist.
        """

    async def count_decks(self) -> tuple[int, int]:
        """Return the number of stored decks and their total size in bytes."""

    async def delete(self, code: str) -> None:
        """Delete a room and its children at once. `purge` removes their logs and marks later."""

    async def renew(self, expiries: Mapping[str, float]) -> None:
        """Postpone the expiry of each room in `expiries`, unless it is already later."""

    async def expire(self, now: float, spare: Collection[str] = ()) -> list[str]:
        """Delete one batch of expired rooms, and return their codes.

        Call this repeatedly until it returns an empty list. A parent room and its children are
        deleted together, and only if all of them have expired and none is in `spare`.
        """

    async def expire_decks(self, now: float) -> None:
        """Delete the decks that have expired and that no room uses."""

    async def purge(self) -> None:
        """Purge the logs and marks of deleted rooms, and return when the purge has finished.

        Every deletion starts a purge in the background. It runs in short steps between writes.
        """

    async def vacuum(self) -> None:
        """Shrink SQLite's file and remove leftover copies of deleted rows, if that is due.

        Call this only while nobody is connected. A visitor's read or write interrupts the VACUUM.
        """

    async def note(self, name: str) -> float | None:
        """Return the number stored under `name` in the server's key-value table, or None."""

    async def set_note(self, name: str, value: float | None) -> None:
        """Store `value` under `name` in the server's key-value table. None deletes the key."""

    async def count(self) -> int:
        """Return the number of stored rooms."""

    async def close(self) -> None:
        """Finish the queued writes, purge and vacuum for a few seconds at most, and disconnect."""
