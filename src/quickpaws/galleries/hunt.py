"""The cards of Find the mouse, an activity in which every card hides a mouse."""

import secrets
from typing import get_args

from msgspec import Struct

from quickpaws import art
from quickpaws.games.appearance import Camouflage


class HuntCard(Struct, frozen=True):
    """A card picture with its answer. The fields that `Picture` also has mean the same here."""

    card: int
    svg: str
    things: tuple[str, ...]
    spot: tuple[float, float, float] | None
    # The centres of the objects that end `things`, as fractions of the card's size.
    places: tuple[tuple[float, float], ...]


def hunt_cards(number: int) -> dict[Camouflage, HuntCard]:
    """Draw a card at every camouflage, so that a page can fetch it before it knows which it needs.

    The salts are new and the caller cannot choose them, so the cards reveal nothing about a game.
    """
    cards: dict[Camouflage, HuntCard] = {}
    for level in get_args(Camouflage):
        drawn = art.card(number, mouse=True, camouflage=level, salt=secrets.randbits(64))
        cards[level] = HuntCard(number, *drawn, art.place_centres(number, level))
    return cards
