import signal
import sys
import textwrap

import pytest

import quickpaws
from quickpaws.simulation.series import MAX_ACTIONS
from tests.support.simulate_command import refusal, results, simulate

IMPORTS = "import os, random, sys\nfrom quickpaws import Bot, Reaction, eeek, specific\n"


def write(folder, body, before=""):
    """Write the bot `mine:Mine` to mine.py. Its body starts on line 4 if `before` is empty."""
    body = textwrap.indent(textwrap.dedent(body).strip(), "    ")
    (folder / "mine.py").write_text(f"{IMPORTS}{textwrap.dedent(before)}class Mine(Bot):\n{body}\n")


def test_a_bot_that_prints_and_uses_the_random_module_still_repeats_for_any_jobs(tmp_path):
    body = "def choose(self, view, moves): print('hm'); return random.choice(moves)"
    write(tmp_path, body, before="print('loading')\n")
    line = "eeek --bots mine:Mine,mine:Mine --games 60 --seed 1"

    assert results(tmp_path, f"{line} --jobs 1") == results(tmp_path, f"{line} --jobs 2")


def test_a_bot_is_handed_only_views_events_and_its_own_actions(tmp_path):
    write(
        tmp_path,
        """
        def observe(self, view, events):
            assert type(view) is eeek.View
            assert all(isinstance(event, Event) for event in events)
        def react(self, view, claims):
            assert type(view) is eeek.View
            assert claims == (eeek.Grab(self.seat, view.look),)
        """,
        before="from quickpaws import Event\n",
    )

    assert sum(results(tmp_path, "eeek --bots easy,mine:Mine --games 5")["wins"]) == 5


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("def choose(s, v, m): 1 / 0", "ZeroDivisionError: division by zero (mine.py, line 4)"),
        ("def observe(s, v, e): sys.exit(0)", "failed in observe: SystemExit"),
        ("def __init__(s): pass", "failed in __init__: TypeError"),
        ("def choose(s, v, m): pass", "played illegally: None is not one of"),
        ("def choose(s, v, m): return eeek.Move(1, 99)", "illegally: Move(seat=1, to=99)"),
        ("def react(s, v, c): return Reaction(eeek.Grab(0, v.look), 5)", "illegally: Grab(seat=0"),
        ("def react(s, v, c): return c[0]", "must return Reaction(claim, ms) or None"),
        ("def react(s, v, c): return Reaction(c[0], -1)", "reaction time -1"),
        ("def react(s, v, c): return Reaction(c[0], float('nan'))", "reaction time nan"),
        ("def react(s, v, c): return Reaction(c[0], 'soon')", "reaction time 'soon'"),
    ],
)
def test_a_bot_that_raises_or_plays_illegally_is_named(tmp_path, body, named):
    write(tmp_path, body)

    message = refusal(tmp_path, "eeek --bots easy,mine:Mine --games 3 --seed 7")

    assert "bot mine:Mine in seat 1" in message
    assert named in message
    assert "in game 1 of seed 7" in message


def test_the_same_failure_is_reported_for_any_number_of_jobs(tmp_path):
    write(tmp_path, "def observe(self, view, events): assert self.rng.random() > 0.0005")
    line = "eeek --bots mine:Mine,easy --games 5000 --seed 1"

    assert refusal(tmp_path, f"{line} --jobs 1") == refusal(tmp_path, f"{line} --jobs 2")


def test_a_bot_that_kills_its_process_is_reported(tmp_path):
    write(tmp_path, "def choose(self, view, moves): os._exit(3)")

    message = refusal(tmp_path, "eeek --bots mine:Mine,easy --games 500 --jobs 2")

    assert "a process died while playing mine:Mine, easy" in message


