"""An elephant's colours, and the body parts that all poses share."""

from typing import NamedTuple

from .pen import CREAM, INK, WHITE, Frame, at, dots, group, line, oval, shape, tint


class Skin(NamedTuple):
    """An elephant's skin colours, and a contrasting colour for its clothing."""

    main: str
    shade: str
    blush: str
    cloth: str


class Features(NamedTuple):
    """The features that distinguish two elephants in the same pose."""

    skin: Skin
    eyes: str
    hat: str
    prop: str


class Trunk(NamedTuple):
    """The trunk of an elephant that faces left.

    `grip` is the SVG transform that places a held object (a prop) at the trunk's tip.
    """

    drawing: str
    grip: str


HAT_SEAT = Frame(1, -24, 6)  # The position and tilt of a hat, relative to the head.

SKINS = (
    Skin("#aebbd0", "#8897b3", "#fbc", "#e55"),
    Skin("#fbb3c8", "#e58bab", "#f8a", "#3aa"),
    Skin("#8fcdf5", "#64a8dc", "#fbc", "#f83"),
    Skin("#ffb380", "#e8905a", "#f88", "#48d"),
    Skin("#c5adf0", "#a085d6", "#fbd", "#4a6"),
    Skin("#9fe0c4", "#6fbf9f", "#fbb", "#e58"),
    Skin("#ffdf80", "#e8b950", "#fa8", "#86d"),
    Skin("#f3eee8", "#cfc6c4", "#fbc", "#38c"),
    Skin("#cfa98c", "#ad8468", "#fba", "#2a9"),
    Skin("#9aa8f2", "#7583d4", "#fbd", "#e64"),
    Skin("#ffaaa0", "#e8837c", "#fdc", "#57c"),
)

_PUPILS = line("M-12-5v2M12-5v2", None, 7) + dots(WHITE, 2.6, (-13, -6), (11, -6))
ASLEEP = line("M-17-4q5 6 10 0M7-4q5 6 10 0", None, 2.2)
EYES = (
    _PUPILS + line("M-16-13q3-3 6-2M16-13q-3-3-6-2", None, 1.5),
    line("M-16-2q4-8 9 0M7-2q5-8 9 0", None, 2.4),
    _PUPILS + line("M-14-6l-4-2M-13-8l-2-3M14-6l4-2M13-8l2-3", None, 1.4),
    line("M-12-5v2", None, 7) + dots(WHITE, 2.6, (-13, -6)) + line("M16-7l-8 4 8 2", None, 2.2),
    _PUPILS + line("M-3-5a9 9 0 1 0 0 1q3-3 6 0a9 9 0 1 0 0-1", INK, 1.6),
)

RAISED = Trunk(
    shape("M-15 5C-24 15-42 14-43-10Q-49-15-55-11C-59 22-24 35-1 16")
    + line("M-23 11l1 5M-30 11l-1 5M-37 8l-3 4", None, 1.4),
    at(-49, -12, -4),
)
REACHING = Trunk(
    shape("M-15 5C-26 17-40 19-47 5Q-55 3-58 10C-49 36-18 32-1 16")
    + line("M-22 11l2 5M-29 14v5M-37 14l-2 4", None, 1.4),
    at(-52, 7, -16),
)
RESTING = Trunk(
    shape("M-17 5C-21 18-28 28-44 21Q-50 25-47 32C-24 41-6 31-1 16")
    + line("M-20 13l5 2M-24 19l4 3M-31 23l2 4", None, 1.4),
    at(-46, 24, -14),
)


def turned_head(features: Features, trunk: Trunk, transform: str) -> str:
    """Draw a head that looks left, holding the prop in its trunk."""
    skin = features.skin
    return group(
        shape("M-10-22C-24-36-42-24-38-6q2 9 12 12z", skin.shade),
        shape("M14-18C28-38 58-30 57-4C56 16 46 32 33 29Q22 26 18 14z"),
        tint("M22-12C33-28 51-21 50-4C49 10 42 23 34 21Q26 18 22 8z", skin.blush),
        oval(0, 0, 29, 27),
        dots(skin.blush, 10, (17, 7)),
        shape("M-2 15q8 2 13-3C11 24-2 25-2 15", "#d56", 1.8),
        group(features.eyes, transform=at(-4, 0)),
        group(features.hat, transform=HAT_SEAT.transform(), width=2.2),
        group(features.prop, transform=trunk.grip, width=1.9),
        trunk.drawing,
        transform=transform,
    )


def front_head(features: Features, transform: str) -> str:
    """Draw a head that looks straight out of the card."""
    skin = features.skin
    return group(
        shape("M14-18C28-38 58-30 57-4S36 40 18 14H-18C-36 40-56 22-57-4S-28-38-14-18z"),
        tint("M22-12C33-28 51-21 50-4S36 30 22 10H-22C-36 30-49 13-50-4S-33-28-22-12z", skin.blush),
        oval(0, 0, 29, 27),
        dots(skin.blush, 9, (-20, 7), (20, 7)),
        shape("M-15 13q6 3 13 2v8q-11 1-13-10z", "#d56", 1.8),
        shape("M-7 5C-8 26 0 41 16 38Q24 36 27 29Q25 23 19 24C12 32 8 22 8 5"),
        line("M-2 8q3-2 5 0M-2 14q3-2 6-1M0 20q2-2 5-1", None, 1.4),
        features.eyes,
        group(features.hat, transform=HAT_SEAT.transform(), width=2.2),
        transform=transform,
    )


def limb(x: int, y: int, turn: int, length: int, half: int = 10) -> str:
    """Draw a foreground leg that hangs from x, y, with no outline where it joins the body."""
    return group(
        shape(f"M-{half} 0V{length - 6}q0 6 6 6H{half - 6}q6 0 6-6V0"),
        shape(f"M-6 {length - 1}c0-6 6-6 6 0c0-6 6-6 6 0z", CREAM, 1.3),
        transform=at(x, y, turn),
    )


def arm(x: int, y: int, turn: int, length: int) -> str:
    """Draw a rounded arm that hangs from x, y."""
    return group(
        shape(f"M-9 0L-8 {length - 8}c0 11 16 11 16 0L9 0"),
        dots(CREAM, 3.4, (-4, length - 6), (0, length - 4), (4, length - 6)),
        transform=at(x, y, turn),
    )


def tail(x: int, y: int, turn: int, skin: Skin, *, flip: bool = False) -> str:
    """Draw a tufted tail that curves down and to the right from x, y."""
    return group(
        line("M0 0q9 3 9 15"),
        shape("M9 13q-8 7 0 13q8-6 0-13z", skin.shade, 2),
        transform=at(x, y, turn, flip=flip),
    )
