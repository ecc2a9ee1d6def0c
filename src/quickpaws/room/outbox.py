"""A room's pending writes, and the messages and effects that wait for those writes."""

from dataclasses import dataclass, field

from quickpaws.room.connection import Connection
from quickpaws.room.effects import Effect
from quickpaws.room.messages import Message, Ping
from quickpaws.storage import Entry
from quickpaws.storage.changes import Change


@dataclass(slots=True)
class Outbox:
    log: list[Entry] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)  # Changes to a class's stored marks.
    effects: list[Effect] = field(default_factory=list)
    store_setup: bool = False
    show_setup: bool = False
    show_play: bool = False
    notes: list[tuple[Connection | None, Message]] = field(default_factory=list)
    # Pings are timestamped after the write, so that the write's duration is not measured as lag.
    to_ping: list[Connection] = field(default_factory=list)
    pings: dict[Connection, Ping] = field(default_factory=dict)

    @property
    def empty(self) -> bool:
        shows = self.show_setup or self.show_play
        stores = self.log or self.changes or self.store_setup
        return not (shows or stores or self.notes or self.to_ping or self.effects)

    def setup_changed(self) -> None:
        self.store_setup = self.show_setup = True

    def send(self, connection: Connection, message: Message) -> None:
        self.notes.append((connection, message))

    def broadcast(self, message: Message) -> None:
        self.notes.append((None, message))
