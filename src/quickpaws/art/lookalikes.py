"""Drawings of objects that resemble a mouse at first glance, to distract the players.

Each has a pair of round shapes like ears, or a curl like a tail, and is the size of a mouse's head.
None has a face, so a closer look shows that it is not a mouse.
"""

from typing import NamedTuple

from .mouse import GREY
from .pen import CREAM, GREEN, ORANGE, PINK, RED, WHITE, YELLOW, disc, dots, line, oval, shape


class Lookalike(NamedTuple):
    """An SVG drawing that resembles a mouse, and the fill colours that it can be given."""

    colours: tuple[str, ...]
    drawing: str


_PAIR = disc(-11, -3, 9) + disc(10, -7, 10)
_STALKS = line("M-9 4L0 28 8 2", None, 2.2)

# Lookalikes that stick out from behind another object, which covers them below about y = 18.
PEEKING: dict[str, Lookalike] = {
    "sprig": Lookalike(
        ("#9c8", GREEN, "#bcb"),
        shape("M-2 10C-26 14-26-8-20-13C-6-14 2-4-2 10M1 6C-4-12 8-19 20-17C26-4 18 10 1 6")
        + line("M0 28V12L-13-3M0 12L12-7", None, 2),
    ),
    "bubbles": Lookalike(
        ("#def", "#fdf", "#dde"),
        disc(-9, 12, 11) + disc(11, -4, 9) + line("M-15 11q1-5 6-5M7-5q1-3 4-3", WHITE, 3),
    ),
    "string": Lookalike(
        (PINK, CREAM),
        line("M-4 28C-4 12 16 8 13-3S-8-6-1 3S-8 12-17-6", None, 2.4)
        + shape("M-17-6l-9-4 8-7zl9-3-1 10z", None, 2),
    ),
    "buttercups": Lookalike(
        (YELLOW, WHITE, PINK),
        _STALKS
        + shape(
            "M-15-7a5 5 0 1 1 9 0a5 5 0 1 1 0 9a5 5 0 1 1-9 0a5 5 0 1 1 0-9"
            "M7-12a5 5 0 1 1 9 0a5 5 0 1 1 0 9a5 5 0 1 1-9 0a5 5 0 1 1 0-9",
            None,
            2.2,
        )
        + dots(ORANGE, 6, (-10, -2), (11, -7)),
    ),
    "berries": Lookalike(
        (RED, "#aad", "#e9a"), _STALKS + _PAIR + line("M-16-4q1-4 5-4M5-8q1-4 5-4", WHITE, 2.5)
    ),
    "balloons": Lookalike(
        (PINK, GREY, "#9cf"),
        line("M-9 6L0 28 8 4", None, 1.4)
        + shape("M-9 6c-20-8-10-22-2-22S4-4-9 6l3 3h-5zM9 2C-6-8 4-22 12-21S26-4 9 2l2 4H6z"),
    ),
    "spoons": Lookalike(
        (GREY, "#dba"),
        line("M-9 4L-2 28M9 0L3 28", None, 4.5)
        + oval(-11, -3, 8, 10)
        + oval(10, -7, 8, 10)
        + dots("#e9a8", 9, (-11, -3), (10, -7)),
    ),
    "lollipops": Lookalike(
        (PINK, GREY, "#dba"),
        _STALKS + _PAIR + line("M-11-3c4 2-1 7-4 2s4-9 8-4M10-7c4 2-1 7-4 2s4-9 8-4", "#d68", 2),
    ),
}

CURL = line("M18 12C36 12 24-4 31-12", None, 2.2)

# Faint, flat lookalikes: a print on cloth, a mark on skin or a shadow on the ground. Each has a few
# dark specks, so that the dark eyes of a printed mouse do not stand out.
PRINTS: dict[str, tuple[str, str]] = {
    "clover-patch": (
        shape("M0 2C-30 8-22-24-3-8C-10-30 24-24 6-6C32-12 24 18 0 2") + line("M0 2q-4 8 2 16"),
        dots(None, 4, (1, -3), (2, 18)),
    ),
    "cherry-patch": (
        disc(-11, 8, 9) + disc(11, 6, 9) + line("M-9 0Q-6-12 4-18Q4-8 9-3"),
        dots(None, 4, (-14, 11), (4, -18)),
    ),
    "spot-patch": (
        disc(-12, -9, 8) + disc(11, -10, 10) + disc(4, 12, 6),
        dots(None, 4, (-9, 10), (17, 8), (-3, -19)),
    ),
    "heart-patch": (
        shape("M0 17C-38-6-14-30 0-10C14-30 38-6 0 17z"),
        dots(None, 4, (0, -3), (0, 4), (0, 11)),
    ),
    "button-patch": (
        disc(0, 0, 17) + disc(0, 0, 12),
        dots(None, 4, (-4, -4), (4, -4), (-4, 4), (4, 4)),
    ),
}
