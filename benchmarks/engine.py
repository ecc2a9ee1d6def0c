"""Steps a second of random play, beside OpenSpiel's games and PettingZoo's Connect Four.

python benchmarks/engine.py [--json]
"""

import argparse
import importlib
import json
import os
import platform
import statistics
import subprocess
import sys
import time
import warnings
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

PEERS = ("open_spiel==2.0.2", "pettingzoo==1.28.0", "pygame-ce==2.5.8")
FOLDER = Path(__file__).parent / ".peers" / f"engine-{sys.implementation.cache_tag}"
ROUNDS = 15
SLICE_SECONDS = 0.2
# Random play almost never wins Specific, so cut games off at about a real game's step count.
LONGEST_GAME = 200

Play = Iterator[None]  # A generator that plays games forever, and yields after each step.


def install_peers() -> None:
    marker = FOLDER / "installed.txt"
    if not marker.exists() or marker.read_text() != " ".join(PEERS):
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade"]
        if subprocess.run([*pip, "--target", FOLDER, *PEERS], stdout=sys.stderr).returncode:
            sys.exit(f"pip could not install {', '.join(PEERS)}")
        marker.write_text(" ".join(PEERS))
    sys.path.insert(0, str(FOLDER))


def quickpaws_play(game: str, rng: Random, *, viewed: bool = False) -> Play:
    import quickpaws

    while True:
        match = quickpaws.start(game, seed=rng.getrandbits(32))
        for _ in range(LONGEST_GAME):
            if match.winners:
                break
            match.apply(rng.choice(match.legal_actions()))
            if viewed:
                _ = match.view
            yield


def openspiel_play(name: str, rng: Random) -> Play:
    import pyspiel

    # The import registers the game.
    importlib.import_module("open_spiel.python.games.block_dominoes")
    game = pyspiel.load_game(name)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                # Both OpenSpiel games have uniform chance outcomes, so skip the slower weighted
                # draw.
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
            yield


def env_play(env: Any, rng: Random) -> Play:
    while True:
        env.reset(seed=rng.getrandbits(32))
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(int(rng.choice(observation["action_mask"].nonzero()[0])))
                yield


def contenders() -> dict[str, Play]:
    from pettingzoo.classic.connect_four import connect_four
    from pettingzoo.utils import wrappers

    from quickpaws.envs import eeek_v0, specific_v0

    def as_classic(raw: Any) -> Any:
        guarded = wrappers.TerminateIllegalWrapper(raw, illegal_reward=-1)
        return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(guarded))

    plays = {name: openspiel_play(name, Random(0)) for name in ("python_block_dominoes", "pig")}
    plays["connect_four_v3"] = env_play(connect_four.env(), Random(0))
    for game, module in (("specific", specific_v0), ("eeek", eeek_v0)):
        plays[game] = quickpaws_play(game, Random(0))
        plays[f"{game}_with_view"] = quickpaws_play(game, Random(0), viewed=True)
        plays[f"{game}_v0"] = env_play(module.env(max_steps=LONGEST_GAME), Random(0))
        classic = as_classic(module.raw_env(max_steps=LONGEST_GAME))
        plays[f"{game}_v0_classic_wrappers"] = env_play(classic, Random(0))
    return plays


def rate(play: Play) -> float:
    """Return the steps per second of CPU time, measured over SLICE_SECONDS."""
    began, steps = time.process_time(), 0
    while (spent := time.process_time() - began) < SLICE_SECONDS:
        steps += sum(1 for _ in islice(play, 500))
    return steps / spent


def measure() -> dict[str, Any]:
    plays = contenders()
    # Interleave the engines so that machine noise affects them equally. Drop the warm-up round.
    rounds = [{name: rate(play) for name, play in plays.items()} for _ in range(ROUNDS + 1)][1:]

    def ratio(ours: str, peer: str) -> float:
        return round(statistics.median(each[ours] / each[peer] for each in rounds), 2)

    def slower_env(suffix: str) -> float:
        return min(ratio(f"{game}{suffix}", "connect_four_v3") for game in ("specific", "eeek"))

    return {
        "specific_vs_openspiel_python": ratio("specific", "python_block_dominoes"),
        "eeek_vs_openspiel_python": ratio("eeek", "python_block_dominoes"),
        "env_vs_pettingzoo": slower_env("_v0"),
        "env_in_classic_wrappers_vs_pettingzoo": slower_env("_v0_classic_wrappers"),
        "specific_vs_openspiel_cpp": ratio("specific", "pig"),
        "eeek_vs_openspiel_cpp": ratio("eeek", "pig"),
        "steps_per_second": {
            name: round(statistics.median(each[name] for each in rounds)) for name in plays
        },
        "python": platform.python_version(),
        "peers": PEERS,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    as_json = parser.parse_args().json
    install_peers()
    # Use one BLAS thread, since NumPy's idle threads would count as CPU time.
    os.environ.update(OPENBLAS_NUM_THREADS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
    warnings.simplefilter("ignore", DeprecationWarning)
    print(json.dumps(measure(), indent=None if as_json else 2))


if __name__ == "__main__":
    main()
