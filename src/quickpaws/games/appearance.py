"""What a table may choose about how its game looks. The rules never see it."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

Camouflage: TypeAlias = Literal["easy", "medium", "hard"]
Numbers: TypeAlias = Literal["numerals", "blocks", "words", "sums", "tables"]
NumbersLanguage: TypeAlias = Literal["en", "de", "es", "fr"]

USUAL_DECK = "animals"


class Appearance(Struct, frozen=True, kw_only=True):
    """Each game adds its own fields. A table stores them and hands them on without reading them."""

    camouflage: Camouflage = "medium"  # Hide and Eeek!: how well the mice hide.
    numbers: Numbers = "numerals"  # Hide and Eeek!: how a card's number is written.
    numbers_language: NumbersLanguage = "en"  # Of the numbers that are written as words.
    deck: str = USUAL_DECK  # Specific: a built-in deck's name, or the id of a stored one.

    def appearance(self) -> dict[str, Any]:
        """Return these fields alone, without those that a subclass adds."""
        return {name: getattr(self, name) for name in Appearance.__struct_fields__}


USUAL_APPEARANCE = Appearance()
