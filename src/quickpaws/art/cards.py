"""Put a card together."""

from typing import Literal, NamedTuple

Camouflage = Literal["easy", "medium", "hard"]
THINGS: frozenset[str] = frozenset({"meadow", "standing", "stone", "mouse"})

_STONE = "<path d='M-13 8q0-18 14-16t12 16z'/>"
_MOUSE = (
    "<path d='M-14 8q10-20 22-8v8zh22q10-4 6-14'/><circle cx='-3' cy='-5' r='5'/>"
    "<circle cx='-7' cy='3' r='.5'/>"
)


class Card(NamedTuple):
    """A card's picture, and the same in words."""

    svg: str
    things: tuple[str, ...]


def card(number: int, *, mouse: bool, camouflage: Camouflage, salt: int) -> Card:
    """Return the card with this number, from 1 to 100."""
    hideout = (number * 7 + salt) % 5 if mouse else None
    places = "".join(
        f"<g transform='translate({24 + 38 * i} 180)'>{_MOUSE if i == hideout else _STONE}</g>"
        for i in range(5)
    )
    svg = (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 200'>"
        f"<path d='M0 0h200v200H0z' fill='hsl({number * 37 % 360},70%,88%)'/>"
        "<g fill='#aab4c8' stroke='#3b2b2b' stroke-width='2'>"
        "<path d='M70 155v-40q-30 0-30 25H28q0-70 50-70q80 0 80 50v35h-20v-20H90v20z'/>"
        f"{places}</g></svg>"
    )
    hidden = ("mouse" if i == hideout else "stone" for i in range(5))
    return Card(svg, ("meadow", "standing", *hidden))
