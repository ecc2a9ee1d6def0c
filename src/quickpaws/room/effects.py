"""Effects: requests for I/O. A room does no I/O itself, so its `Platform` carries them out."""

from msgspec import Struct

from quickpaws.room.connection import Connection


class Effect(Struct, frozen=True):
    """A request for I/O. The driver passes it to the platform once the room's state is stored."""


class LoadDeck(Effect, frozen=True):
    """Look up a stored deck, then call `Room.deck_loaded` with its outline, or None.

    If the deck is found, it is kept from expiring for as long as this room exists.
    """

    deck: str
    connection: Connection  # The connection whose request named the deck.
