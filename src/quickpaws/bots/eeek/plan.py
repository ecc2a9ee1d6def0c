"""Plan a turn of Hide and Eeek! by estimating the chance of winning after each choice."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import exp, prod, sqrt
from typing import NamedTuple

from quickpaws.games.eeek.model import CARDS, FACE_DOWN, NUMBERS, Card, matches
from quickpaws.games.eeek.view import View

_PACE = 1.1  # The average number of cards that a good player adds to their pile in a turn.
# The effect of luck on the rest of a game. A player's lead varies by about `_LUCK * sqrt(n)` cards,
# where n is the total number of cards that the player and a rival still need to win.
_LUCK = 0.6
# An unknown card that matches the roll could have many values. For speed, the planner tries only a
# low, a middle and a high value, at these quantiles.
_QUANTILES = (1 / 6, 1 / 2, 5 / 6)


def win_chance(needs: int, rivals_need: Sequence[int], *, moves_next: bool) -> float:
    """Estimate the chance of winning from how many cards each player still needs.

    >>> round(win_chance(5, [5], moves_next=True) + win_chance(5, [5], moves_next=False), 9)
    1.0
    """
    if needs <= 0:
        return 1.0
    tempo = _PACE / 2 if moves_next else -_PACE / 2
    leads = ((rival - needs + tempo) / (_LUCK * sqrt(rival + needs)) for rival in rivals_need)
    return prod(1 / (1 + exp(-lead)) for lead in leads)


class Spread(NamedTuple):
    """A summary of the cards next to the figurine, which the player may flip this turn.

    A card that is known to match the roll is represented by its "room". That is the probability
    that, once this card is collected, a random unknown card would match too.
    """

    # One entry for each card known to match the roll, in descending order: the probability that an
    # unknown card would still match after that card is collected.
    sure: tuple[float, ...]
    unknown: int
    # True if a neighbouring card is known not to match the roll. The player then cannot earn the
    # bonus turn for collecting every neighbouring card.
    blocked: bool


class TurnPlan:
    """Estimates the chance of winning the game after each choice in the current turn.

    The methods take the numbers that cards bear, with FACE_DOWN for an unknown card.
    """

    def __init__(self, view: View, unseen: Sequence[Card]) -> None:
        assert view.dice is not None and view.to_beat is not None
        numbers, self._highest = NUMBERS[view.highest], view.highest
        self._category, self._to_beat = view.dice.category, numbers[view.to_beat]
        self._unseen = sorted(bytes(unseen).translate(numbers))
        # The room that a collected card loses, on average, because an equal number cannot beat it.
        self._ties = 0 if view.highest == len(CARDS) else 0.5 / view.highest
        self._climbs = self._category in ("higher", "lower")
        self._parity = sum(matches(c, self._category, 0) for c in self._unseen) / len(unseen)
        self._held, self._room = len(view.hand), self._room_after(self._to_beat)
        rivals = [view.target - pile.count for pile in view.piles]
        self._needs = rivals.pop(view.turn)
        hands = [self._needs - held for held in range(5)]
        self._banked = [win_chance(needs, rivals, moves_next=False) for needs in hands]
        self._bonus = [win_chance(needs, rivals, moves_next=True) for needs in hands]
        self._values: dict[tuple[Spread, float, int], float] = {}

    def stop(self) -> float:
        """Return the chance of winning if the player stops now and keeps the collected cards."""
        return self._banked[self._held]

    def visit(self, cards: Sequence[Card]) -> float:
        """Return the chance of winning after moving to a cell whose neighbours are `cards`."""
        return self._value(self._spread(cards), self._room, 0)

    def flip(self, card: Card, others: Sequence[Card]) -> float:
        """Return the chance of winning after flipping `card`, with `others` left to flip."""
        if card == FACE_DOWN:
            return self._gamble(self._spread(others), self._room, self._held)
        if not matches(card, self._category, self._to_beat):
            return self._banked[0]
        return self._collect(self._spread(others), self._room_after(card), self._held)

    def _room_after(self, card: Card) -> float:
        if not self._climbs:
            return self._parity
        if self._category == "higher":
            beaten_by = len(self._unseen) - bisect_right(self._unseen, card)
            gap = self._highest - card
        else:
            beaten_by, gap = bisect_left(self._unseen, card), card - 1
        # The small `gap` term breaks the tie between two cards that the same number of unseen cards
        # would beat.
        return beaten_by / len(self._unseen) * (1 - 1e-6) + gap * 1e-8

    def _spread(self, cards: Sequence[Card]) -> Spread:
        known = [card for card in cards if card != FACE_DOWN]
        sure = [self._room_after(c) for c in known if matches(c, self._category, self._to_beat)]
        return Spread(
            tuple(sorted(sure, reverse=True)), len(cards) - len(known), len(sure) < len(known)
        )

    def _value(self, spread: Spread, room: float, held: int) -> float:
        sure, unknown, blocked = spread
        if held >= self._needs or not (sure or unknown):
            return self._banked[held] if blocked else self._bonus[held]
        key = (spread, room, held)
        if (best := self._values.get(key)) is None:
            best = self._banked[held]
            if sure:
                best = max(best, self._collect(Spread(sure[1:], unknown, blocked), sure[0], held))
            if unknown:
                best = max(best, self._gamble(Spread(sure, unknown - 1, blocked), room, held))
            self._values[key] = best
        return best

    def _collect(self, rest: Spread, room: float, held: int) -> float:
        if self._climbs and rest.sure and rest.sure[0] >= room:
            rest = Spread(tuple([r for r in rest.sure if r < room]), rest.unknown, blocked=True)
        return self._value(rest, room, held + 1)

    def _gamble(self, rest: Spread, room: float, held: int) -> float:
        rooms = [room]
        if self._climbs:
            rooms = [after if (after := room * q - self._ties) > 0 else 0 for q in _QUANTILES]
        matched = sum([self._collect(rest, after, held) for after in rooms]) / len(rooms)
        return room * matched + (1 - room) * self._banked[0]
