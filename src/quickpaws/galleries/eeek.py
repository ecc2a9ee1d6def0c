"""Track which Hide and Eeek! cards are visible, and on which of them to highlight the mouse."""

from collections.abc import Iterator, Sequence

from quickpaws import art
from quickpaws.galleries.gallery import Gallery, Picture
from quickpaws.games.appearance import Appearance
from quickpaws.games.eeek.model import Caught, Moved, Rolled, State
from quickpaws.games.eeek.view import cards_in_grid, cards_showing
from quickpaws.games.game import Event

# A set of pictures is a bitmask. Bit N is card N, and bit N + _REVEALED is the same card with its
# mouse highlighted.
_REVEALED = 128
_NO_CARD_TURNS = (Rolled, Moved)


class ElephantGallery(Gallery):
    def __init__(self, appearance: Appearance, salt: int) -> None:
        super().__init__(appearance, salt)
        # Three bitmasks of cards: all cards shown so far, the shown cards that hide a mouse, and
        # the cards whose mouse was caught.
        self._shown = self._mice = self._caught = 0
        # The cards that were face up in the grid. A starting card shows, but cannot be grabbed.
        self._grabbable = 0

    def observe(self, state: State, events: Sequence[Event]) -> None:
        if len(events) == 1 and isinstance(events[0], _NO_CARD_TURNS):
            return
        for event in events:
            if isinstance(event, Caught):
                self._caught |= 1 << event.card
        cards = 0
        for card in cards_showing(state):
            cards |= 1 << card
        for card in _members(cards & ~self._shown):
            self._mice |= (card in state.mice) << card
        self._shown |= cards
        for card in cards_in_grid(state):
            self._grabbable |= 1 << card
        revealed = cards & self._caught
        if state.winners:
            unnoticed = self._mice & self._grabbable & ~self._caught
            self.unnoticed = tuple(_members(unnoticed))
            revealed |= unnoticed
        self.showing = cards & ~revealed | revealed << _REVEALED

    def draw(self, pictures: int) -> tuple[Picture, ...]:
        return tuple(
            self._picture(bit % _REVEALED, revealed=bit >= _REVEALED) for bit in _members(pictures)
        )

    def draw_for_replay(self) -> tuple[Picture, ...]:
        return self.draw(self._shown << _REVEALED)

    def _picture(self, card: int, *, revealed: bool) -> Picture:
        mouse, camouflage = bool(self._mice >> card & 1), self._appearance.camouflage
        drawn = art.card(card, mouse=mouse, camouflage=camouflage, salt=self._salt)
        return Picture(card, drawn.svg, drawn.things, drawn.spot if revealed else None)


def _members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
