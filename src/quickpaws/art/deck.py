"""What each number looks like, in every game."""

from functools import cache
from typing import NamedTuple

from .elephant import EYES, SKINS, Look
from .hats import HATS
from .pen import INK, group, line
from .places import Place, places
from .poses import POSES, Pose
from .props import PROPS
from .scenes import SCENES

NUMBERS = range(1, 101)


class Design(NamedTuple):
    """The part of a card that depends on its number alone."""

    drawing: str
    things: tuple[str, ...]
    places: tuple[Place, ...]


@cache
def design(number: int) -> Design:
    """Return a number's scene and elephant.

    Every pose meets every scene once. The other lists have prime lengths and are stepped through
    at different rates, so no two cards with the same pose or scene share a colour, hat or prop.
    """
    if number not in NUMBERS:
        raise ValueError(f"cards are numbered from 1 to 100, not {number}")
    tens, units = divmod(number - 1, 10)
    row, column = (units + 3 * tens) % 10, (3 * units + 2 * tens) % 10
    pose, scene = list(POSES)[row], list(SCENES)[column]
    hat = list(HATS)[(5 * row + column) % len(HATS)]
    prop = list(PROPS)[(row + 4 * column) % len(PROPS)]
    skin = SKINS[(3 * row + 2 * column) % len(SKINS)]
    look = Look(skin, EYES[(row + column) % len(EYES)], HATS[hat], PROPS[prop])
    drawing = (
        SCENES[scene].drawing
        + _shadows(POSES[pose])
        + group(*POSES[pose].draw(look), fill=skin.main, stroke=INK, width=2.5)
    )
    return Design(drawing, (scene, pose, hat, prop), places(POSES[pose], SCENES[scene]))


def _shadows(pose: Pose) -> str:
    small = "".join(f"M{x - 12} {y + 11}h24" for x, y in pose.ground)
    left, right = pose.shadow
    return line(small, "#0002", 5) + line(f"M{left} 166H{right}", "#0002", 9)
