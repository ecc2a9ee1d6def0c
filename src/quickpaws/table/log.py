"""The entries of a table's log, and the games that they hold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from quickpaws.games.game import Action
from quickpaws.record import Header, encode_line
from quickpaws.room.people import PlayerId
from quickpaws.storage import Entry

END = Entry("end", b"{}")


class Attempt(Struct, frozen=True):
    """A pupil's own move or claim, whether or not it counted in the game."""

    player: PlayerId
    step: int  # So many actions into the game stood the position that it answers.
    action: Raw
    ms: int | None = None  # How long a move took. A claim holds its own time.


class LoggedGame(NamedTuple):
    header: bytes
    actions: list[bytes]
    attempts: list[bytes]
    finished: bool

    def record(self) -> bytes:
        return b"\n".join([self.header, *self.actions, b""])


def header_entry(header: Header) -> Entry:
    return Entry("header", encode_line(header))


def action_entry(action: Action) -> Entry:
    return Entry("action", encode_line(action))


def attempt_entry(player: PlayerId, step: int, action: Action, ms: int | None = None) -> Entry:
    attempt = Attempt(player, step, Raw(encode_line(action)), ms)
    return Entry("attempt", msgspec.json.encode(attempt))


def games_newest_first(log: Sequence[Entry]) -> Iterator[LoggedGame]:
    end = len(log)
    for start in reversed(range(len(log))):
        if log[start].kind == "header":
            entries, end = log[start + 1 : end], start
            yield LoggedGame(
                log[start].body,
                [entry.body for entry in entries if entry.kind == "action"],
                [entry.body for entry in entries if entry.kind == "attempt"],
                any(entry.kind == END.kind for entry in entries),
            )
