"""The English words of the built-in decks for science and language."""

from collections.abc import Mapping

from quickpaws.decks.built_in.english import deck_of
from quickpaws.decks.deck import PLACES, Deck


def animals() -> Deck:
    dice = {
        "Legs": ("0 to 2 legs", "4 legs", "6 or more legs"),
        "Home": ("water", "sky", "land"),
        "Food": ("only plants", "only meat", "plants and meat"),
    }
    return deck_of("Animals", dice, (place.replace("-", " ") for place in PLACES))


def _sorted_into(title: str, die: str, groups: Mapping[str, str]) -> Deck:
    """Build a one-die deck from each face's words, which are separated by commas."""
    tiles = (word for words in groups.values() for word in words.split(", "))
    return deck_of(title, {die: tuple(groups)}, tiles, (9, 9, 9))


def solids() -> Deck:
    groups = {
        "sphere": (
            "football, beach ball, orange, watermelon, ball of wool, "
            "Earth, tennis ball, basketball, bauble"
        ),
        "cube": (
            "dice, present, puzzle cube, toy block, ice cube, "
            "cardboard box, box of tissues, piece of cheese, piece of cake"
        ),
        "cylinder": (
            "tin, drum, candle, log, toilet roll, battery, drink can, birthday cake, pile of coins"
        ),
    }
    return _sorted_into("Solid shapes", "Shape", groups)


def materials() -> Deck:
    groups = {
        "wood": "chair, table, spoon, fence, ladder, rolling pin, birdhouse, rocking horse, boat",
        "metal": (
            "key, fork, saucepan, bell, pair of scissors, watering can, trumpet, padlock, screw"
        ),
        "glass": "drinking glass, bottle, jar, vase, jug, wine glass, bowl, cup, teapot",
    }
    return _sorted_into("Materials", "Material", groups)


def word_classes() -> Deck:
    groups = {
        "noun": "car, owl, girl, door, lake, apple, puppy, sister, teacher",
        "verb": "eat, sit, sing, grow, hear, learn, speak, forget, explore",
        "adjective": "big, sad, soft, tiny, angry, happy, proud, hungry, careful",
    }
    return _sorted_into("Word classes", "Word class", groups)
