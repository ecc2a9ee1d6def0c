"""Can a small child beat an adult who is really trying, and does pressing a pad first pay?

python benchmarks/family.py [--tables N]

Simulated people play at real tables on a fake clock, so the figures do not depend on the machine.
"""

import argparse
import sys
from functools import partial
from math import inf
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.harness.family import ADULT, Hunters, Spotters, child, pressing_first_wins, shares


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    tables = parser.parse_args().tables

    print("Specific: games that the child wins (the first game, games two to five)")
    for screens in ("apart", "boards", "pads"):
        for median in (3000, 4000, 6000):
            first, later = shares(Hunters, (child(median), ADULT), tables, screens=screens)
            print(f"  {screens:6} {median / 1000:g} s  {first:4.0%} {later:4.0%}", flush=True)
    unsized = child(4000)._replace(size=None), ADULT._replace(size=None)
    print(f"  with no sizes, 4 s  {shares(Hunters, unsized, tables, games=1)[0]:4.0%}")

    print("Hide and Eeek!: the child's share of the mice (the first game, games two to five)")
    for median in (2000, 3000, 4000, 6000):
        first, later = shares(Spotters, (child(median), ADULT), tables // 6)
        print(f"  {median / 1000:g} s  {first:4.0%} {later:4.0%}", flush=True)

    moments = (inf, 0, 200, 600, 1000, 2000)
    print(f"Pads: games that an adult wins by pressing at the latest {moments} ms after the cue")
    for name, rival, head_start in (
        ("an adult", ADULT, 0),
        ("a child with 2.5 s", child(4000), 2500),
    ):
        wins = partial(pressing_first_wins, tables, ADULT, rival, head_starts=(0, head_start))
        print(f"  against {name}:", *(f"{wins(moment):.0%}" for moment in moments), flush=True)


if __name__ == "__main__":
    main()
