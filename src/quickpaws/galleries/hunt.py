"""The cards of Find the mouse, on screen or on paper. Every card hides a mouse."""

import secrets
from random import Random
from typing import get_args

from msgspec import Struct

from quickpaws import art
from quickpaws.games.appearance import Camouflage

_CARDS_A_SHEET = 6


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
    return {level: _draw(number, level, secrets.randbits(64)) for level in get_args(Camouflage)}


def printed_cards(sheet: int, camouflage: Camouflage) -> list[HuntCard]:
    """Draw the cards of a printed sheet, each with another pose.

    The sheet's number decides them, so that its key can be printed later or on another device. A
    game's salt is random, so these few fixed ones reveal nothing about it.
    """
    # Python promises the same sequence in every version only for `random()`.
    draw = Random(f"{sheet} {camouflage}").random
    by_pose: dict[str, HuntCard] = {}
    for number in sorted(range(1, 101), key=lambda _: draw()):
        card = _draw(number, camouflage, salt=int(draw() * 2**53))
        by_pose.setdefault(card.things[1], card)
        if len(by_pose) == _CARDS_A_SHEET:
            break
    return list(by_pose.values())


def _draw(number: int, camouflage: Camouflage, salt: int) -> HuntCard:
    drawn = art.card(number, mouse=True, camouflage=camouflage, salt=salt)
    return HuntCard(number, *drawn, art.place_centres(number, camouflage))
