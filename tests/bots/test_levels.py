from itertools import pairwise
from random import Random

import pytest

from quickpaws.bots import LEVELS, seat_bot
from quickpaws.games import GAMES
from quickpaws.simulation.run import run
from quickpaws.simulation.scoreboard import Scoreboard
from quickpaws.simulation.series import Series
from tests.support.play import SETUPS, play


def played(game, bots, games, **options):
    scoreboard = Scoreboard(Series(game, tuple(bots), 1, options))
    run(scoreboard, games, jobs=1)
    return scoreboard


@pytest.mark.parametrize(("rival", "least"), [("random", 0.95), ("normal", 0.6)])
def test_the_eeek_expert_meets_its_target_with_no_mice(rival, least):
    assert played("eeek", ["expert", rival], 400, mice=0).rates[0].share >= least


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
@pytest.mark.parametrize(
    ("game", "options"),
    [("eeek", {}), ("eeek", {"mice": 0}), ("specific", {}), ("specific", {"stealing": False})],
    ids=str,
)
def test_each_level_beats_the_one_below(game, options, weaker, stronger):
    assert played(game, [stronger, weaker], 80, **options).rates[0].low > 0.5


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
@pytest.mark.parametrize("highest", [10, 20])
def test_each_level_beats_the_one_below_with_small_numbers(highest, weaker, stronger):
    assert played("eeek", [stronger, weaker], 120, mice=0, highest=highest).rates[0].low > 0.5


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
@pytest.mark.parametrize("variant", ["intermediate", "first-steps"])
def test_each_level_wins_more_than_the_one_below_in_the_variants(variant, weaker, stronger):
    wins = played("specific", [stronger, weaker], 200, variant=variant).wins

    assert wins[0] > wins[1]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game", "players", "options"), SETUPS, ids=str)
def test_a_table_of_one_level_finishes_its_games(level, game, players, options):
    assert played(game, [level] * players, 2, **options).unfinished == 0


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_a_stand_in_seated_at_any_moment_plays_legally(level, setup):
    game, rng = GAMES[setup[0]], Random(1)
    for _, _, state, _ in play(*setup, seed=1):
        due, view = game.awaiting(state), game.view(state)
        for seat in due.movers:
            moves = game.moves(state, seat)
            assert seat_bot(game, level, seat, rng).choose(view, moves) in moves
        for seat in due.claimers:
            bot = seat_bot(game, level, seat, rng)
            reaction = bot.race(state, view) if due.race else bot.notice(state)
            assert reaction is None or reaction.claim in game.claims(state, seat)


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_takes_about_a_second(level):
    bot = seat_bot(GAMES["eeek"], level, 0, Random(1))

    assert all(400 < bot.think() < 3500 for _ in range(200))
