"""The drawings that can fill each kind of hiding place, each with and without a mouse."""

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
_RISE = 27  # The distance from a decoy's centre up to the centre of a mouse's head behind it.
_ON_AN_EDGE, _ON_A_DECOY = Frame(9, 0), Frame(0, -_RISE)  # The positions of a fully visible mouse.
_LEANS = (-26, 26, 0)
_PRINT_TURNS = (-20, 65, -80, 160)
# For each camouflage level: how many of a decoy's variants have a mouse lookalike behind them.
_LOOKALIKE_COUNT: dict[Camouflage, int] = {"easy": 2, "medium": 4, "hard": 4}


class Filling(NamedTuple):
    """One way to fill a hiding place.

    `word` describes it for screen readers, `plain` and `mouse` are its SVG without and with a
    mouse, and `head` is the position of the mouse's head.
    """

    word: str
    plain: str
    mouse: str
    head: tuple[float, float] = (0, 0)


@cache
def at_an_edge(key: str, colour: str, level: Camouflage) -> tuple[Filling, ...]:
    """Return the drawing variants in which lookalike `key`, or a mouse, peeks over an outline."""
    fillings = []
    for variant in range(_VARIANTS):
        # On "hard", the mouse has the colour of the object in front of it. Most lookalikes get that
        # colour too, or the colour alone would reveal the mouse.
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
            # On "hard", move the lookalike aside, or it would look like rabbit ears on the mouse.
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
            # Keep the lookalike behind the disguised mouse, or its absence would reveal the mouse.
            # An animal decoy loses its face and trimmings, so that it can pass for a mouse.
            face = Frame(-2, -4, lean // 2 - 10)
            overlay = group(mouse.overlay(colour), transform=face.transform())
            hiding = behind + (decoy.body if decoy.face else thing) + overlay
            head = face.point(0, 0)
        plain = group(behind, thing, fill=colour)
        fillings.append(Filling(key, plain, group(hiding, fill=colour), head))
    return tuple(fillings)


@cache
def as_a_print(key: str, colour: str) -> tuple[Filling, ...]:
    """Return the drawing variants in which pattern `key`, or a mouse, is a translucent print."""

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
