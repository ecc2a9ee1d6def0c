import sys

import pytest

import quickpaws
from quickpaws.simulation.bot_specs import SimulationError
from quickpaws.simulation.run import check_plot
from tests.support.simulate_command import refusal, results, simulate


def files(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


@pytest.mark.parametrize("game", ["specific --option variant=first-steps", "eeek"])
def test_a_seed_gives_the_same_games_for_any_number_of_jobs(tmp_path, game):
    line = f"{game} --bots easy,expert,normal --games 60"

    alone = results(tmp_path, f"{line} --seed 5 --jobs 1 --records alone")
    shared = results(tmp_path, f"{line} --seed 5 --jobs 2 --records shared")

    assert alone == shared
    assert files(tmp_path / "alone") == files(tmp_path / "shared")
    assert len(set(files(tmp_path / "alone").values())) == 60


def test_a_run_with_no_seed_reports_the_one_that_repeats_it(tmp_path):
    line = "eeek --bots easy,easy --games 20"
    first = results(tmp_path, line)

    assert results(tmp_path, f"{line} --seed {first['seed']}") == first


def test_the_records_replay_to_the_results_and_the_start_rotates(tmp_path):
    options = "--option target=3 --option variant=first-steps --option keep_hunting=true"
    found = results(
        tmp_path, f"specific --bots easy,normal,easy --games 12 --seed 1 {options} --records a/b"
    )

    games = [quickpaws.read(data) for data in files(tmp_path / "a/b").values()]
    assert next(iter(files(tmp_path / "a/b"))) == "specific-1-01.jsonl"
    assert {game.players for game in games} == {("easy", "normal", "easy")}
    assert games[0].options == {"target": 3, "variant": "first-steps", "keep_hunting": True}
    assert [game.first for game in games] == [0, 1, 2] * 4
    assert found["games"] == 12
    assert found["wins"] == [sum(seat in game.winners for game in games) for seat in range(3)]
    assert found["shared"] == sum(len(game.winners) > 1 for game in games) > 0
    assert found["first_player"]["wins"] == sum(game.first in game.winners for game in games)
    rolls = [sum(isinstance(a, quickpaws.specific.Roll) for a in game.actions) for game in games]
    assert found["rolls"] == {"mean": sum(rolls) / 12, "min": min(rolls), "max": max(rolls)}


def test_the_report_gives_rates_length_and_the_first_players_advantage(tmp_path):
    done = simulate(tmp_path, "specific --bots expert,easy --games 20 --seed 1 --plot out/a.png")

    assert (done.returncode, done.stderr) == (0, "")
    words = " ".join(done.stdout.split())
    assert words.startswith("Specific: 20 games, seed 1")
    assert "0 expert 20 100.0% 83.9% to 100.0% 1 easy 0 0.0% 0.0% to 16.1%" in words
    assert "rolls on average" in words
    assert "First player: won 50.0% (29.9% to 70.1%), +0.0 points" in words
    assert (tmp_path / "out/a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("chess --bots easy,easy", "no game called 'chess'"),
        ("eeek --bots easy,genius", "no bot called 'genius'; the bots are random, easy"),
        ("eeek --bots easy,", "no bot called ''"),
        ("eeek --bots easy", "for 2 to 6 players, not 1"),
        ("eeek --bots easy,easy --option cheese=1", 'no option "cheese"'),
        ("eeek --bots easy,easy --option mice=41", '"mice" must be at most 40'),
        ("eeek --bots easy,easy --option mice=lots", '"mice" must be a whole number'),
        ("eeek --bots easy,easy --option mice", "'mice' must be written KEY=VALUE"),
        ("specific --bots easy,easy --option target=15", "target is 2 to 14, not 15"),
        ("eeek --bots easy,easy --records taken", "taken is a file"),
        ("eeek --bots easy,easy --records taken/below", "below cannot be written"),
        ("eeek --bots easy,easy --plot wins.txt", "wins.txt must end in one of .png"),
        ("eeek --bots easy,easy --plot taken/wins.png", "wins.png cannot be written"),
    ],
)
def test_bad_input_is_named_before_any_game_is_played(tmp_path, line, named):
    (tmp_path / "taken").touch()

    assert named in refusal(tmp_path, f"{line} --games 1000000")


@pytest.mark.parametrize("flags", ["--games 0", "--games 5 --jobs 0", "--games few", ""])
def test_bad_usage_has_status_2(tmp_path, flags):
    assert simulate(tmp_path, f"eeek --bots easy,easy {flags}").returncode == 2


def test_a_plot_without_matplotlib_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "quickpaws.simulation.plot", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.axes", None)

    with pytest.raises(SimulationError, match=r"quickpaws\[plot\]"):
        check_plot(tmp_path / "wins.png")
