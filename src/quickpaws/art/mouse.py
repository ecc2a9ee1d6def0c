"""Drawings of a mouse: whole, peeking out, or disguised as another object.

Each is drawn at twice its final size. The head is centred on 0, 0, except in the whole mouse.
"""

from .pen import PINK, at, cord, disc, dots, group, line, shape, tint

GREY = "#c6c2ca"
FURS = (GREY, "#d9b99b", "#b9aca6", "#eee6e0")
HEAD_RADIUS = 28
# The position of the head in the drawing of a whole mouse. The head is off centre to leave room for
# the body.
WHOLE_HEAD = (-11, -4)

_EARS = disc(-13, -11, 9.5) + disc(11, -12, 10.5)
_EYES = ((-8, 1), (4, 2))
_NOSE = (-7, 14)
_FACE = "M-7 16C-24 2-14-11 0-11C19-11 20 11-7 16z"
_WHISKERS = "M-12 11l-12-1m13 4l-10 4M0 11l15 1m-17 2l12 5"
_SHADE = "#0002"


def _ears(inside: str) -> str:
    return _EARS + dots(inside, 11, (-13, -11), (11, -12))


def _features(*, disguised: bool) -> str:
    if disguised:
        return dots(None, 4.4, *_EYES, _NOSE) + line(_WHISKERS, None, 1)
    return dots(None, 5.4, *_EYES) + dots("#e68", 6, _NOSE) + line(_WHISKERS, None, 1.3)


def whole() -> str:
    """Draw a whole grey mouse, crouching with its feet at y = 18."""
    return (
        cord("M22 13C40 10 26-6 33-14", PINK, 2.2, 6)
        + shape("M-16 17C-16-14 26-14 26 10q0 7-8 7z")
        + cord("M-12 18h5M12 18h6", PINK, 2.5, 6.5)
        + group(_ears(PINK), shape(_FACE), _features(disguised=False), transform=at(*WHOLE_HEAD))
    )


def peeking(*, disguised: bool) -> str:
    """Draw a mouse's head and shoulders. Another object must cover it below about y = 18."""
    ears = _ears(_SHADE if disguised else PINK)
    return shape("M-11 28C-15-4 17-4 13 28z") + ears + shape(_FACE) + _features(disguised=disguised)


def overlay(colour: str) -> str:
    """Draw only a mouse's ears and face, to place over an object so that it becomes a mouse."""
    return (
        _ears(_SHADE)
        + tint("M-7 17C-30 2-14-11 0-11C22-11 24 14-7 17z", colour)
        + line("M-6-10q4-2 8-1")
        + _features(disguised=True)
    )


def printed() -> tuple[str, str]:
    """Draw a mouse as a faint, flat pattern, like a print on cloth.

    Return two SVG fragments: the outline, which the caller makes translucent, and the eyes and
    nose, which stay opaque.
    """
    outline = _ears(_SHADE) + shape(_FACE) + line(_WHISKERS, None, 1.8)
    return outline, dots(None, 4.4, *_EYES, _NOSE)
