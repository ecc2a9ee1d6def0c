"""The English words of the built-in decks for science and language."""

from quickpaws.decks.built_in.english import deck_of
from quickpaws.decks.deck import PLACES, Deck


def animals() -> Deck:
    dice = {
        "Legs": ("0 to 2 legs", "4 legs", "6 or more legs"),
        "Home": ("water", "sky", "land"),
        "Food": ("only plants", "only meat", "plants and meat"),
    }
    return deck_of("Animals", dice, (place.replace("-", " ") for place in PLACES))
