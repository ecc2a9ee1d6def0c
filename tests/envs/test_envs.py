"""The PettingZoo environments."""

import copy
import pickle
import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from pettingzoo.test import api_test, seed_test

import quickpaws
from quickpaws import RuleError, specific
from quickpaws.envs import eeek_v0, specific_v0
from quickpaws.envs.sequential import SequentialGame
from quickpaws.games.eeek import view as eeek_view
from tests.support.hidden import reshuffled

SETUPS = [
    (specific_v0, 2, {}),
    (specific_v0, 10, {"variant": "first-steps"}),
    (specific_v0, 3, {"variant": "intermediate", "keep_hunting": True, "target": 2}),
    (eeek_v0, 2, {}),
    (eeek_v0, 6, {"mice": 40, "target": 4, "highest": 20}),
]
ANIMALS = list(specific.ANIMALS)
LOOK, SPOTTED = slice(108, 144), slice(144, 180)


def allowed(env):
    return env.observe(env.agent_selection)["action_mask"].nonzero()[0].tolist()


def seen_by_all(env):
    return {
        (agent, key): array.tolist()
        for agent in env.possible_agents
        for key, array in env.observe(agent).items()
    }


def quiet_action(env, rng):
    """Never claim, and otherwise choose at random."""
    return 0 if 0 in allowed(env) else rng.choice(allowed(env))


# PettingZoo warns of any observation with a mask, bar those of its own games.
@pytest.mark.filterwarnings("ignore:Observation (is not|space for)", "ignore:Action mask numpy")
@pytest.mark.parametrize(("module", "players", "options"), SETUPS)
def test_pettingzoos_own_tests_pass(module, players, options):
    api_test(module.env(players, options=options, max_steps=600), num_cycles=400)
    seed_test(lambda: module.env(players, options=options), num_cycles=200)


@pytest.mark.parametrize(("module", "players", "options"), SETUPS[1:])
def test_random_play_ends_with_a_legal_record_whose_winners_are_rewarded(module, players, options):
    env, rng, rewards = module.env(players, options=options), Random(0), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        _, rewards[agent], terminated, truncated, _ = env.last()
        assert not truncated
        env.step(None if terminated else rng.choice(allowed(env)))

    winners = quickpaws.read(env.unwrapped.record()).winners
    assert winners
    assert rewards == {f"player_{s}": 1 if s in winners else -1 for s in range(players)}


def test_a_game_that_goes_nowhere_is_truncated_with_no_reward():
    env = specific_v0.env(max_steps=10)
    env.reset(seed=1)
    for _ in range(10):
        assert not any(env.truncations.values())
        env.step(0)

    assert env.last()[1:4] == (0, False, True)


def test_observations_and_masks_hold_nothing_hidden_but_what_perception_spots():
    env, rng = eeek_v0.raw_env(3, options={"mice": 40}), Random(0)
    env.reset(seed=1)
    game, states = env._game, []
    while not env.terminations["player_0"]:
        states.append(env._sequential.state)
        env.step(quiet_action(env, rng))

    def shown(state):
        env._sequential = SequentialGame(game, state, Random(1), env._appearance)
        env.terminations = {}
        env._select()
        return env.agent_selection, seen_by_all(env)

    def unspotted(asked, seen):
        for (_, key), numbers in seen.items():
            if key == "observation":
                del numbers[SPOTTED]
        return asked, seen

    assert len(states) > 100
    for state in states[::3]:
        other = reshuffled(state, rng)
        assert unspotted(*shown(other)) == unspotted(*shown(state))
        # Not even the perception model can see a mouse on a card that does not show.
        showing = set(eeek_view.cards_showing(state))
        other = replace(other, mice=other.mice - showing | state.mice & showing)
        assert shown(other) == shown(state)


def spotting(camouflage):
    """Return how often the looked-at card is marked, with a mouse on it and without."""
    env = eeek_v0.raw_env(options={"mice": 40}, camouflage=camouflage)
    rng, marks = Random(0), {True: [], False: []}
    for seed in range(12):
        env.reset(seed=seed)
        mice = quickpaws.read(env.record()).actions[0].mice
        while not env.terminations["player_0"]:
            seen = env.last()[0]["observation"]
            for cell in seen[LOOK].nonzero()[0]:
                marks[seen[cell] in mice].append(seen[SPOTTED][cell])
            env.step(quiet_action(env, rng))
    return np.mean(marks[True]), np.mean(marks[False])


def test_a_mouse_is_spotted_only_sometimes_and_less_often_when_well_hidden():
    (easy, startled), (hard, _) = spotting("easy"), spotting("hard")

    assert startled < 0.03 and 0.3 < hard < 0.55 and 0.7 < easy < 0.95


