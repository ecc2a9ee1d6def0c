"""What every store provides: a setup and an append-only log for each table or class."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias

if TYPE_CHECKING:
    import asyncio

Kind: TypeAlias = Literal["table", "class"]


class StoreError(Exception):
    """The store could not do something. The message names the cause in one line."""


class NotOwnerError(StoreError):
    """Another node has claimed this code since, or it was deleted."""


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
        """Raise the epoch, which shuts out the last owner, then read."""

    async def read(self, code: str) -> Stored | None:
        """Read without becoming the owner."""

    def append(
        self, code: str, epoch: int, setup: bytes | None, log: Sequence[Entry], *, expires: float
    ) -> asyncio.Future[None]:
        """Add to the log and replace the setup, all or nothing, if `epoch` is still the newest.

        The future is done once the write would outlive a power cut. An owner waits for it
        before appending to the same code again.
        """

    async def epochs(self, codes: Collection[str]) -> dict[str, int]:
        """Return the newest epoch of each of these codes that exists."""

    async def ping(self) -> None:
        """Return if the database is answering, without waiting behind a queue that is moving."""

    async def children(self, code: str) -> list[str]:
        """Return the codes created with this parent, oldest first."""

    async def delete(self, code: str) -> None:
        """Remove a code, its children and their logs."""

    async def expire(self, now: float) -> list[str]:
        """Delete what has expired and return its codes. Children last as long as their parent."""

    async def count(self) -> int:
        """Return how many codes are stored."""

    async def close(self) -> None:
        """Finish the waiting writes, then let go."""
