"""Plot a simulation's results with matplotlib. This module needs the `plot` extra."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from quickpaws.simulation.report import title
from quickpaws.simulation.scoreboard import Rate, Scoreboard

_BAR, _INK = "#5fa8a0", "#33303a"


def save(scoreboard: Scoreboard, path: Path) -> None:
    figure = Figure(figsize=(10, max(3.6, 1.4 + 0.45 * len(scoreboard.wins))), layout="constrained")
    figure.suptitle(title(scoreboard), fontweight="bold")
    wins, lengths = figure.subplots(1, 2)

    labels = [f"{name} (seat {seat})" for seat, name in enumerate(scoreboard.series.names)]
    rates = [*scoreboard.rates, scoreboard.first_rate]
    draw_rates(wins, [*labels, "whoever went first"], rates, fair=scoreboard.fair_share)
    wins.set_xlabel("Games won, with 95% intervals")

    rolls = sorted(scoreboard.lengths)
    if rolls:
        width = (rolls[-1] - rolls[0]) // 50 + 1
        edges = [edge - 0.5 for edge in range(rolls[0], rolls[-1] + width + 1, width)]
        counts = [scoreboard.lengths[length] for length in rolls]
        lengths.hist(rolls, edges, weights=counts, color=_BAR, rwidth=0.9)
    lengths.set(xlabel="Rolls in a game", ylabel="Finished games")
    lengths.spines[["top", "right"]].set_visible(False)
    for axis in (lengths.xaxis, lengths.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    figure.savefig(path, dpi=120)


def draw_rates(axes: Axes, labels: Sequence[str], rates: Sequence[Rate], *, fair: float) -> None:
    """Draw a horizontal bar for each win rate, with the first at the top.

    A dashed line marks `fair`, the win rate that every player would have if all were equal.
    """
    rows = range(len(rates))
    errors = [[r.share - r.low for r in rates], [r.high - r.share for r in rates]]
    bars = axes.barh(rows, [r.share for r in rates], xerr=errors, color=_BAR, ecolor=_INK)
    backing = {"facecolor": "white", "edgecolor": "none", "pad": 1}
    axes.bar_label(bars, [f"{r.share:.1%}" for r in rates], padding=4, bbox=backing)
    axes.axvline(fair, color=_INK, linestyle="--", linewidth=0.8)
    axes.set_yticks(rows, labels)
    axes.set_xlim(0, 1)
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
