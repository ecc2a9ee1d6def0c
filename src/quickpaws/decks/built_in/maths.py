"""The English words of the built-in maths decks."""

from itertools import product

from quickpaws.decks.built_in.english import deck_of
from quickpaws.decks.deck import Deck


def shapes() -> Deck:
    dice = {
        "Shape": ("circle", "square", "triangle"),
        "Colour": ("red", "blue", "yellow"),
        "How many": ("one", "two", "three"),
    }
    tiles = (
        f"{count} {colour} {shape}{'' if count == 'one' else 's'}"
        for shape, colour, count in product(*dice.values())
    )
    return deck_of("Shapes", dice, tiles)


def sums() -> Deck:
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
    return deck_of("Sums", dice, tiles)


def fractions() -> Deck:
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
    return deck_of("Fractions", dice, tiles)
