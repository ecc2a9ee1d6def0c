"""Put a card together from cached fragments."""

from hashlib import blake2b
from typing import NamedTuple

from .deck import design
from .decoys import DECOYS
from .hats import HATS
from .mouse import Camouflage
from .pen import INK
from .places import OUTLINE, decoy_variants, mouse_variants
from .poses import POSES
from .props import PROPS
from .scenes import SCENES

THINGS: frozenset[str] = frozenset({*SCENES, *POSES, *HATS, *PROPS, *DECOYS, "mouse"})

_OPEN = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 200'"
    " stroke-linecap='round' stroke-linejoin='round'>"
)
_OPEN_PLACES = f"<g stroke='{INK}' stroke-width='{OUTLINE}'>"


class Card(NamedTuple):
    """A card's picture, and the same in words: scene, pose, hat, prop, then each hiding place.

    `spot` is the circle round a mouse's head, in fractions of the card's width, height and width.
    """

    svg: str
    things: tuple[str, ...]
    spot: tuple[float, float, float] | None


def card(number: int, *, mouse: bool, camouflage: Camouflage, salt: int) -> Card:
    """Return the card with this number, from 1 to 100.

    `salt` is a game's secret. It picks the decoys, and the place that a mouse would take.

    >>> card(1, mouse=False, camouflage="easy", salt=7).things[:2]
    ('meadow', 'standing')
    """
    drawing, fixed, places = design(number)
    # Each choice has bytes of its own, so the decoys on show say nothing about the hideout.
    luck = blake2b(b"%d %x" % (number, salt)).digest()
    hideout = int.from_bytes(luck[:4]) % len(places) if mouse else None
    shift, lies, colours = luck[4], luck[8:24], luck[24:40]

    parts = [_OPEN, drawing, _OPEN_PLACES]
    things = list(fixed)
    spot = None
    for index, (transforms, decoys, _) in enumerate(places):
        key = decoys[shift % len(decoys)]
        if index == hideout:
            key, variants = "mouse", mouse_variants(key, camouflage)
            x, y = places[index].centre
            spot = (x / 200, y / 200, 0.09)
        else:
            variants = decoy_variants(key)
        transform = transforms[lies[index] % len(transforms)]
        parts.append(f"<g transform='{transform}'>{variants[colours[index] % len(variants)]}</g>")
        things.append(key)
    parts.append("</g></svg>")
    return Card("".join(parts), tuple(things), spot)