@pytest.mark.parametrize(
    ("name", "before", "named"),
    [
        ("yours:Mine", "", "no module 'yours' in this folder"),
        ("mine.py:Mine", "", "leave out the .py"),
        ("mine:Yours", "", "mine.py has no Yours"),
        ("mine:Reaction", "", "not a subclass of quickpaws.Bot"),
        ("mine:Mine", "import cheese\n", "No module named 'cheese' (mine.py, line 3)"),
        ("mine:Mine", "def\n", "SyntaxError: invalid syntax (mine.py, line 3)"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_named(tmp_path, name, before, named):
    write(tmp_path, "pass", before)

    message = refusal(tmp_path, f"eeek --bots {name},easy --games 1")

    assert f"bot {name}" in message
    assert named in message


@pytest.mark.slow
def test_a_game_that_never_ends_is_cut_off_and_reported(tmp_path):
    write(tmp_path, "pass")
    line = "specific --bots mine:Mine,mine:Mine --games 2 --seed 1"

    found = results(tmp_path, f"{line} --records games --plot wins.svg")

    assert (found["games"], found["wins"], found["unfinished"]) == (2, [0, 0], 2)
    assert len(quickpaws.read(tmp_path / "games/specific-1-1.jsonl").actions) == MAX_ACTIONS
    assert "Cut off: 2 games with no winner" in simulate(tmp_path, line).stdout


@pytest.mark.parametrize(("ms", "counts"), [(2500, True), (2501, False)])
def test_a_grab_after_the_look_has_ended_does_not_count(tmp_path, ms, counts):
    write(tmp_path, f"def react(self, view, claims): return Reaction(claims[0], {ms})")

    results(tmp_path, "eeek --bots mine:Mine,easy --games 1 --seed 1 --records .")

    assert (f'"ms":{ms}' in (tmp_path / "eeek-1-1.jsonl").read_text()) == counts


QUICK = """
    def react(self, view, claims):
        right = [claim for claim in claims if claim.tile in view.dice.fitting()]
        return Reaction(right[0], 100)
"""


def test_a_tied_race_goes_by_chance(tmp_path):
    write(tmp_path, QUICK)
    line = "specific --bots mine:Mine,mine:Mine --games 100 --seed 1 --option stealing=false"

    assert min(results(tmp_path, line)["wins"]) > 35


def test_a_bot_beaten_to_its_tile_is_asked_again(tmp_path):
    write(tmp_path, QUICK)
    options = "--option variant=first-steps --option target=2"

    assert (
        results(tmp_path, f"specific --bots mine:Mine,mine:Mine --games 9 {options}")["shared"] == 9
    )


CTRL_C = """
    import _thread, multiprocessing, signal, threading, time
    from pathlib import Path

    def press():
        while not Path("games/eeek-1-000001.jsonl").exists():
            time.sleep(0.01)
        if sys.platform == "win32":
            _thread.interrupt_main()
        else:
            os.killpg(os.getpid(), signal.SIGINT)  # A terminal signals the workers too.

    if multiprocessing.parent_process() is None:
        threading.Thread(target=press, daemon=True).start()
"""


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_even_a_stuck_bot_and_keeps_the_games_so_far(tmp_path, jobs):
    stuck = """
        games = 0
        def __init__(self, seat, rng):
            super().__init__(seat, rng)
            Mine.games += 1
            for _ in range(20_000 * (Mine.games > 25)):
                time.sleep(0.01)
    """
    write(tmp_path, stuck, before=CTRL_C)

    done = simulate(
        tmp_path,
        f"eeek --bots mine:Mine,easy --games 100000 --seed 1 --jobs {jobs} --records games",
    )

    assert done.returncode == 130
    assert done.stderr.startswith("Stopped after ")
    assert done.stderr.count("\n") == 1
    assert all(quickpaws.read(path).winners for path in (tmp_path / "games").iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")
def test_a_stuck_worker_exits_when_the_command_is_killed(tmp_path):
    body = """
        def choose(self, view, moves):
            with contextlib.suppress(ProcessLookupError):
                os.kill(os.getpgrp(), signal.SIGKILL)  # The command leads its process group.
            threading.Event().wait(200)
    """
    write(tmp_path, body, before="import contextlib, signal, threading\n")

    # A worker that lived on would keep the output open, and this call would time out.
    done = simulate(tmp_path, "eeek --bots mine:Mine,easy --games 500 --jobs 2")

    assert done.returncode == -signal.SIGKILL
