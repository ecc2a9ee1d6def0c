"""The interface through which a table gets a game's pictures."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from quickpaws.games.appearance import Appearance
from quickpaws.games.game import Event


class Picture(Struct, frozen=True, omit_defaults=True):
    card: int
    svg: str
    things: tuple[str, ...]  # The picture in words, for a screen reader.
    # The circle that highlights the mouse. None while the mouse's position is secret.
    spot: tuple[float, float, float] | None = None


class Gallery:
    """The pictures of one game. This base class has none, so a game with pictures subclasses it.

    A set of pictures is represented as an integer bitmask. This saves memory, because the server
    stores the set of pictures already sent to each connection.
    """

    def __init__(self, appearance: Appearance, salt: int) -> None:
        self._appearance = appearance
        # A secret seed that keeps each picture constant within a game, but different between games.
        self._salt = salt
        self.showing = 0  # The bitmask of the pictures that are currently visible.
        # The cards whose mouse could have been grabbed, but was not. Empty until the game ends.
        self.unnoticed: tuple[int, ...] = ()

    def observe(self, state: Any, events: Sequence[Event]) -> None:
        """Update `showing` and `unnoticed` from the state after an action."""

    def draw(self, pictures: int) -> tuple[Picture, ...]:
        return ()

    def draw_for_replay(self) -> tuple[Picture, ...]:
        """Return every picture shown so far, with its hidden mouse highlighted."""
        return ()
