"""What a room has yet to store, and what it may say only once that is stored."""

from dataclasses import dataclass, field

from quickpaws.storage import Entry
from quickpaws.table.link import Link
from quickpaws.table.messages import Message


@dataclass(slots=True)
class Outbox:
    log: list[Entry] = field(default_factory=list)
    notes: list[tuple[Link | None, Message]] = field(default_factory=list)  # None: to everyone.
    store_setup: bool = False
    show_setup: bool = False
    show_play: bool = False

    @property
    def empty(self) -> bool:
        return not (self.log or self.notes or self.store_setup or self.show_setup or self.show_play)

    def setup_changed(self) -> None:
        self.store_setup = self.show_setup = True

    def tell(self, link: Link | None, message: Message) -> None:
        self.notes.append((link, message))
