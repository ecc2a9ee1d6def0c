"""Draw the contents of each kind of hiding place on a card, both with and without a mouse."""

from functools import cache
from typing import NamedTuple

from quickpaws.games.appearance import Camouflage

from . import mouse
from .decoys import DECOYS
from .lookalikes import CURL, PEEKING, PRINTS
from .mouse import FURS, GREY, WHOLE_HEAD
from .pen import Frame, at, group

SHADOW = "#668"
_VARIANTS = 6
# How far above a decoy object's centre to draw the head of a mouse that hides behind it.
_RISE = 27
# The positions of a fully visible mouse, when it sits on the elephant's outline and when it sits on
# a decoy object.
_ON_AN_EDGE, _ON_A_DECOY = Frame(9, 0), Frame(0, -_RISE)
_LEANS = (-26, 26, 0)
_PRINT_TURNS = (-20, 65, -80, 160)
# For each camouflage level, the number of a decoy's drawing variants that have a mouse-like object
# (a lookalike) peeking out from behind the decoy.
_LOOKALIKE_COUNT: dict[Camouflage, int] = {"easy": 2, "medium": 4, "hard": 4}


class Filling(NamedTuple):
    """The contents of one hiding place on a card, drawn both with and without a mouse.

    `plain` is the SVG without a mouse, and `word` names that drawing for screen readers. `mouse` is
    the SVG with a mouse, and `head` is the position of the mouse's head.
    """

    word: str
    plain: str
    mouse: str
    head: tuple[float, float] = (0, 0)


@cache
def at_an_edge(key: str, colour: str, level: Camouflage) -> tuple[Filling, ...]:
    """Return the drawing variants for a hiding place on the elephant's outline.

    Each variant shows either a mouse or the mouse-like object named `key` peeking out.
    """
    fillings = []
    for variant in range(_VARIANTS):
        # At the "hard" level, the mouse has the same colour as the object that it hides behind.
        # Most mouse-like objects get that colour too, so that the colour alone does not reveal the
        # mouse.
        plain = _lookalike(
            key, colour if level == "hard" and variant % 3 else _lookalike_colour(key, variant)
        )
        if level == "easy":
            fillings.append(
                Filling(key, plain, _whole(_ON_AN_EDGE), _ON_AN_EDGE.point(*WHOLE_HEAD))
            )
        else:
            fur = colour if level == "hard" else FURS[variant % len(FURS)]
            ducking = Frame(0, 2, 16 if variant % 2 else -10)
            hiding = _peeking(fur, ducking, disguised=level == "hard")
            fillings.append(Filling(key, plain, hiding, ducking.point(0, 0)))
    return tuple(fillings)


@cache
def at_a_decoy(key: str, lookalikes: tuple[str, ...], level: Camouflage) -> tuple[Filling, ...]:
    """Return the drawing variants of decoy `key`, each with and without a hidden mouse.

    The mouse sits on the decoy (easy), peeks from behind it (medium) or is disguised as it (hard).
    """
    decoy = DECOYS[key]
    thing = decoy.trimmings + decoy.body + decoy.face
    fillings = []
    for variant in range(_VARIANTS):
        colour = decoy.colours[variant % len(decoy.colours)]
        lean = _LEANS[variant % len(_LEANS)]
        x, y = Frame(0, 0, lean).point(0, -_RISE)
        perch = Frame(round(x), round(y), lean)
        behind = CURL if level == "hard" and variant % 2 else ""
        if variant < _LOOKALIKE_COUNT[level]:
            # `len(key)` is arbitrary: it gives different decoys different lookalikes.
            other = lookalikes[(variant + len(key)) % len(lookalikes)]
            # At the "hard" level, the decoy itself may be a disguised mouse. Move the mouse-like
            # object aside, so that it does not look like rabbit ears on that mouse.
            aside = Frame(17, -20, 42) if level == "hard" else perch
            behind += group(
                _lookalike(other, _lookalike_colour(other, variant)), transform=aside.transform()
            )
        head: tuple[float, float]
        if level == "easy":
            hiding, head = thing + _whole(_ON_A_DECOY), _ON_A_DECOY.point(*WHOLE_HEAD)
        elif level == "medium":
            hiding = _peeking(FURS[variant % len(FURS)], perch, disguised=False) + thing
            head = perch.point(0, 0)
        else:
            # Disguise the mouse as the decoy object. Still draw whatever is `behind` the decoy,
            # because its absence would reveal the mouse. If the decoy is an animal, omit its own
            # face and trimmings (such as fins) to make way for the mouse's face.
            face = Frame(-2, -4, lean // 2 - 10)
            overlay = group(mouse.overlay(colour), transform=face.transform())
            hiding = behind + (decoy.body if decoy.face else thing) + overlay
            head = face.point(0, 0)
        plain = group(behind, thing, fill=colour)
        fillings.append(Filling(key, plain, group(hiding, fill=colour), head))
    return tuple(fillings)


@cache
def as_a_print(key: str, colour: str) -> tuple[Filling, ...]:
    """Return the drawing variants for a hiding place that shows a faint, flat pattern.

    Each variant shows either a mouse or the pattern named `key`.
    """

    def printed(outline: str, specks: str, turn: int) -> str:
        faint = f"<g opacity='.36' fill='{colour}'>{outline}</g>"
        return group(faint, specks, transform=at(0, 0, turn))

    word = "shadow" if colour == SHADOW else key
    return tuple(
        Filling(word, printed(*PRINTS[key], turn), printed(*mouse.printed(), turn))
        for turn in _PRINT_TURNS
    )


def _lookalike_colour(key: str, variant: int) -> str:
    colours = PEEKING[key].colours
    return colours[variant % len(colours)]


# The next three functions are cached so that many `Filling`s share one SVG string.
@cache
def _lookalike(key: str, colour: str) -> str:
    return group(PEEKING[key].drawing, fill=colour)


@cache
def _whole(seat: Frame) -> str:
    return group(mouse.whole(), fill=GREY, transform=seat.transform())


@cache
def _peeking(fur: str, frame: Frame, *, disguised: bool) -> str:
    return group(mouse.peeking(disguised=disguised), fill=fur, transform=frame.transform())
