"""What a database must do to be a store. Every call blocks, and one thread makes them all."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from quickpaws.storage.store import Entry, Kind, Stored, StoreError


class UnreachableError(StoreError):
    """The database is away, so the calls waiting behind this one would fail too."""


class Append(NamedTuple):
    code: str
    epoch: int
    setup: bytes | None
    log: tuple[Entry, ...]
    expires: float


class Dumped(NamedTuple):
    """All that is stored under one code."""

    code: str
    parent: str | None
    expires: float
    stored: Stored


def newer(name: str, found: int, known: int) -> StoreError:
    return StoreError(
        f"{name} was written by a newer Quickpaws (schema {found}; this one knows {known}). "
        "Upgrade Quickpaws to use it."
    )


class Backend(Protocol):
    """The calls that `Store` also has mean the same here."""

    shared: bool

    def write(self, batch: Sequence[Append]) -> set[str]:
        """Commit appends to different codes at once. Return the codes whose epoch was stale."""

    def explain(self, error: Exception) -> StoreError:
        """Put an error from any of these calls into one line for the person hosting."""

    def rest(self) -> None:
        """Do any work that was put off until nobody would be kept waiting."""

    def create(
        self, code: str, kind: Kind, setup: bytes, expires: float, parent: str | None
    ) -> bool: ...

    def claim(self, code: str) -> Stored | None: ...

    def read(self, code: str) -> Stored | None: ...

    def epochs(self, codes: list[str]) -> dict[str, int]: ...

    def children(self, code: str) -> list[str]: ...

    def delete(self, code: str) -> None: ...

    def expire(self, now: float) -> list[str]: ...

    def count(self) -> int: ...

    def close(self) -> None: ...