@pytest.mark.parametrize("module", [specific_v0, eeek_v0])
def test_an_answer_in_a_race_is_sealed_until_all_have_answered(module):
    env, rng = module.env(3), Random(0)
    env.reset(seed=1)
    while 0 not in allowed(env):
        env.step(quiet_action(env, rng))
    twin = copy.deepcopy(env.unwrapped)

    env.step(0)
    twin.step(allowed(twin)[1])

    assert seen_by_all(env) == seen_by_all(twin)


def rolled(env):
    """Return the touches that fit, from the observation as it is documented."""
    faces = ["0-2", "4", "6+", "water", "sky", "land", "herbivore", "carnivore", "omnivore"]
    showing = {faces[index] for index in env.last()[0]["observation"][3:12].nonzero()[0]}
    return [1 + n for n, tile in enumerate(ANIMALS) if showing <= set(specific.ANIMALS[tile])]


def test_drawn_times_decide_a_race_whoever_is_asked_first():
    env, takers = specific_v0.env(), Counter()
    for seed in range(200):
        env.reset(seed=seed)
        [right] = rolled(env)
        env.step(right)
        env.step(right)
        seen = env.observe("player_0")["observation"]
        assert seen[12 + right - 1] == 0
        takers[seen[42 + right - 1], seen[72 + right - 1]] += 1

    assert set(takers) == {(1, 0), (0, 1)}
    assert 80 <= takers[1, 0] <= 120


def test_an_agent_beaten_to_its_tile_in_first_steps_is_asked_again():
    env = specific_v0.env(options={"variant": "first-steps"})
    env.reset(seed=1)
    env.step(allowed(env)[0])
    first, second, *_ = rolled(env)
    env.step(first)
    env.step(first)
    assert first not in allowed(env)

    env.step(second)

    held = quickpaws.read(env.unwrapped.record()).view.held
    assert sorted(held) == sorted([(ANIMALS[first - 1],), (ANIMALS[second - 1],)])


def test_slower_grabs_at_a_mouse_noticed_late_are_dropped():
    env, rng = eeek_v0.raw_env(options={"mice": 40}), Random(0)
    env.reset(seed=1)
    mice = quickpaws.read(env.record()).actions[0].mice
    while True:
        view = quickpaws.read(env.record()).view
        cells = [cell for cell, card in enumerate(view.grid) if card in mice]
        if view.phase == "roll" and cells and env.agent_selection == "player_0":
            break
        env.step(quiet_action(env, rng))

    env.step(73 + cells[0])
    env.step(73 + cells[0])

    after = quickpaws.read(env.record()).view
    assert view.grid[cells[0]] in [pile.top for pile in after.piles]
    assert after.sitting_out == (0, 0)


@pytest.mark.parametrize("action", [0, -1, 999, 1.0, None])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    env = eeek_v0.env()
    env.reset(seed=1)
    before = seen_by_all(env)

    with pytest.raises(RuleError, match=f"not {action}"):
        env.step(action)

    assert seen_by_all(env) == before


@pytest.mark.parametrize(
    "settings",
    [{"players": 7}, {"camouflage": "none"}, {"max_steps": 0}, {"render_mode": "rgb_array"}],
)
def test_a_bad_setting_is_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        eeek_v0.env(**settings)


@pytest.mark.parametrize("module", [specific_v0, eeek_v0])
def test_an_environment_can_be_sent_to_another_process(module):
    env = module.raw_env()
    env.reset(seed=1)

    assert seen_by_all(pickle.loads(pickle.dumps(env))) == seen_by_all(env)


def test_rendering_tells_each_thing_once():
    env = specific_v0.env(render_mode="ansi")
    env.reset(seed=1)

    assert " rolls " in env.render()
    assert env.render() == ""


def test_without_the_extra_the_error_names_it():
    code = "import sys; sys.modules['pettingzoo'] = None; from quickpaws.envs import eeek_v0"

    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)

    assert "quickpaws[rl]" in ran.stderr.splitlines()[-1]


@pytest.mark.parametrize("solo", [False, True])
def test_with_a_lower_highest_an_agent_sees_and_reads_the_numbers_on_the_cards(solo):
    settings, seen = {"options": {"highest": 10, "mice": 0}, "render_mode": "ansi"}, set()
    env = eeek_v0.solo_env(["easy"], **settings) if solo else eeek_v0.env(**settings)
    env.reset(seed=1)
    for _ in range(20):
        if solo:
            observation = env.step(env.action_masks().nonzero()[0][-1])[0]
        else:
            env.step(allowed(env)[0])
            observation = env.observe(env.agent_selection)["observation"]
        seen |= {*observation[:36], *observation[[192, 197, 201]]}

    assert {0} < seen <= set(range(11)) and len(seen) > 3
    told = env.render()
    assert ": number " in told and ": card " not in told
