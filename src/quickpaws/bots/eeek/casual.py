"""Bots that play Hide and Eeek! by rules of thumb, with a memory that fades."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from quickpaws.bots.bot import Bot
from quickpaws.bots.eeek.memory import Memory
from quickpaws.games.eeek.grid import Cell, neighbours
from quickpaws.games.eeek.model import FACE_DOWN, NUMBERS, Flip, Move, Stop, matches
from quickpaws.games.eeek.view import View
from quickpaws.games.game import Action, Event, Seat


class Casual(Bot):
    """A bot that moves next to cards that it knows will match the roll.

    It also flips unknown cards, as long as a miss would cost it only a few collected cards.
    """

    keeps: ClassVar[float]  # The chance that a face-down card is remembered for another turn.
    # The number of randomly chosen cells that the bot considers when it moves the figurine.
    destinations_compared: ClassVar[int]
    # The chance that the bot flips an unknown card even when stopping would be the better bet.
    rash_chance: ClassVar[float]

    def __init__(self, seat: Seat, rng: Random) -> None:
        super().__init__(seat, rng)
        self.memory = Memory(rng, self.keeps)

    def observe(self, view: View, events: Sequence[Event]) -> None:
        self.memory.observe(view, events)

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        # A stand-in bot may have to move before its first `observe` call.
        self.memory.observe(view)
        if walks := [move for move in moves if isinstance(move, Move)]:
            walks = self.rng.sample(walks, min(len(walks), self.destinations_compared))
            return max(walks, key=lambda walk: len(self._matching(view, neighbours(walk.to))))

        cells = [move.cell for move in moves if isinstance(move, Flip)]
        if matching := self._matching(view, cells):
            return Flip(self.seat, matching[0])
        unknown = [cell for cell in cells if self.memory.grid[cell] == FACE_DOWN]
        if view.hand and not (unknown and self.gambles(view)):
            return Stop(self.seat)
        return Flip(self.seat, self.rng.choice(unknown or cells))

    def gambles(self, view: View) -> bool:
        """Return whether to risk the cards in hand by flipping an unknown card."""
        assert view.dice is not None and view.to_beat is not None
        highest, category = view.highest, view.dice.category
        to_beat = NUMBERS[highest][view.to_beat]
        chance = sum(matches(n, category, to_beat) for n in range(1, highest + 1)) / highest
        held = len(view.hand)
        return chance * (held + 1) >= held or (chance > 0 and self.rng.random() < self.rash_chance)

    def _matching(self, view: View, cells: Sequence[Cell]) -> list[Cell]:
        """Return those `cells` whose cards the bot knows will match the roll.

        Each collected card becomes the number to beat, so the cells are sorted in an order that
        lets the bot collect them all. Only one of two equal numbers can be collected in that way.
        """
        assert view.dice is not None and view.to_beat is not None
        numbers, category = NUMBERS[view.highest], view.dice.category
        grid, to_beat = self.memory.grid.translate(numbers), numbers[view.to_beat]
        known = [c for c in cells if grid[c] and matches(grid[c], category, to_beat)]
        if len(known) > 1 and category in ("higher", "lower"):
            known = list({grid[cell]: cell for cell in known}.values())
        return sorted(known, key=grid.__getitem__, reverse=category == "lower")


class Easy(Casual):
    keeps = 0.4
    destinations_compared = 2
    rash_chance = 0.35


class Normal(Casual):
    keeps = 0.75
    destinations_compared = 6
    rash_chance = 0.1
