"""Run the experiments in strategy.md, print that page's tables, and draw its chart.

Each experiment changes one part of the expert bot's strategy, and plays the unchanged expert.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random

from matplotlib.figure import Figure

from quickpaws import Action
from quickpaws.bots.eeek.expert import Expert
from quickpaws.bots.eeek.memory import CardCounter
from quickpaws.eeek import FACE_DOWN, Flip, Move, Stop, View, matches, neighbours
from quickpaws.simulation.plot import draw_rates
from quickpaws.simulation.run import run
from quickpaws.simulation.scoreboard import Rate, Scoreboard
from quickpaws.simulation.series import Series


class RuleOfThumb(Expert):
    """A bot that flips the cards it knows to match, then an unknown card if `gambles` is true."""

    def gambles(self, held: int, chance: float) -> bool:
        return chance >= held / (held + 1)

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        if not view.hand:
            return super().choose(view, moves)
        assert view.dice and view.to_beat
        grid, rule = self.memory.grid, (view.dice.category, view.to_beat)
        flips = [move for move in moves if isinstance(move, Flip)]
        known = {flip: card for flip in flips if (card := grid[flip.cell])}
        sure = [flip for flip, card in known.items() if matches(card, *rule)]
        if sure:
            return min(sure, key=lambda flip: abs(known[flip] - rule[1]))
        unknown = [flip for flip in flips if grid[flip.cell] == FACE_DOWN]
        chance = sum(matches(card, *rule) for card in range(1, 101)) / 100
        if unknown and self.gambles(len(view.hand), chance):
            return self.rng.choice(unknown)
        return Stop(self.seat)


class Timid(RuleOfThumb):
    def gambles(self, held: int, chance: float) -> bool:
        return False


class Evens(RuleOfThumb):
    def gambles(self, held: int, chance: float) -> bool:
        return chance >= 0.5


class Reckless(RuleOfThumb):
    def gambles(self, held: int, chance: float) -> bool:
        return True


class KeepsNone(Expert):
    keeps = 0.0

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng)
        self.memory = CardCounter(rng, self.keeps)


class KeepsHalf(KeepsNone):
    keeps = 0.5


class KeepsMost(KeepsNone):
    keeps = 0.9


class CornersOnly(Expert):
    """A bot that prefers to move to a cell whose number of neighbours is in `cards_around`."""

    cards_around: tuple[int, ...] = (2,)

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        walks = [move for move in moves if isinstance(move, Move)]
        liked = [walk for walk in walks if len(neighbours(walk.to)) in self.cards_around]
        return super().choose(view, liked or moves)


class NoCorners(CornersOnly):
    cards_around = (3, 4)


class MiddleOnly(CornersOnly):
    cards_around = (4,)


HABITS: dict[str, dict[str, type[Expert]]] = {
    "When to stop": {
        "Go on if the chance is at least hand / (hand + 1)": RuleOfThumb,
        "Go on if the chance is at least a half": Evens,
        "Never risk a card": Timid,
        "Always go on": Reckless,
    },
    "Face-down cards remembered": {
        "9 in 10 from one turn to the next": KeepsMost,
        "Half from one turn to the next": KeepsHalf,
        "None": KeepsNone,
    },
    "Where to walk": {
        "To a corner whenever possible": CornersOnly,
        "Never to a corner": NoCorners,
        "Never to a corner or an edge": MiddleOnly,
    },
}
OPENINGS = {
    "Hide and Eeek!, 2 players": Series("eeek", ("expert",) * 2, 1, {"mice": 0}),
    "Hide and Eeek!, 4 players": Series("eeek", ("expert",) * 4, 1, {"mice": 0}),
    "Specific, 2 players": Series("specific", ("expert",) * 2, 1),
}


def played(series: Series, games: int) -> Scoreboard:
    board = Scoreboard(series)
    run(board, games)
    return board


def cells(rate: Rate) -> str:
    return f"{rate.share:.1%} | {rate.low:.1%} to {rate.high:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="for each row")
    parser.add_argument(
        "--picture", type=Path, default=Path(__file__).parents[2] / "docs/images/strategy.png"
    )
    arguments = parser.parse_args()

    figure = Figure(figsize=(8, 5.4), layout="constrained")
    heights = [len(habits) for habits in HABITS.values()]
    panels = figure.subplots(len(HABITS), sharex=True, height_ratios=heights)
    for axes, (question, habits) in zip(panels, HABITS.items(), strict=True):
        print(f"\n| {question} | Wins | 95% interval |\n|---|---|---|")
        rates = []
        for habit, bot in habits.items():
            series = Series("eeek", (f"strategy:{bot.__name__}", "expert"), 1, {"mice": 0})
            rates.append(played(series, arguments.games).rates[0])
            print(f"| {habit} | {cells(rates[-1])} |", flush=True)
        draw_rates(axes, list(habits), rates, fair=0.5)
        axes.set_title(question, loc="left", fontweight="bold")
        axes.set_xlim(0, 0.65)
    panels[-1].set_xlabel("Games won against the expert")
    figure.savefig(arguments.picture, dpi=100)

    print("\n| Game | Fair share | First player wins | 95% interval |\n|---|---|---|---|")
    for name, series in OPENINGS.items():
        board = played(series, arguments.games)
        print(f"| {name} | {board.fair_share:.0%} | {cells(board.first_rate)} |", flush=True)


if __name__ == "__main__":
    main()
