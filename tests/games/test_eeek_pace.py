"""The pace benchmark runs on a simulated clock, so its aims can be tested."""

import json
import subprocess
import sys

from tests.support.paths import ROOT

BENCHMARK = ROOT / "benchmarks" / "pace.py"


def test_the_home_pages_game_is_brisk_and_shows_enough_mice():
    output = subprocess.check_output([sys.executable, BENCHMARK, "--json", "--games", "12"])
    figures = json.loads(output)

    for players, child in figures["child"].items():
        assert child["seconds_a_flip"] <= 7
        assert child["seconds_a_flip"] < figures["never_passing"][players]["seconds_a_flip"] - 1.5
    assert figures["child"]["2_players"]["mice_a_game"] >= 5
