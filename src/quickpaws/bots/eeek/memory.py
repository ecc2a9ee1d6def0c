"""A bot's memory of the cards that it has seen."""

from collections.abc import Sequence
from random import Random

from quickpaws.games.eeek.grid import CELLS
from quickpaws.games.eeek.model import CARDS, FACE_DOWN, Card, Missed, Refilled, Rolled
from quickpaws.games.eeek.view import View
from quickpaws.games.game import Event


class Memory:
    """A bot's memory of the card in each grid cell.

    At each roll of the dice, the bot still remembers a face-down card with probability `keeps`.
    """

    __slots__ = ("_keeps", "_rng", "grid")

    def __init__(self, rng: Random, keeps: float = 1.0) -> None:
        self._rng, self._keeps = rng, keeps
        self.grid = bytearray(len(CELLS))  # FACE_DOWN where the number is not known.

    def observe(self, view: View, events: Sequence[Event] = ()) -> None:
        for event in events:
            if isinstance(event, Refilled):
                self.grid[event.cell] = self._drawn()
            elif isinstance(event, Rolled) and self._keeps < 1:
                self._fade()
        for cell, card in enumerate(view.grid):
            if card != FACE_DOWN:
                self.grid[cell] = card or FACE_DOWN

    def _drawn(self) -> Card:
        return FACE_DOWN

    def _fade(self) -> None:
        for cell, card in enumerate(self.grid):
            if card and self._rng.random() >= self._keeps:
                self.grid[cell] = FACE_DOWN


class CardCounter(Memory):
    """A memory that also tracks which cards have never been seen, and the draw pile's order.

    Part of that order is known, because cards that a player loses go under the draw pile.
    """

    __slots__ = ("_draw", "_hand", "_unseen")

    def __init__(self, rng: Random, keeps: float = 1.0) -> None:
        super().__init__(rng, keeps)
        self._unseen = bytearray(card in CARDS for card in range(CARDS.stop))
        self._draw = bytearray()  # The draw pile, top first, with FACE_DOWN for unknown cards.
        self._hand: tuple[Card, ...] = ()

    def observe(self, view: View, events: Sequence[Event] = ()) -> None:
        if any(isinstance(event, Missed) for event in events):
            self._draw.extend(self._hand)
        super().observe(view, events)
        if len(self._draw) != view.draw:
            # The bot has just joined or has missed events, so the draw pile's order is unknown.
            self._draw = bytearray(view.draw)
        self._hand = view.hand
        for card in (*filter(None, view.grid), *view.hand, *[pile.top for pile in view.piles]):
            self._unseen[card] = False

    def unseen(self) -> list[Card]:
        """Return the cards that an unknown card may be, ascending."""
        # A bot that missed events may have seen every card and still not know what is in some cell.
        # In that case, treat every card as possible.
        return [card for card in CARDS if self._unseen[card]] or list(CARDS)

    def _drawn(self) -> Card:
        return self._draw.pop(0) if self._draw else FACE_DOWN
