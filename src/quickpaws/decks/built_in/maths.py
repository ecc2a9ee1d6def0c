"""The built-in decks' English words, for text output. The client has pictures and translations."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from types import MappingProxyType

from quickpaws.decks.deck import PLACES, Deck, Die, Label


def _deck(title: str, dice: Mapping[str, Sequence[str]], tiles: Iterable[str]) -> Deck:
    return Deck(
        title=title,
        language="en",
        dice=tuple(Die(name, tuple(map(Label, faces))) for name, faces in dice.items()),
        tiles=tuple(map(Label, tiles)),
    )


def _animals() -> Deck:
    dice = {
        "Legs": ("0 to 2 legs", "4 legs", "6 or more legs"),
        "Home": ("water", "sky", "land"),
        "Food": ("only plants", "only meat", "plants and meat"),
    }
    return _deck("Animals", dice, (place.replace("-", " ") for place in PLACES))


def _shapes() -> Deck:
    dice = {
        "Shape": ("circle", "square", "triangle"),
        "Colour": ("red", "blue", "yellow"),
        "How many": ("one", "two", "three"),
    }
    tiles = (
        f"{count} {colour} {shape}{'' if count == 'one' else 's'}"
        for shape, colour, count in product(*dice.values())
    )
    return _deck("Shapes", dice, tiles)


def _sums() -> Deck:
    signs, totals, endings = (
        ("+", "\N{MINUS SIGN}", "\N{MULTIPLICATION SIGN}"),
        (12, 18, 24),
        (2, 3, 6),
    )
    dice = {
        "Sign": ("plus", "minus", "times"),
        "Makes": [str(total) for total in totals],
        "Ends with": [str(ending) for ending in endings],
    }
    tiles = (
        f"{(total - last, total + last, total // last)[at]} {signs[at]} {last}"
        for at, total, last in product(range(3), totals, endings)
    )
    return _deck("Sums", dice, tiles)


def _fractions() -> Deck:
    wholes, drawings = (4, 8, 12), ("a pie", "a bar", "counters")
    dice = {
        "How much": ("a quarter", "a half", "three quarters"),
        "Out of": [str(whole) for whole in wholes],
        "Picture": drawings,
    }
    tiles = (
        f"{quarters * whole // 4} out of {whole} as {drawing}"
        for quarters, whole, drawing in product((1, 2, 3), wholes, drawings)
    )
    return _deck("Fractions", dice, tiles)


BUILT_IN: Mapping[str, Deck] = MappingProxyType(
    {"animals": _animals(), "shapes": _shapes(), "sums": _sums(), "fractions": _fractions()}
)
