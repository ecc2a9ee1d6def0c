"""Decks, which give other words and pictures to Specific's 27 tiles. This package is private.

A deck changes only what is shown, so the rules do not depend on it.
"""

from quickpaws.decks.built_in import BUILT_IN
from quickpaws.decks.deck import PLACES, Deck, DeckError, Die, Label, read_deck

__all__ = ["BUILT_IN", "PLACES", "Deck", "DeckError", "Die", "Label", "read_deck"]
