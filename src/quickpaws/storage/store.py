"""What every store provides: a setup and an append-only log for each table or class."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias

from quickpaws.storage.changes import Change, SkillMarks

if TYPE_CHECKING:
    import asyncio

Kind: TypeAlias = Literal["table", "class"]

GAME_START = "header"  # The kind of entry with which each game in a log begins.


class StoreError(Exception):
    """The store could not do something. The message names the cause in one line."""


class NotOwnerError(StoreError):
    """Another node has claimed this code since, or it was deleted."""


class DiskFullError(StoreError):
    """A write found no room. Reading still works."""


class Entry(NamedTuple):
    """One line of a log."""

    kind: str
    body: bytes  # UTF-8 JSON.


class Stored(NamedTuple):
    kind: Kind
    epoch: int
    setup: bytes  # UTF-8 JSON: seats, options and settings. Each write replaces it.
    log: list[Entry]


class Store(Protocol):
    """Any call may raise `StoreError`. Times are seconds since 1970."""

    shared: bool  # Other nodes may use it too, so owners must poll `epochs`.

    async def create(
        self, code: str, kind: Kind, setup: bytes, *, expires: float, parent: str | None = None
    ) -> bool:
        """Store a new code at epoch 0, or return False if it is taken."""

    async def claim(self, code: str) -> Stored | None:
        """Raise the epoch, which shuts out the last owner, then read the log's newest game."""

    async def read(self, code: str) -> Stored | None:
        """Read the whole log without becoming the owner. Writes go on meanwhile."""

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
        """Make the changes, add to the log and replace the setup, if `epoch` is still the newest.

        It is all or nothing. The future is done once the write would outlive a power cut. An
        owner waits for it before appending to the same code again.
        """

    async def epochs(self, codes: Collection[str]) -> dict[str, int]:
        """Return the newest epoch of each of these codes that exists."""

    async def ping(self) -> None:
        """Return if the database is answering, without waiting behind a queue that is moving."""

    async def children(self, code: str) -> list[str]:
        """Return the codes created with this parent, oldest first."""

    async def marks(
        self, code: str, lessons: Collection[int], skill: str | None = None
    ) -> list[SkillMarks]:
        """Return a class's marks in these lessons, sorted, for one skill or for all."""

    async def put_deck(self, deck: str, files: Mapping[str, bytes], *, expires: float) -> None:
        """Store a deck's files by name. One that is already stored only gets the later expiry."""

    async def deck_file(self, deck: str, name: str) -> bytes | None:
        """Return one of a deck's files."""

    async def keep_deck(self, code: str, deck: str) -> bool:
        """Keep a deck for as long as this code exists. Return False if either is missing."""

    async def count_decks(self) -> tuple[int, int]:
        """Return how many decks are stored, and their bytes."""

    async def delete(self, code: str) -> None:
        """Remove a code and its children at once. `tidy` clears away their logs and marks."""

    async def renew(self, expiries: Mapping[str, float]) -> None:
        """Keep each of these codes until at least the time given."""

    async def expire(self, now: float, spare: Collection[str] = ()) -> list[str]:
        """Delete a few codes that have expired and return them. Call again until there are none.

        A parent and its children go together, when all have expired and none is to be spared.
        """

    async def expire_decks(self, now: float) -> None:
        """Delete the decks that have expired and that no code keeps."""

    async def tidy(self) -> None:
        """Purge the logs and marks of deleted rooms, and return when the purge has finished.

        Every deletion starts a purge in the background. It runs in short steps between writes.
        """

    async def vacuum(self) -> None:
        """Shrink SQLite's file and remove leftover copies of deleted rows, if that is due.

        Call this only while nobody is connected. Any call made for a visitor interrupts it.
        """

    async def note(self, name: str) -> float | None:
        """Return a number that the server keeps for itself."""

    async def set_note(self, name: str, value: float | None) -> None:
        """Store such a number, or forget it."""

    async def count(self) -> int:
        """Return how many codes are stored."""

    async def close(self) -> None:
        """Finish the waiting writes, then let go."""
