"""Encode the entries of a table's stored log, and split a log into games."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from quickpaws.bots import Level
from quickpaws.decks import BUILT_IN, Deck
from quickpaws.games.appearance import USUAL_DECK
from quickpaws.games.game import Action
from quickpaws.record import Header, decode_header, encode_line
from quickpaws.room.messages import encode
from quickpaws.room.people import Colour, Face, picture_name
from quickpaws.storage import Entry
from quickpaws.table.setup import Player, Sitting


class PlayerProfile(Struct, frozen=True):
    name: str
    face: Face
    colour: Colour
    level: Level | None


class Ending(Struct, frozen=True):
    """The display settings and players of a finished game, saved for its replay.

    Logs written by release 0.1.0 lack this data, so both fields keep their defaults.
    """

    sitting: Sitting | None = None
    players: tuple[PlayerProfile, ...] = ()  # The players, indexed by seat.


class LoggedGame(NamedTuple):
    header: bytes
    actions: list[bytes]
    end: bytes | None

    @property
    def finished(self) -> bool:
        return self.end is not None

    @property
    def deck_id(self) -> str:
        return decode_header(self.header).deck or USUAL_DECK

    def record(self, deck: Deck | None = None) -> bytes:
        """Return the game's record, with the whole `deck` in its header if the deck is custom."""
        header = self.header
        if deck and self.deck_id not in BUILT_IN:
            header = encode_line(replace(decode_header(header), deck=deck))
        return b"\n".join([header, *self.actions, b""])

    def ending(self) -> Ending:
        return msgspec.json.decode(self.end or b"{}", type=Ending)

    def without_names(self) -> "LoggedGame":
        """Return a class's finished game without the names that 0.1.0 and 0.2.0 logged."""
        header, ending = decode_header(self.header), self.ending()
        players = tuple(replace(player, name="") for player in ending.players)
        names = [record_name(player, in_class=True) for player in players]
        numbered = [f"Player {seat + 1}" for seat in range(len(header.players))]
        header = replace(header, players=tuple(names or numbered))
        end = encode(replace(ending, players=players))
        return self._replace(header=encode_line(header), end=end)


def record_name(player: Player | PlayerProfile, *, in_class: bool) -> str:
    """Return a player's name for a record's header.

    A log is never edited, so a pupil is logged by picture. Erasing the pupil then leaves no name.
    """
    if in_class and not player.level:
        return picture_name(player.face, player.colour)
    return player.name or (f"{player.level} bot" if player.level else player.face).capitalize()


def header_entry(header: Header) -> Entry:
    return Entry("header", encode_line(header))


def action_entry(action: Action) -> Entry:
    return Entry("action", encode_line(action))


def end_entry(sitting: Sitting, players: Iterable[Player], *, in_class: bool) -> Entry:
    profiles = tuple(
        PlayerProfile("" if in_class else p.name, p.face, p.colour, p.level) for p in players
    )
    return Entry("end", encode(Ending(sitting, profiles)))


def games_newest_first(log: Sequence[Entry]) -> Iterator[LoggedGame]:
    end = len(log)
    for start in reversed(range(len(log))):
        if log[start].kind == "header":
            entries, end = log[start + 1 : end], start
            yield LoggedGame(
                log[start].body,
                _bodies(entries, "action"),
                next(iter(_bodies(entries, "end")), None),
            )


def _bodies(entries: Iterable[Entry], kind: str) -> list[bytes]:
    return [entry.body for entry in entries if entry.kind == kind]
