"""Assemble a card's SVG from cached fragments."""

from hashlib import blake2b
from typing import NamedTuple

from quickpaws.games.appearance import Camouflage

from .deck import design, hiding_places
from .decoys import DECOYS
from .hats import HATS
from .lookalikes import PEEKING, PRINTS
from .mouse import HEAD_RADIUS
from .pen import INK
from .places import OUTLINE, SCALE
from .poses import POSES
from .props import PROPS
from .scenes import SCENES

THINGS: frozenset[str] = frozenset(
    {*SCENES, *POSES, *HATS, *PROPS, *DECOYS, *PEEKING, *PRINTS, "shadow", "mouse"}
)

_SIDE = 200
_OPEN = (
    f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {_SIDE} {_SIDE}'"
    " stroke-linecap='round' stroke-linejoin='round'>"
)
_OPEN_PLACES = f"<g stroke='{INK}' stroke-width='{OUTLINE}'>"
_RADIUS = HEAD_RADIUS * SCALE / _SIDE


class DrawnCard(NamedTuple):
    """A finished card picture.

    `things` describes the picture in words: the scene, the elephant's pose, hat and prop, and then
    the object in each place where a mouse could hide.

    `spot` is the circle round the mouse's head, or None if the card has no mouse. It holds x, y and
    radius, as fractions of the card's size.
    """

    svg: str
    things: tuple[str, ...]
    spot: tuple[float, float, float] | None


def card(number: int, *, mouse: bool, camouflage: Camouflage, salt: int) -> DrawnCard:
    """Return the card with this number, from 1 to 100.

    `salt` is a secret per-game seed that selects the decoys and the mouse's hiding place.

    >>> card(1, mouse=False, camouflage="easy", salt=7).things[:2]
    ('meadow', 'standing')
    """
    drawn, places = design(number), hiding_places(number, camouflage)
    # The mouse's hiding place and the decoy objects are chosen from different bytes of the hash, so
    # a player cannot work out the hiding place from the decoys.
    digest = blake2b(b"%d %x" % (number, salt)).digest()
    hideout = int.from_bytes(digest[:4]) % len(places)
    shift, orientations, variants = digest[4], digest[8:24], digest[24:40]

    back: list[str] = []
    front: list[str] = []
    words = list(drawn.things)
    spot, spare = None, ""
    for index, (frames, openings, things, behind) in enumerate(places):
        fillings, orientation = things[shift % len(things)], orientations[index] % len(frames)
        word, drawing, hiding, head = fillings[variants[index] % len(fillings)]
        if index == hideout:
            spare = hiding
            if mouse:
                x, y = frames[orientation].point(*head)
                word, drawing, spare = "mouse", hiding, drawing
                spot = (round(x / _SIDE, 3), round(y / _SIDE, 3), _RADIUS)
        (back if behind else front).extend((openings[orientation], drawing, "</g>"))
        words.append(word)
    layers = (drawn.scenery, _OPEN_PLACES, *back, "</g>", drawn.elephant, _OPEN_PLACES, *front)
    # One hiding place has two drawings, a mouse and a decoy object. The drawing that is not shown
    # goes in <defs>, which is never rendered. This way, neither the SVG's length nor its shapes
    # reveal whether the card has a mouse.
    return DrawnCard(f"{_OPEN}<defs>{spare}</defs>{''.join(layers)}</g></svg>", tuple(words), spot)


def place_centres(number: int, camouflage: Camouflage) -> tuple[tuple[float, float], ...]:
    """Return the centre of each hiding place, in the order in which `DrawnCard.things` ends.

    The coordinates are fractions of the card's size.
    """
    frames = (place.frames[0] for place in hiding_places(number, camouflage))
    return tuple((frame.x / _SIDE, frame.y / _SIDE) for frame in frames)
