"""The pace benchmark runs on a simulated clock, so its aims can be tested."""

import json
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

BENCHMARK = ROOT / "benchmarks" / "pace.py"


@pytest.fixture(scope="module")
def figures():
    output = subprocess.check_output([sys.executable, BENCHMARK, "--json", "--games", "12"])
    return json.loads(output)


def test_a_shared_screen_saves_taps_and_is_no_slower_for_it(figures):
    today, before = figures["one_screen"], figures["one_screen_every_tap"]

    assert [round(one["taps_a_plain_turn"]) for one in before.values()] == [6, 7, 8]
    assert [round(one["taps_a_plain_turn"]) for one in today.values()] == [5, 5, 6]
    for family in today:
        for seconds in ("seconds_a_plain_turn", "seconds_a_turn"):
            assert today[family][seconds] <= before[family][seconds]


def test_the_home_pages_game_is_brisk_and_shows_enough_mice(figures):
    for players, child in figures["child"].items():
        assert child["seconds_a_flip"] <= 7
        assert child["seconds_a_flip"] < figures["never_passing"][players]["seconds_a_flip"] - 1.5
    assert figures["child"]["2_players"]["mice_a_game"] >= 5


def test_the_first_level_is_short_and_shows_three_mice(figures):
    child = figures["first_level"]["child"]

    assert child["seconds_p90"] < 120
    assert child["mice_a_game"] >= 3
