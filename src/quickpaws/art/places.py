"""Build a card's hiding places, each with the drawings that can fill it."""

from collections.abc import Iterator
from typing import NamedTuple

from quickpaws.games.appearance import Camouflage

from .elephant import HAT_SEAT, Skin
from .fillings import SHADOW, Filling, as_a_print, at_a_decoy, at_an_edge
from .hideouts import HAT_EDGES, HIDEOUTS, Edge, Point
from .lookalikes import PRINTS
from .pen import WHITE, Frame
from .poses import POSES
from .scenes import SCENES

SCALE = 0.5
OUTLINE = 2.8
_CLEARANCE = 9  # The distance from an outline to the centre of a mouse's head that peeks over it.
_FLOATING = ("bubbles", "balloons", "string")


class Place(NamedTuple):
    """A place on a card where a mouse can hide.

    `frames` holds the place's SVG transform, in normal and mirrored form. `things` holds the
    drawings that can appear there.
    """

    frames: tuple[Frame, ...]
    openings: tuple[str, ...]  # The opening `<g>` tag for each of `frames`.
    things: tuple[tuple[Filling, ...], ...]
    behind: bool  # True if this place is drawn behind the elephant.


def places(pose: str, scene: str, hat: str, skin: Skin, level: Camouflage) -> tuple[Place, ...]:
    """Return a card's hiding places from top to bottom, the order used for screen readers."""
    found = [*_on_the_elephant(pose, scene, hat, skin, level), *_around_it(pose, scene, level)]
    return tuple(sorted(found, key=lambda place: place.frames[0].y))


def _on_the_elephant(
    pose: str, scene: str, hat: str, skin: Skin, level: Camouflage
) -> Iterator[Place]:
    hideouts, lookalikes = HIDEOUTS[pose], SCENES[scene].lookalikes
    for index, edge in enumerate((_hat_edge(pose, hat), *hideouts.edges)):
        if level == "hard" and edge.mark:
            yield _print(edge.mark, WHITE, index)
        else:
            colour = {"skin": skin.main, "cloth": skin.cloth}.get(edge.paint, edge.paint)
            middle = Frame(edge.x, edge.y, edge.turn).point(0, -_CLEARANCE)
            things = [at_an_edge(key, colour, level) for key in lookalikes]
            yield _place(middle, edge.turn, things, index, behind=True)
    for x, y in hideouts.pockets:
        if level == "hard":
            yield _print((x, y - 6), WHITE, 0)
        else:
            yield _place((x, y), 0, [at_a_decoy("pocket", lookalikes, level)], 0)
    for point in hideouts.foam:
        yield _place(point, 0, [at_a_decoy("foam", ("bubbles",), level)], 0)


def _around_it(pose: str, scene: str, level: Camouflage) -> Iterator[Place]:
    hideouts, setting = HIDEOUTS[pose], SCENES[scene]
    for index, point in enumerate(hideouts.air):
        yield _place(point, 0, [at_a_decoy(key, _FLOATING, level) for key in setting.air], index)
    for index, point in enumerate(hideouts.ground):
        if level == "hard" and index == 1:
            yield _print(point, SHADOW, index)
        else:
            things = [at_a_decoy(key, setting.lookalikes, level) for key in setting.ground]
            yield _place(point, 0, things, index)


def _hat_edge(pose: str, hat: str) -> Edge:
    edge, head = HAT_EDGES[hat], POSES[pose].head
    x, y = head.point(*HAT_SEAT.point(edge.x, edge.y))
    turn = HAT_SEAT.turn + edge.turn
    return Edge(round(x), round(y), head.turn + (-turn if head.flip else turn), edge.paint)


def _print(point: Point, colour: str, index: int) -> Place:
    return _place(point, 0, [as_a_print(key, colour) for key in PRINTS], index)


def _place(
    middle: tuple[float, float],
    turn: int,
    things: list[tuple[Filling, ...]],
    index: int,
    *,
    behind: bool = False,
) -> Place:
    x, y = map(round, middle)
    frames = tuple(Frame(x, y, turn, SCALE, flip) for flip in (False, True))
    openings = tuple(f"<g transform='{frame.transform()}'>" for frame in frames)
    # Rotate the list by the place's index, so that neighbouring places show different objects.
    start = index % len(things)
    return Place(frames, openings, (*things[start:], *things[:start]), behind)
