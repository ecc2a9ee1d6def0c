"""Helpers that build the SVG elements used in every picture.

To keep the SVG small, unspecified attributes are omitted and inherited from the enclosing group.
"""

from math import cos, radians, sin
from typing import NamedTuple

INK = "#3b2b2b"
WHITE = "#fff"
CREAM = "#fff4dc"
PINK = "#f9a8b8"
RED = "#ee5a52"
ORANGE = "#fa9b3d"
YELLOW = "#fd5"
GREEN = "#5b6"
TEAL = "#3bb"
BLUE = "#49e"
PURPLE = "#a7e"
BROWN = "#b74"


def _attribute(name: str, value: str | float | None) -> str:
    return f" {name}='{value}'" if value else ""


def _paint(fill: str | None, stroke: str | None, width: float | None) -> str:
    return (
        _attribute("fill", fill) + _attribute("stroke", stroke) + _attribute("stroke-width", width)
    )


def shape(path: str, fill: str | None = None, width: float | None = None) -> str:
    """Draw a filled, outlined path. An unclosed path has no outline between its two ends."""
    return f"<path d='{path}'{_paint(fill, None, width)}/>"


def tint(path: str, fill: str) -> str:
    """Draw a patch of colour with no outline."""
    return f"<path d='{path}'{_paint(fill, 'none', None)}/>"


def line(path: str, colour: str | None = None, width: float | None = None) -> str:
    """Draw a stroke with no fill."""
    return f"<path d='{path}'{_paint('none', colour, width)}/>"


def cord(path: str, colour: str, width: float, outlined: float) -> str:
    """Draw a coloured stroke with an outline, so that it is visible on any background."""
    return line(path, None, outlined) + line(path, colour, width)


def bands(path: str, colour: str, width: float, dashes: str) -> str:
    """Draw a row of stripes or tiles as one wide, dashed stroke."""
    paint = _paint("none", colour, width)
    return f"<path d='{path}'{paint} stroke-dasharray='{dashes}' stroke-linecap='butt'/>"


def dots(colour: str | None, size: float, *points: tuple[float, float]) -> str:
    """Draw a dot of diameter `size` at each point, as a very short line with round ends."""
    path = "".join(f"M{x} {y}h.1" for x, y in points).replace(" -", "-")
    return f"<path d='{path}'{_paint(None, colour, size)}/>"


def disc(x: float, y: float, radius: float, fill: str | None = None) -> str:
    """Draw a circle."""
    centre = _attribute("cx", x) + _attribute("cy", y)
    return f"<circle{centre} r='{radius}'{_attribute('fill', fill)}/>"


def oval(x: float, y: float, across: float, down: float, fill: str | None = None) -> str:
    """Draw an ellipse from its centre and radii."""
    centre = _attribute("cx", x) + _attribute("cy", y)
    return f"<ellipse{centre} rx='{across}' ry='{down}'{_attribute('fill', fill)}/>"


def at(x: float, y: float, turn: float = 0, scale: float = 1, *, flip: bool = False) -> str:
    """Return an SVG `transform` attribute value that places a drawing's origin at x, y.

    The drawing is also rotated clockwise by `turn` degrees and resized by the factor `scale`. If
    `flip` is True, it is mirrored left to right before it is rotated.
    """
    transform = f"translate({x} {y})"
    if turn:
        transform += f"rotate({turn})"
    if flip:
        transform += f"scale({-scale} {scale})"
    elif scale != 1:
        transform += f"scale({scale})"
    return transform.replace("(0.", "(.").replace("-0.", "-.").replace(" 0.", " .")


class Frame(NamedTuple):
    """An SVG transform: a position, a rotation in degrees (`turn`), a scale and a mirror flag.

    Keeping these as numbers lets `point` compute where a point of the drawing ends up.
    """

    x: int
    y: int
    turn: int = 0
    scale: float = 1
    flip: bool = False

    def transform(self) -> str:
        """Return the value of the SVG `transform` attribute."""
        return at(self.x, self.y, self.turn, self.scale, flip=self.flip)

    def point(self, x: float, y: float) -> tuple[float, float]:
        """Return the coordinates to which this transform moves the point x, y."""
        x, y, angle = (-x if self.flip else x) * self.scale, y * self.scale, radians(self.turn)
        return self.x + x * cos(angle) - y * sin(angle), self.y + x * sin(angle) + y * cos(angle)


def group(
    *parts: str,
    transform: str | None = None,
    fill: str | None = None,
    stroke: str | None = None,
    width: float | None = None,
) -> str:
    """Wrap `parts`, ordered back to front, in an SVG group with these attributes."""
    attributes = _attribute("transform", transform) + _paint(fill, stroke, width)
    return f"<g{attributes}>{''.join(parts)}</g>"
