"""Can a small child beat an adult who is really trying, and does any trick with the pads pay?

python benchmarks/family.py [--tables N]

Simulated people play at real tables on a fake clock, so the figures do not depend on the machine.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from math import inf
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.harness.family import (
    ADULT,
    BIG_CHILD,
    Hunters,
    Person,
    Spotters,
    child,
    pressing_first_wins,
    shares,
)

FIRST_STEPS, TWO_DICE, FULL = ("first-steps", 1), ("intermediate", 1), ("standard", 1)
# Each scenario's players besides the little child, and its arguments for `Hunters`.
SCENARIOS: dict[str, tuple[tuple[Person, ...], dict[str, Any]]] = {
    "full game": ((ADULT,), {}),
    "full game, pads": ((ADULT,), {"screens": "pads"}),
    "two dice": ((ADULT,), {"levels": [TWO_DICE]}),
    "First Steps": ((ADULT,), {"levels": [FIRST_STEPS]}),
    "First Steps, same tile": ((ADULT,), {"levels": [FIRST_STEPS], "one_tile": True}),
    "First Steps, then full": ((ADULT,), {"levels": [("first-steps", 0.7), FULL]}),
    "full, then two dice": ((ADULT,), {"levels": [FULL, ("intermediate", 0.85)]}),
    "three sizes": ((BIG_CHILD, ADULT), {}),
    "adult slips twice": ((ADULT._replace(slips_in=(1, 2)),), {}),
    "adult sits out": ((ADULT._replace(sits_out=(0,)),), {}),
}
# For each trick, the latest ms after the cue at which the pad goes down.
TRICKS = {None: inf, "two tiles": inf, "one guess": 0, "guesses": 0, "repeat": 600}
RIVALS = {"an adult": (ADULT, 0), "a child with 2.5 s": (child(4000), 2500)}


def tricks(tables: int, case: tuple[str, str]) -> str:
    """Return a line of an adult's shares with each of `TRICKS`, at one level against one rival."""
    level, name = case
    rival, head_start = RIVALS[name]
    keys: dict[str, Any] = {"head_starts": (0, head_start), "levels": [(level, 1)]}
    wins = [
        pressing_first_wins(tables, ADULT._replace(trick=trick), rival, moment, **keys)
        for trick, moment in TRICKS.items()
    ]
    return f"  {level}, against {name}: " + " ".join(f"{share:.0%}" for share in wins)


def scenario(tables: int, name: str) -> str:
    """Return a line of the child's shares, with a "!" after each that misses its aim."""
    others, arguments = SCENARIOS[name]
    fair, cells = 1 / (len(others) + 1), []
    for median in (3000, 4000, 6000):
        first, later = shares(Hunters, (child(median), *others), tables, **arguments)
        misses = first < fair * 2 / 3, abs(later - fair) > 0.08
        cells.append(f"{first:4.0%}{'!' * misses[0]:1} {later:3.0%}{'!' * misses[1]:1}")
    return f"  {name:23}" + " |".join(cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=150)
    tables = parser.parse_args().tables

    print("Specific: the child's share (the first game, games two to five) at 3 | 4 | 6 s")
    with ProcessPoolExecutor() as pool:
        for line in pool.map(partial(scenario, tables), SCENARIOS):
            print(line, flush=True)
    unsized = child(4000)._replace(size=None), ADULT._replace(size=None)
    print(f"  with no sizes, 4 s  {shares(Hunters, unsized, tables, games=1)[0]:4.0%}")

    print("Hide and Eeek!: the child's share of the mice (the first game, games two to five)")
    for median in (2000, 3000, 4000, 6000):
        first, later = shares(Spotters, (child(median), ADULT), tables // 6)
        print(f"  {median / 1000:g} s  {first:4.0%} {later:4.0%}", flush=True)

    moments = (inf, 0, 200, 600, 1000, 2000)
    print(f"Pads: games that an adult wins by pressing at the latest {moments} ms after the cue")
    for name, (rival, head_start) in RIVALS.items():
        wins = partial(pressing_first_wins, tables, ADULT, rival, head_starts=(0, head_start))
        print(f"  against {name}:", *(f"{wins(moment):.0%}" for moment in moments), flush=True)

    print(f"Pads: an adult's share with each trick of {list(TRICKS)}")
    cases = product(("standard", "intermediate", "first-steps"), RIVALS)
    with ProcessPoolExecutor() as pool:
        for line in pool.map(partial(tricks, 2 * tables), cases):
            print(line, flush=True)


if __name__ == "__main__":
    main()
