"""Teachers' decks with one die or two, whose groups are too small to fill the board."""

from quickpaws.decks import Deck, Die, Label
from quickpaws.decks.outline import outline_of

_MATERIAL = Die("Material", (Label("wood"), Label("metal"), Label("glass")))
_ROOM = Die("Room", (Label("kitchen"), Label("garden"), Label("school")))
_THINGS = {
    1: ("log pencil chair twig", "nail coin key", "jar window"),
    2: ("spoon board", "fence", "ruler", "pan fork tin", "spade", "clip", "jug", "cloche", "lens"),
}


def small_deck(dice: int) -> Deck:
    groups = [group.split() for group in _THINGS[dice]]
    return Deck(
        title="Things",
        dice=(_MATERIAL, _ROOM)[:dice],
        tiles=tuple(Label(word) for group in groups for word in group),
        groups=tuple(map(len, groups)),
    )


def with_small_deck(dice: int) -> dict[str, object]:
    """Return the settings of a table that has loaded `small_deck(dice)`."""
    deck = small_deck(dice)
    return {"deck": deck.id, "outline": outline_of(deck)}
