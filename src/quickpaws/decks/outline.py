"""Outlines of decks, and each game as it is played with a table's deck."""

from collections.abc import Mapping
from functools import cache

from msgspec import UNSET, UnsetType

from quickpaws.decks.built_in import BUILT_IN
from quickpaws.decks.deck import Deck
from quickpaws.games import game_named
from quickpaws.games.appearance import Appearance, Outline
from quickpaws.games.game import AnyGame

# How many times longer than an animal a built-in deck's tile takes to work out. The default is 1.
EFFORTS: Mapping[str, float] = {
    "counting": 1.25,
    "materials": 1.25,
    "number-bonds": 1.75,
    "place-value": 1.75,
    "fractions": 1.75,
    "word-classes": 1.75,
    "sums": 2,
    "times-tables": 2,
    "clocks": 2,
}
READING_EFFORT = 1.5  # The effort of a teacher's deck in which most tiles are only words.


def outline_of(deck: Deck) -> Outline:
    """Return the outline of a teacher's deck."""
    words = sum(not (tile.emoji or tile.picture) for tile in deck.tiles)
    return _outline(deck, READING_EFFORT if 2 * words > len(deck.tiles) else 1)


def outline_for(name: str, stored: Outline | UnsetType = UNSET) -> Outline:
    """Return the outline of the deck `name`, given the one that a room has stored for it.

    Releases up to 0.2.0 stored no outlines, and all their decks have three dice.
    """
    if name in BUILT_IN:
        return _built_in(name)
    return Outline() if stored is UNSET else stored


def game_with(name: str, appearance: Appearance) -> AnyGame:
    """Return the game called `name`, as it is played with the deck of `appearance`."""
    game = game_named(name)
    return game.with_deck(game, outline_for(appearance.deck, appearance.outline))


@cache
def _built_in(name: str) -> Outline:
    return _outline(BUILT_IN[name], EFFORTS.get(name, 1))


def _outline(deck: Deck, effort: float) -> Outline:
    repeats = (pair for pair in deck.first_places().items() if pair[0] != pair[1])
    return Outline(len(deck.dice), tuple(repeats), effort)
