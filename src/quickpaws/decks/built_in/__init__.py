"""The built-in decks' English words, for text output. The client has pictures and translations."""

from collections.abc import Mapping
from types import MappingProxyType

from quickpaws.decks.built_in import maths, topics
from quickpaws.decks.deck import Deck

BUILT_IN: Mapping[str, Deck] = MappingProxyType(
    {
        "animals": topics.animals(),
        "shapes": maths.shapes(),
        "sums": maths.sums(),
        "fractions": maths.fractions(),
        "counting": maths.counting(),
        "number-bonds": maths.number_bonds(),
        "times-tables": maths.times_tables(),
        "place-value": maths.place_value(),
        "clocks": maths.clocks(),
        "solids": topics.solids(),
        "materials": topics.materials(),
        "word-classes": topics.word_classes(),
    }
)
