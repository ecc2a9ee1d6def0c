"""The `Backend` interface that each database implements. Its calls block, and run on one thread."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import msgspec

from quickpaws.storage import Entry, Kind, Stored, StoreError
from quickpaws.storage.changes import Change, SkillMarks
from quickpaws.storage.clock import Reading

# The most log entries that one call to `read` returns. Writes have to wait for the call in
# progress, so long operations are split into short calls.
ENTRIES_A_PAGE = 1000
EXPIRED_AT_ONCE = 50  # The most tables or classes that one call to `expire` deletes.


class UnreachableError(StoreError):
    """The database cannot be reached, so the calls queued behind the failed one would fail too."""


class Append(NamedTuple):
    """The arguments of one `Store.append` call."""

    code: str
    epoch: int
    setup: bytes | None
    log: tuple[Entry, ...]
    expires: float
    changes: tuple[Change, ...]


class Page(NamedTuple):
    """A stored room with one page of its log."""

    stored: Stored
    earlier: Any  # The backend's cursor for the previous page, or None on the oldest page.


class Dumped(NamedTuple):
    """Everything stored for one room, for copying to another database."""

    code: str
    parent: str | None
    expires: float
    held: float | None
    stored: Stored
    marks: list[SkillMarks]


class DumpedDeck(NamedTuple):
    deck: str
    expires: float
    files: dict[str, bytes]
    kept_by: list[str]


def json_text(value: object) -> str:
    """Serialize `value`, to pass a whole list or mapping as one SQL parameter."""
    return msgspec.json.encode(value).decode()


def newer_schema_error(name: str, found: int, known: int) -> StoreError:
    return StoreError(
        f"{name} was written by a newer Quickpaws (schema {found}; this one knows {known}). "
        "Upgrade Quickpaws to use it."
    )


class Backend(Protocol):
    """A blocking database. Methods with no docstring match the same-named `Store` methods."""

    shared: bool

    def write(self, batch: Sequence[Append]) -> set[str]:
        """Commit appends to several rooms in one transaction.

        Return the codes of the rooms whose append was rejected because its epoch was out of date.
        """

    def to_store_error(self, error: Exception) -> StoreError:
        """Convert an exception from any method into a `StoreError` with a one-line message."""

    def read(self, code: str, until: Any) -> Page | None:
        """Return one page of a room's log.

        `until` is None for the newest page, or a page's `earlier` cursor for the page before it.
        """

    def purge_step(self) -> bool:
        """Delete a few log and mark rows of deleted rooms. Return whether to call again."""

    def vacuum_due(self, stopping: bool) -> bool:
        """Return whether `vacuum` should run now.

        If `stopping` is true, the server is shutting down, and the usual delay between runs is
        ignored.
        """

    def vacuum(self, interrupted: Callable[[], bool]) -> None:
        """Rewrite the database without its deleted rows, aborting once `interrupted()` is true."""

    def identity(self, new: int) -> int:
        """Return the database's identity, after storing `new` if it has none."""

    def expire_deck(self, now: float) -> bool:
        """Delete one expired deck that no room uses. Return False if there is none."""

    def create(
        self, code: str, kind: Kind, setup: bytes, expires: float, parent: str | None
    ) -> bool: ...

    def claim(self, code: str) -> Stored | None: ...

    def epochs(self, codes: list[str]) -> dict[str, int]: ...

    def children(self, code: str) -> list[str]: ...

    def delete(self, code: str) -> None: ...

    def marks(self, code: str, lessons: list[int], skill: str | None) -> list[SkillMarks]: ...

    def put_deck(self, deck: str, files: Mapping[str, bytes], expires: float) -> None: ...

    def deck_file(self, deck: str, name: str) -> bytes | None: ...

    def keep_deck(self, code: str, deck: str) -> bool: ...

    def count_decks(self) -> tuple[int, int]: ...

    def renew(self, expiries: Mapping[str, float]) -> None: ...

    def expire(self, now: float, spare: list[str]) -> list[str]: ...

    def hold(self, codes: list[str], until: float | None) -> None: ...

    def adopt(self, now: float, until: float) -> list[str]: ...

    def read_clock(self) -> Reading: ...

    def save_clock(self, reading: Reading) -> None: ...

    def count(self) -> int: ...

    def close(self) -> None: ...
