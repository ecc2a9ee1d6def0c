"""Hiding places: where they are on a card, and every way to fill one."""

from functools import cache
from typing import NamedTuple

from .decoys import DECOYS, IN_THE_AIR, ON_CLOTH
from .mouse import HEADS, Camouflage, draw_mouse
from .pen import at, group
from .poses import Pose
from .scenes import Scene

SCALE = 0.54
OUTLINE = 2.8


class Place(NamedTuple):
    """A hiding place: the ways a thing may lie there, and the decoys that belong there."""

    transforms: tuple[str, ...]
    decoys: tuple[str, ...]
    centre: tuple[int, int]


def places(pose: Pose, scene: Scene) -> tuple[Place, ...]:
    """Return a card's hiding places from the top down, as they are read out."""
    zones = (
        (pose.air, scene.air, 5),
        (pose.cloth, tuple(ON_CLOTH), 4),
        (pose.ground, scene.ground, 3),
    )
    return tuple(
        Place(
            tuple(
                at(x, y, turn, SCALE, flip=flip) for turn in (-tilt, tilt) for flip in (False, True)
            ),
            # Each list starts one further along, so that neighbours hold different things.
            decoys[index:] + decoys[:index],
            (x, y),
        )
        for points, decoys, tilt in zones
        for index, (x, y) in enumerate(points)
    )


@cache
def decoy_variants(key: str) -> tuple[str, ...]:
    """Return a decoy in each of its colours."""
    decoy = DECOYS[key]
    return tuple(
        group(decoy.trimmings, decoy.body, decoy.face, fill=colour) for colour in decoy.colours
    )


@cache
def mouse_variants(key: str, camouflage: Camouflage) -> tuple[str, ...]:
    """Return the mice that may stand in for a decoy, cycling through its colours in step."""
    decoy = DECOYS[key]
    return tuple(
        draw_mouse(decoy, colour, camouflage, head, aloft=key in IN_THE_AIR)
        for head in range(len(HEADS))
        for colour in decoy.colours
    )
