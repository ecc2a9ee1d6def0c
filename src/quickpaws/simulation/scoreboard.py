"""Running totals for a series of games. Memory use does not grow with the number of games."""

from collections import Counter
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

from quickpaws.simulation.series import PlayedGame, Series

_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """A proportion of games (`share`), and the bounds of its 95% confidence interval."""

    share: float
    low: float
    high: float


def rate(count: int, games: int) -> Rate:
    """Return `count / games` with its Wilson score interval, which is accurate near 0 and 1.

    >>> [round(bound, 3) for bound in rate(0, 20)]
    [0.0, 0.0, 0.161]
    """
    share, weight = count / games, games + _Z**2
    centre = (count + _Z**2 / 2) / weight
    margin = _Z * sqrt(count * (1 - share) + _Z**2 / 4) / weight
    low, high = max(0.0, centre - margin), min(1.0, centre + margin)
    return Rate(share, min(low, share), max(high, share))


class Scoreboard:
    def __init__(self, series: Series) -> None:
        self.series = series
        self.games = 0
        self.wins = [0] * len(series.bots)  # A shared win counts for each winner.
        self.shared = 0
        self.first_wins = 0
        # A histogram of game lengths: the number of finished games for each number of rolls.
        self.lengths: Counter[int] = Counter()

    def add(self, outcome: PlayedGame) -> None:
        self.games += 1
        for seat in outcome.winners:
            self.wins[seat] += 1
        self.shared += len(outcome.winners) > 1
        self.first_wins += outcome.first in outcome.winners
        if outcome.winners:
            self.lengths[outcome.rolls] += 1

    @property
    def unfinished(self) -> int:
        return self.games - self.lengths.total()

    @property
    def rates(self) -> list[Rate]:
        return [rate(wins, self.games) for wins in self.wins]

    @property
    def first_rate(self) -> Rate:
        return rate(self.first_wins, self.games)

    @property
    def fair_share(self) -> float:
        """Return the first player's expected win rate if going first gave no advantage."""
        return sum(self.wins) / len(self.wins) / self.games

    @property
    def mean_length(self) -> float:
        return sum(rolls * count for rolls, count in self.lengths.items()) / self.lengths.total()

    def as_json(self) -> dict[str, Any]:
        series, lengths, first = self.series, self.lengths, self.first_rate
        return {
            "game": series.game,
            "bots": series.names,
            "options": series.options,
            "seed": series.seed,
            "games": self.games,
            "wins": self.wins,
            "win_rates": [each.share for each in self.rates],
            "intervals": [(each.low, each.high) for each in self.rates],
            "shared": self.shared,
            "unfinished": self.unfinished,
            "rolls": (
                {"mean": self.mean_length, "min": min(lengths), "max": max(lengths)}
                if lengths
                else None
            ),
            "first_player": {
                "wins": self.first_wins,
                "win_rate": first.share,
                "interval": (first.low, first.high),
                "advantage": first.share - self.fair_share,
            },
        }
