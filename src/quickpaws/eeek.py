"""The actions, events and view of Hide and Eeek!"""

from quickpaws.games.eeek.grid import neighbours, reachable
from quickpaws.games.eeek.model import (
    FACE_DOWN,
    Banked,
    Caught,
    Deal,
    Dice,
    FalseGrab,
    Flip,
    Flipped,
    Grab,
    Matched,
    Missed,
    Move,
    Moved,
    Refilled,
    Roll,
    Rolled,
    Stop,
    matches,
)
from quickpaws.games.eeek.view import Pile, View

__all__ = [
    "FACE_DOWN",
    "Banked",
    "Caught",
    "Deal",
    "Dice",
    "FalseGrab",
    "Flip",
    "Flipped",
    "Grab",
    "Matched",
    "Missed",
    "Move",
    "Moved",
    "Pile",
    "Refilled",
    "Roll",
    "Rolled",
    "Stop",
    "View",
    "matches",
    "neighbours",
    "reachable",
]
