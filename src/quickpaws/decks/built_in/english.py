"""Build a built-in deck from its English words."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import UNSET, UnsetType

from quickpaws.decks.deck import Deck, Die, Label


def deck_of(
    title: str,
    dice: Mapping[str, Sequence[str]],
    tiles: Iterable[str],
    groups: tuple[int, ...] | UnsetType = UNSET,
) -> Deck:
    return Deck(
        title=title,
        language="en",
        dice=tuple(Die(name, tuple(map(Label, faces))) for name, faces in dice.items()),
        tiles=tuple(map(Label, tiles)),
        groups=groups,
    )
