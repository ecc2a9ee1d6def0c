"""Decks: alternative words and pictures for the 27 tiles of the game Specific.

A deck changes only what is shown, so the rules do not depend on it. This package is private.
"""

from quickpaws.decks.built_in import BUILT_IN
from quickpaws.decks.deck import PLACES, Deck, DeckError, Die, Label, read_deck

__all__ = ["BUILT_IN", "PLACES", "Deck", "DeckError", "Die", "Label", "read_deck"]
