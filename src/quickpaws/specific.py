"""The actions, events and view of Specific."""

from quickpaws.games.specific.animals import ANIMALS, QUESTION, Traits
from quickpaws.games.specific.model import (
    Choose,
    Chose,
    Deal,
    Dice,
    GaveBack,
    GiveBack,
    Roll,
    Rolled,
    RoundClosed,
    Touch,
    Touched,
)
from quickpaws.games.specific.view import View

__all__ = [
    "ANIMALS",
    "QUESTION",
    "Choose",
    "Chose",
    "Deal",
    "Dice",
    "GaveBack",
    "GiveBack",
    "Roll",
    "Rolled",
    "RoundClosed",
    "Touch",
    "Touched",
    "Traits",
    "View",
]
