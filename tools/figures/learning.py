"""Draw the learning curves in environments.md. Run: python tools/figures/learning.py

The data comes from `python examples/train.py GAME > tools/figures/learning-GAME.csv`.
"""

import csv
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter

HERE = Path(__file__).parent
CURVES = {
    "specific": ("Specific: rounds with a right touch", 0.9),
    "eeek": ("Hide and Eeek!: games won against random", 0.7),
}


def main() -> None:
    figure = Figure(figsize=(9, 3.2), layout="constrained")
    for axes, game in zip(figure.subplots(1, 2, sharey=True), CURVES, strict=True):
        title, target = CURVES[game]
        rows = list(csv.DictReader((HERE / f"learning-{game}.csv").read_text().splitlines()))
        steps, shares = ([float(row[key]) for row in rows] for key in ("steps", "share"))
        axes.plot(steps, shares, marker="o", markersize=4, label="The agent")
        axes.axhline(target, color="grey", linestyle="--", linewidth=1, label="Target")
        axes.set(title=title, ylim=(0, 1.02))
        axes.set_xlabel(f"Steps, in {rows[-1]['cpu_seconds']} s of CPU time")
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(loc="lower right", frameon=False)
    figure.savefig(HERE.parents[1] / "docs/images/learning.png", dpi=110)


if __name__ == "__main__":
    main()
