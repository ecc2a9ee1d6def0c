"""A Monte Carlo bot for Hide and Eeek! It tries each move in many games that fit what it knows.

cd examples
quickpaws simulate eeek --bots search:Searcher,normal --games 400 --option mice=0
"""

from collections.abc import Sequence
from random import Random

from quickpaws import Action, Bot, Event, Match, TimeUp, eeek, from_view

TRIALS = 400  # For each choice, shared among its moves.
MOST_DEALS = 50
BONUS_TURN = 1.1  # What playing again is worth, in cards.
WIN = 1.0  # What reaching the target is worth, beyond the cards.


class Searcher(Bot):
    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng)
        self.known: dict[int, int] = {}

    def observe(self, view: eeek.View, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case eeek.Flipped() | eeek.Refilled() if event.card != eeek.FACE_DOWN:
                    self.known[event.cell] = event.card
                case eeek.Matched() | eeek.Caught() | eeek.Refilled():
                    self.known.pop(event.cell, None)

    def choose(self, view: eeek.View, moves: Sequence[Action]) -> Action:
        totals = dict.fromkeys(moves, 0.0)
        for _ in range(min(TRIALS // len(moves), MOST_DEALS)):
            # Every move meets the same cards, so that luck favours none of them.
            seed = self.rng.getrandbits(32)
            guess = from_view(view, options={"mice": 0}, known=self.known, seed=seed)
            for move in moves:
                totals[move] += self.play_out(guess.copy(seed=seed), move)
        return max(moves, key=totals.__getitem__)

    def play_out(self, match: Match[eeek.View], move: Action) -> float:
        """Make a move, finish the turn by rule of thumb, and say how well that went."""
        while True:
            match.apply(move)
            if isinstance(move, eeek.Flip):
                match.apply(TimeUp())
            view = match.view
            if view.phase in ("roll", "over"):
                extra = WIN + BONUS_TURN if view.winners else BONUS_TURN * (view.turn == self.seat)
                return view.piles[self.seat].count + extra
            move = self.rule_of_thumb(view)

    def rule_of_thumb(self, view: eeek.View) -> Action:
        """Take the nearest sure card, or else gamble if the odds are worth the hand."""
        category, highest = view.dice.category, view.highest
        to_beat = (view.to_beat - 1) % highest + 1
        cells = [cell for cell in eeek.neighbours(view.figurine) if view.grid[cell] is not None]
        known = {cell: (self.known[cell] - 1) % highest + 1 for cell in cells if cell in self.known}
        if sure := [cell for cell in known if eeek.matches(known[cell], category, to_beat)]:
            return eeek.Flip(self.seat, min(sure, key=lambda cell: abs(known[cell] - to_beat)))
        unknown = [cell for cell in cells if cell not in known]
        chance = {"higher": 1 - to_beat / highest, "lower": to_beat / highest}.get(category, 0.5)
        held = len(view.hand)
        if held and not (unknown and chance * (held + 1) >= held):
            return eeek.Stop(self.seat)
        return eeek.Flip(self.seat, (unknown or cells)[0])
