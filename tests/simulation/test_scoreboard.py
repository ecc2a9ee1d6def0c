import tracemalloc

import pytest

from quickpaws.simulation.run import run
from quickpaws.simulation.scoreboard import Scoreboard, rate
from quickpaws.simulation.series import PlayedGame, Series


@pytest.mark.parametrize("games", [1, 7, 2000])
@pytest.mark.parametrize("share", [0, 0.3, 1])
def test_each_bound_of_an_interval_is_1_96_standard_errors_from_the_share(games, share):
    found = rate(round(share * games), games)

    assert 0 <= found.low <= found.share <= found.high <= 1
    assert found.low < found.high
    for bound in (found.low, found.high):
        squared = 1.959964**2 * bound * (1 - bound) / games
        assert (found.share - bound) ** 2 == pytest.approx(squared, abs=1e-6)


def test_shared_wins_and_cut_off_games_give_the_first_player_no_false_advantage():
    scoreboard = Scoreboard(Series("specific", ("easy", "easy")))
    for outcome in [(0, (0, 1), 5), (1, (0, 1), 7), (0, (0, 1), 6), (1, (), 5000)]:
        scoreboard.add(PlayedGame(*outcome, None))

    found = scoreboard.as_json()

    assert (found["wins"], found["shared"], found["unfinished"]) == ([3, 3], 3, 1)
    assert found["rolls"] == {"mean": 6, "min": 5, "max": 7}
    assert found["first_player"]["advantage"] == 0


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.slow
def test_memory_does_not_grow_with_the_number_of_games(tmp_path, monkeypatch, jobs):
    # Pathlib interns each file's name, and Python now and then rebuilds its 4 MB table of those.
    monkeypatch.setattr("sys.intern", str)

    def peak(games):
        scoreboard = Scoreboard(Series("specific", ("expert", "easy"), 1, {"target": 2}))
        tracemalloc.start()
        try:
            run(scoreboard, games, jobs=jobs, records=tmp_path)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(100)  # Fill the caches.

    # Keeping the 1,250 further records would take about a megabyte.
    assert peak(1500) < peak(250) + 300_000
