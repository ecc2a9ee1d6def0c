"""What a table needs from a game's pictures."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from quickpaws.games.appearance import Appearance
from quickpaws.games.game import Event


class Picture(Struct, frozen=True, omit_defaults=True):
    card: int
    svg: str
    things: tuple[str, ...]  # The picture in words, for a screen reader.
    spot: tuple[float, float, float] | None = None  # Where its secret is, once that may be told.


class Gallery:
    """The pictures of one game. This one has none: a game with pictures overrides its methods.

    A set of pictures is a number with one bit for each, since every socket keeps such a set.
    """

    def __init__(self, appearance: Appearance, salt: int) -> None:
        self._appearance = appearance
        self._salt = salt  # Secret: it makes a picture the same all game, and unlike any other's.
        self.showing = 0  # The pictures that a screen needs now.
        self.unnoticed: tuple[int, ...] = ()  # At the end: those whose secret nobody found.

    def observe(self, state: Any, events: Sequence[Event]) -> None:
        """Take in the state after an action."""

    def draw(self, pictures: int) -> tuple[Picture, ...]:
        return ()

    def draw_for_replay(self) -> tuple[Picture, ...]:
        """Return every picture that has shown so far, with nothing kept secret."""
        return ()
