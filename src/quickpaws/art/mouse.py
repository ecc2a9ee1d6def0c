"""The mouse, drawn in a decoy's box."""

from typing import Literal

from .decoys import Decoy
from .pen import PINK, WHITE, at, cord, disc, dots, group, line, shape

Camouflage = Literal["easy", "medium", "hard"]

_GREY = "#c6c2ca"
_TAIL = "M16 17C36 17 28 1 25-7s0-13 4-13"
_DISGUISED_TAIL = "M0 4C10 24 30 22 27 2S22-16 27-19"
_EAR_TINT = "#e689"
# A mouse with no disguise needs a reason to be in the air.
_BUBBLE = "<circle r='34' fill='#fff5' stroke='#fffc' stroke-width='2'/>"
_BODY = shape("M-12 20C-16-10 22-12 22 11q0 9-9 9z")
_FEET = "M-9 21h5M8 21h6"


def _side_head(ears: str, nose: str | None) -> str:
    return (
        disc(-18, -9, 9)
        + shape("M-28 10C-22-2-16-5-9-4C4-2 4 17-9 18Q-21 18-28 10z")
        + disc(-1, -9, 10.5)
        + dots(ears, 11, (-1, -9), (-19, -11))
        + dots(None, 6, (-14, 6))
        + dots(WHITE, 2, (-15, 5))
        + dots(nose, 6, (-28, 10))
        + line("M-21 14l-5 7M-18 14v8", None, 1.4)
    )


def _front_head(ears: str, nose: str | None) -> str:
    return (
        disc(-21, -12, 9.5)
        + disc(3, -14, 9.5)
        + dots(ears, 10, (-21, -12), (3, -14))
        + shape("M-9 17C-34 4-20-10-9-10S15 3-9 17z")
        + dots(None, 5.5, (-14, 2), (-3, 1))
        + dots(WHITE, 2, (-15, 1), (-4, 0))
        + dots(nose, 6, (-9, 14))
        + line("M-16 11l-12 1M-15 14l-10 5M-2 10l11 0M-3 13l10 5", None, 1.4)
    )


HEADS = (_side_head, _front_head)


def draw_mouse(decoy: Decoy, colour: str, camouflage: Camouflage, head: int, *, aloft: bool) -> str:
    """Draw the mouse that stands in for a decoy of this colour.

    The head goes on last and the tail is outlined, so no disguise or dark sky can hide them.
    """
    if camouflage == "hard":
        return group(
            cord(_DISGUISED_TAIL, colour, 2, 5.6),
            group(decoy.body, transform=at(-1, 1, 0, 0.88)),
            group(HEADS[head](_EAR_TINT, None), transform=at(-7, 7, 0, 0.73), width=3.5),
            fill=colour,
        )
    if camouflage == "easy":
        colour, trim, ears, nose = _GREY, PINK, PINK, "#e68"
    else:
        trim, ears, nose = colour, _EAR_TINT, None
    return group(
        _BUBBLE if aloft else "",
        cord(_TAIL, trim, 2.4, 6.4),
        _BODY,
        cord(_FEET, trim, 2.5, 7),
        HEADS[head](ears, nose),
        transform=at(0, 2, 0, 0.9),
        fill=colour,
    )
