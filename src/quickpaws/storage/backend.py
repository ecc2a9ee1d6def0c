"""What a database must do to be a store. Every call blocks, and one thread makes them all."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from quickpaws.storage.changes import Change, SkillMarks
from quickpaws.storage.store import Entry, Kind, Stored, StoreError

# Writes queue behind every call, so long operations are split into short calls.
ENTRIES_A_PAGE = 1000
EXPIRED_AT_ONCE = 50  # The most tables or classes that one call deletes.


class UnreachableError(StoreError):
    """The database is away, so the calls waiting behind this one would fail too."""


class Append(NamedTuple):
    code: str
    epoch: int
    setup: bytes | None
    log: tuple[Entry, ...]
    expires: float
    changes: tuple[Change, ...]


class Page(NamedTuple):
    """A room with one stretch of its log."""

    stored: Stored
    earlier: Any  # The back end's own bookmark for the stretch before it, or None.


class Dumped(NamedTuple):
    """All that is stored under one code."""

    code: str
    parent: str | None
    expires: float
    stored: Stored
    marks: list[SkillMarks]


class DumpedDeck(NamedTuple):
    deck: str
    expires: float
    files: dict[str, bytes]
    kept_by: list[str]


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

    def to_store_error(self, error: Exception) -> StoreError:
        """Put an error from any of these calls into one line for the person hosting."""

    def read(self, code: str, until: Any) -> Page | None:
        """Return the newest page, or the one that an `earlier` names."""

    def purge_step(self) -> bool:
        """Delete a few log and mark rows of deleted rooms. Return whether to call again."""

    def vacuum_due(self, stopping: bool) -> bool:
        """Return whether `vacuum` should run. `stopping` overrides the delay between runs."""

    def vacuum(self, interrupted: Callable[[], bool]) -> None:
        """Rewrite the database without its deleted rows, aborting once `interrupted()` is true."""

    def expire_deck(self, now: float) -> bool:
        """Delete one deck, or return False if none is due."""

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

    def note(self, name: str) -> float | None: ...

    def set_note(self, name: str, value: float | None) -> None: ...

    def count(self) -> int: ...

    def close(self) -> None: ...
