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


def counting() -> Deck:
    first_parts = {3: (3, 2, 1), 5: (5, 3, 1), 8: (5, 4, 3)}
    kinds = {
        "dots": ("a ladybird with {} dots", "on one wing"),
        "ten frame": ("a frame with {} counters", "in one row"),
        "fingers": ("hands with {} fingers up", "on one side"),
    }
    dice = {"How many": ("three", "five", "eight"), "Shown as": list(kinds)}
    tiles = (
        picture.format(number)
        + (f" {together}" if first == number else f", {first} and {number - first}")
        for number, (picture, together) in product(first_parts, kinds.values())
        for first in first_parts[number]
    )
    return deck_of("Counting", dice, tiles, groups=(3,) * 9)


def number_bonds() -> Deck:
    first_parts = {8: range(9), 9: range(9), 10: range(1, 10)}
    dice = {"Total": [f"makes {total}" for total in first_parts]}
    tiles = (f"{first} + {total - first}" for total in first_parts for first in first_parts[total])
    return deck_of("Number bonds", dice, tiles, groups=(9,) * 3)


def times_tables() -> Deck:
    sizes = (2, 5, 10)
    dice = {
        "In each bag": [f"groups of {size}" for size in sizes],
        "Shown as": ("multiplication", "addition", "picture"),
    }
    tiles = []
    for size in sizes:
        tiles += [f"{bags} \N{MULTIPLICATION SIGN} {size} = {bags * size}" for bags in (7, 8, 9)]
        tiles += [f"{bags * size} = {' + '.join([str(size)] * bags)}" for bags in (3, 4, 6)]
        tiles += [f"{bags} bags of {size} marbles" for bags in (3, 4, 6)]
    return deck_of("Times tables", dice, tiles, groups=(3,) * 9)


def place_value() -> Deck:
    dice = {
        f"{place.title()}s": (f"1 {place}", f"2 {place}s", f"3 {place}s")
        for place in ("hundred", "ten", "one")
    }
    tiles = (f"blocks that make {''.join(digits)}" for digits in product("123", repeat=3))
    return deck_of("Place value", dice, tiles)


def clocks() -> Deck:
    hours = {4: "four", 7: "seven", 10: "ten"}
    o_clock = "o\N{RIGHT SINGLE QUOTATION MARK}clock"
    dice = {
        "Hour": [f"hour {hour}" for hour in hours],
        "Minutes": (o_clock, "quarter past", "half past"),
        "Shown with": ("hands", "digits", "words"),
    }
    tiles = []
    for (hour, word), (at, part) in product(hours.items(), enumerate(dice["Minutes"])):
        time = f"{part} {word}" if at else f"{word} {part}"
        tiles += [
            f"a clock face at {time}",
            f"a digital clock at {hour}:{15 * at:02}",
            f"a cuckoo that says {time}",
        ]
    return deck_of("Clocks", dice, tiles)
