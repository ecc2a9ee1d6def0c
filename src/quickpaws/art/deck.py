"""The fixed design (scene, pose, hat, prop and colours) of each card number."""

from functools import cache
from typing import NamedTuple

from quickpaws.games.appearance import Camouflage

from .elephant import EYES, SKINS, Features, Skin
from .hats import HATS
from .pen import INK, group, line
from .places import Place, places
from .poses import POSES
from .props import PROPS
from .scenes import SCENES

NUMBERS = range(1, 101)


class Design(NamedTuple):
    """The part of a card that depends on its number alone."""

    scenery: str
    elephant: str
    skin: Skin
    things: tuple[str, ...]


@cache
def design(number: int) -> Design:
    """Return the scene and elephant for a card number.

    Each combination of pose and scene occurs on exactly one card. No two cards with the same pose
    or scene share a colour, hat or prop. This holds because the lists of colours, hats and props
    have prime lengths, and are stepped through with different strides.
    """
    if number not in NUMBERS:
        raise ValueError(f"cards are numbered from 1 to 100, not {number}")
    tens, units = divmod(number - 1, 10)
    row, column = (units + 3 * tens) % 10, (3 * units + 2 * tens) % 10
    pose, scene = list(POSES)[row], list(SCENES)[column]
    hat = list(HATS)[(5 * row + column) % len(HATS)]
    prop = list(PROPS)[(row + 4 * column) % len(PROPS)]
    skin = SKINS[(3 * row + 2 * column) % len(SKINS)]
    features = Features(skin, EYES[(row + column) % len(EYES)], HATS[hat], PROPS[prop])
    draw, head, (left, right) = POSES[pose]
    scenery = SCENES[scene].drawing + line(f"M{left} 166H{right}", "#0002", 9)
    elephant = group(*draw(features, head.transform()), fill=skin.main, stroke=INK, width=2.5)
    return Design(scenery, elephant, skin, (scene, pose, hat, prop))


@cache
def hiding_places(number: int, camouflage: Camouflage) -> tuple[Place, ...]:
    """Return the places where a mouse can hide on the card with this number."""
    drawn = design(number)
    scene, pose, hat, _ = drawn.things
    return places(pose, scene, hat, drawn.skin, camouflage)
