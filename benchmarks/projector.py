"""How long does a projector game last?

python benchmarks/projector.py [--json] [--games N]

A scripted class plays whole games. A simulated clock advances by an assumed time for each scene, so
the figures are the same on any machine.
"""

from random import Random
from statistics import mean, quantiles
from typing import Any

import common

from quickpaws.games.specific.model import DICE_ROLLED
from quickpaws.projector.model import EeekSetup, Scene, Setup, SpecificSetup, TileBoard
from tools.harness.projector import play_through

# The median seconds for each scene. A search for a tile takes longer with each die.
SECONDS = {"welcome": 30, "ready": 3, "rolling": 4, "look": 5, "verdict": 4, "search": 15}
SECONDS |= {"boards": 4, "explain": 4, "answer": 5, "scored": 3, "vote": 10, "over": 0}
TILE_SEARCH, SEARCH_A_DIE, MARKING_A_TEAM = 8, 4, 1.5
SPREAD = 0.3  # The standard deviation of a time's logarithm.


def median_seconds(scene: Scene) -> float:
    if scene.phase == "search" and isinstance(scene.board, TileBoard):
        return TILE_SEARCH + SEARCH_A_DIE * len(scene.board.rolled)
    return SECONDS[scene.phase] + MARKING_A_TEAM * len(scene.asked)


def measure(setup: Setup, games: int) -> dict[str, Any]:
    minutes, shared = [], []
    for seed in range(games):
        rng, scenes = Random(seed), [scene for _, scene in play_through(setup, seed)]
        minutes.append(sum(median_seconds(s) * rng.lognormvariate(0, SPREAD) for s in scenes) / 60)
        shared.append(scenes[-1].places.count(1) > 1)
    cuts = quantiles(minutes, n=20)
    return {
        "minutes_p5_p50_p95": [round(cuts[at], 1) for at in (0, 9, 18)],
        "shared_wins": round(mean(shared), 2),
    }


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--games", type=int, default=100, help="games for each setup")
    arguments = parser.parse_args()
    figures = {}
    for teams in (1, 4, 6):
        setups: dict[str, Setup] = {v: SpecificSetup(teams=teams, variant=v) for v in DICE_ROLLED}
        setups["eeek"] = EeekSetup(teams=teams)
        figures |= {f"{n}_{teams}": measure(one, arguments.games) for n, one in setups.items()}
    common.report(figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
