"""A table's display settings. They never affect the rules."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

Camouflage: TypeAlias = Literal["easy", "medium", "hard"]
Numbers: TypeAlias = Literal["numerals", "blocks", "words", "sums", "tables"]
NumbersLanguage: TypeAlias = Literal["en", "de", "es", "fr"]

USUAL_DECK = "animals"


class Appearance(Struct, frozen=True, kw_only=True):
    """The display settings of all games. A table stores and forwards them without using them."""

    camouflage: Camouflage = "medium"  # Hide and Eeek!: how well the mice hide.
    numbers: Numbers = "numerals"  # Hide and Eeek!: how a card's number is written.
    numbers_language: NumbersLanguage = "en"  # The language used when `numbers` is "words".
    deck: str = USUAL_DECK  # Specific: a built-in deck's name, or the id of a stored one.

    def appearance(self) -> dict[str, Any]:
        """Return only the fields of `Appearance`, without those that a subclass adds."""
        return {name: getattr(self, name) for name in Appearance.__struct_fields__}


USUAL_APPEARANCE = Appearance()
