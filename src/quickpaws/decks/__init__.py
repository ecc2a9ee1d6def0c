"""Decks: other words and pictures for Specific's 27 tiles. The rules never see one. Private."""

from quickpaws.decks.built_in import BUILT_IN
from quickpaws.decks.deck import PLACES, Deck, DeckError, Die, Label, read_deck

__all__ = ["BUILT_IN", "PLACES", "Deck", "DeckError", "Die", "Label", "read_deck"]
