"""A table's display settings. They never affect the rules."""

from typing import Any, Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

Camouflage: TypeAlias = Literal["easy", "medium", "hard"]
Numbers: TypeAlias = Literal["numerals", "blocks", "words", "sums", "tables"]
NumbersLanguage: TypeAlias = Literal["en", "de", "es", "fr"]

USUAL_DECK = "animals"


class Outline(Struct, frozen=True, omit_defaults=True):
    """The facts about a deck that a table needs. It has none of the deck's words or pictures."""

    dice: int = 3
    # Each tile that repeats another, with the first tile that looks the same.
    repeats: tuple[tuple[str, str], ...] = ()
    effort: float = 1  # How many times longer than an animal a tile takes to work out.


class Appearance(Struct, frozen=True, kw_only=True):
    """The display settings of all games, such as the deck and the number format."""

    camouflage: Camouflage = "medium"  # How well the mice are hidden in Hide and Eeek!
    numbers: Numbers = "numerals"  # How card numbers are written in Hide and Eeek!
    numbers_language: NumbersLanguage = "en"  # The language used when `numbers` is "words".
    # The deck of tiles for the game Specific: a built-in deck's name, or a stored deck's id.
    deck: str = USUAL_DECK
    # The outline of a stored deck, so that a room can be loaded without it. Not public API.
    outline: Outline | UnsetType = UNSET

    def appearance(self) -> dict[str, Any]:
        """Return only the fields of `Appearance`, without those that a subclass adds."""
        return {name: getattr(self, name) for name in Appearance.__struct_fields__}


USUAL_APPEARANCE = Appearance()
