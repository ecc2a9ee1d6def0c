"""The bot that remembers every card and plans each turn."""

from collections.abc import Sequence
from random import Random

from quickpaws.bots.bot import Bot
from quickpaws.bots.eeek.memory import CardCounter
from quickpaws.bots.eeek.plan import TurnPlan
from quickpaws.games.eeek.grid import neighbours
from quickpaws.games.eeek.model import NUMBERS, Flip, Move
from quickpaws.games.eeek.view import View
from quickpaws.games.game import Action, Event, Seat


class Expert(Bot):
    def __init__(self, seat: Seat, rng: Random) -> None:
        super().__init__(seat, rng)
        self.memory = CardCounter(rng)

    def observe(self, view: View, events: Sequence[Event]) -> None:
        self.memory.observe(view, events)

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        # A stand-in bot may have to move before its first `observe` call.
        self.memory.observe(view)
        grid = self.memory.grid.translate(NUMBERS[view.highest])
        plan = TurnPlan(view, self.memory.unseen())
        cells = [move.cell for move in moves if isinstance(move, Flip)]

        def value(move: Action) -> tuple[float, bool]:
            if isinstance(move, Move):
                return plan.visit([grid[cell] for cell in neighbours(move.to)]), False
            if isinstance(move, Flip):
                card, others = grid[move.cell], [grid[cell] for cell in cells if cell != move.cell]
                # If two flips are equally good, prefer a known card. Cards collected first are kept
                # even if a player then catches a mouse, which ends the turn.
                return round(plan.flip(card, others), 9), bool(card)
            return round(plan.stop(), 9), True

        return max(self.rng.sample(moves, len(moves)), key=value)
