"""I/O that a room requests from its platform, since a room does none itself."""

from msgspec import Struct

from quickpaws.room.connection import Connection


class Effect(Struct, frozen=True):
    """A request for I/O. The driver passes it to the platform once the room's state is stored."""


class LoadDeck(Effect, frozen=True):
    """Look up a stored deck and keep it for this room, then call `Room.deck_loaded`."""

    deck: str
    connection: Connection  # The connection whose request named the deck.
