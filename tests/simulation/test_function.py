"""`quickpaws.simulate`, as a notebook or a script calls it."""

import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from quickpaws import Bot, RuleError, simulate
from tests.support.simulate_command import results

SCRIPT = """
import quickpaws

class Last(quickpaws.Bot):
    def choose(self, view, moves):
        return moves[-1]

one, two = (quickpaws.simulate("eeek", [Last, "easy"], 26, seed=1, jobs=jobs) for jobs in (1, 2))
print(one == two, *two["bots"])
"""


class Broken(Bot):
    def choose(self, view, moves):
        return 1 / 0


def test_it_returns_what_the_command_prints(tmp_path):
    printed = results(tmp_path, "eeek --bots easy,normal --games 9 --seed 3 --option mice=0")

    given = simulate("eeek", ["easy", "normal"], np.int64(9), options={"mice": np.int8(0)}, seed=3)

    assert given == printed


def test_a_seed_is_picked_and_repeats_the_run_and_the_callers_luck_is_left_alone():
    luck = random.getstate()

    result = simulate("eeek", [Bot, "easy"], 3)

    assert random.getstate() == luck
    assert simulate("eeek", [Bot, "easy"], 3, seed=result["seed"]) == result


def test_jobs_play_a_class_that_is_in_no_file_from_a_script_with_no_main_guard():
    ran = subprocess.run([sys.executable, "-"], input=SCRIPT, capture_output=True, text=True)

    assert (ran.stdout, ran.stderr) == ("True Last easy\n", "")


def test_jobs_can_be_started_from_any_thread():
    with ThreadPoolExecutor() as threads:
        result = threads.submit(simulate, "specific", ["expert", "easy"], 26, jobs=2).result()

    assert result["games"] == 26


def test_a_class_that_cannot_be_pickled_is_refused_for_several_jobs():
    class Locked(Bot):
        lock = threading.Lock()

    with pytest.raises(RuleError, match="use one job"):
        simulate("eeek", [Locked, "easy"], 26, jobs=2)


def test_what_a_bot_raises_is_the_cause_of_an_error_that_names_the_game():
    with pytest.raises(RuleError, match=r"Broken in seat 0 failed.*game 1 of seed 4") as raised:
        simulate("eeek", [Broken, "easy"], 1, seed=4)

    assert isinstance(raised.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "no game called 'chess'"),
        ({"bots": "easy,easy"}, "bots must be a list"),
        ({"bots": ["easy"]}, "2 to 6 players"),
        ({"bots": ["easy", int]}, "subclass of quickpaws.Bot"),
        ({"bots": ["easy", Bot(0, None)]}, "give the class Bot itself"),
        ({"games": 0}, "games must be"),
        ({"jobs": 1.5}, "jobs must be"),
        ({"seed": "one"}, "seed must be"),
        ({"options": {"cats": 1}}, 'no option "cats"'),
    ],
)
def test_a_bad_argument_is_named(change, cause):
    with pytest.raises(RuleError, match=cause):
        simulate(**{"game": "eeek", "bots": ["easy", "easy"], "games": 1, **change})
