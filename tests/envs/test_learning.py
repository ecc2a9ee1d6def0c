"""What a learner needs: opponents, shaped rewards and events."""

import copy
from collections import Counter
from random import Random

import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import quickpaws
from quickpaws import Bot, RuleError, eeek, specific
from quickpaws.envs import eeek_v0, specific_v0

SETUPS = [
    (specific_v0, 2, {"target": 2}),
    (specific_v0, 3, {"variant": "first-steps"}),
    (eeek_v0, 2, {"mice": 0}),
    (eeek_v0, 3, {"mice": 40, "target": 5}),
]
SPOTTED, GRABS = slice(144, 180), slice(73, 109)


def replayed(env):
    """Return the events of an environment's game, and its last view."""
    played = quickpaws.read(env.record())
    deal, *actions = played.actions
    match = quickpaws.start(
        played.game, played.players, first=played.first, options=played.options, deal=deal
    )
    return [event for action in actions for event in match.apply(action)], match.view


def total_reward(view, seat, shaped):
    won = len(view.held[seat]) if isinstance(view, specific.View) else view.piles[seat].count - 1
    return pytest.approx((1 if seat in view.winners else -1) + shaped * won / view.target)


def random_steps(env, seed):
    """Yield the observation and mask that each step answered, and the step's result."""
    rng, (seen, _) = Random(seed), env.reset(seed=seed)
    while (mask := env.action_masks()).any():
        result = env.step(rng.choice(mask.nonzero()[0]))
        yield seen, mask, result
        seen = result[0]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("module", [specific_v0, eeek_v0])
@pytest.mark.parametrize("shaped", [False, True])
def test_gymnasiums_own_check_passes(module, shaped):
    check_env(module.solo_env(shaped=shaped))


@pytest.mark.parametrize("shaped", [False, True])
@pytest.mark.parametrize(("module", "players", "options"), SETUPS)
def test_a_learner_gets_every_event_once_and_rewards_that_add_up(module, players, options, shaped):
    env = module.solo_env(["easy"] * (players - 1), options=options, shaped=shaped)
    for seed in range(3):
        events, rewards = list(env.reset(seed=seed)[1]["events"]), []
        for _, mask, (seen, reward, terminated, truncated, info) in random_steps(env, seed):
            assert mask.sum() > 1 and seen in env.observation_space and not truncated
            assert terminated != env.action_masks().any()
            events += info["events"]
            rewards.append(reward)

        true_events, view = replayed(env)
        assert events == true_events
        assert sum(rewards) == total_reward(view, 0, shaped)
        assert shaped or not any(rewards[:-1])


@pytest.mark.parametrize("shaped", [False, True])
@pytest.mark.parametrize(("module", "players", "options"), SETUPS[1:])
def test_each_agent_gets_every_event_once_and_rewards_that_add_up(module, players, options, shaped):
    env, rng = module.env(players, options=options, shaped=shaped), Random(0)
    env.reset(seed=1)
    events, rewards = {agent: [] for agent in env.agents}, Counter()
    for agent in env.agent_iter():
        seen, reward, terminated, _, info = env.last()
        events[agent] += info["events"]
        rewards[agent] += reward
        env.step(None if terminated else rng.choice(seen["action_mask"].nonzero()[0]))

    true_events, view = replayed(env.unwrapped)
    for seat, agent in enumerate(env.possible_agents):
        assert events[agent] == true_events
        assert rewards[agent] == total_reward(view, seat, shaped)


def test_a_card_is_rewarded_as_it_is_collected_and_charged_for_when_the_hand_is_lost():
    env, gains = eeek_v0.solo_env([Bot], options={"mice": 0}, shaped=True), set()
    for seed in range(3):
        for _, _, (_, reward, terminated, _, info) in random_steps(env, seed):
            own = [event for event in info["events"] if getattr(event, "seat", None) == 0]
            gain = sum(isinstance(e, eeek.Matched) - getattr(e, "lost", 0) for e in own)
            assert terminated or reward == pytest.approx(gain / 10)
            gains.add(gain)
    assert gains >= {-1, 0, 1}


@pytest.mark.parametrize("mice", [0, 40])
def test_the_learner_is_offered_a_grab_only_when_it_spots_a_mouse_that_could_be_there(mice):
    env = eeek_v0.solo_env(options={"mice": mice})
    steps = [step for seed in range(25) for step in random_steps(env, seed)]

    assert all(mask[GRABS].any() == seen[SPOTTED].any() == mask[0] for seen, mask, _ in steps)
    assert any(mask[0] for _, mask, _ in steps) == bool(mice)


def test_a_right_touch_beats_a_slow_bot_and_not_always_a_quick_one():
    def first_tiles_taken(level):
        env, taken = specific_v0.solo_env([level], shaped=True), 0
        for seed in range(60):
            [rolled] = env.reset(seed=seed)[1]["events"]
            [tile] = rolled.dice.fitting()
            taken += env.step(1 + list(specific.ANIMALS).index(tile))[1] == 1 / 5
        return taken

    assert first_tiles_taken("easy") > 55
    assert 18 < first_tiles_taken("expert") < 42


def test_a_game_that_a_bot_wins_before_the_learner_is_asked_is_dealt_again():
    env = eeek_v0.solo_env(["expert"] * 5, options={"target": 2, "mice": 0})
    for seed in range(10):
        env.reset(seed=seed)
        assert env.action_masks().sum() > 1


def test_a_masked_action_loses_and_says_why_and_one_outside_the_space_changes_nothing():
    env = eeek_v0.solo_env(options={"mice": 0})
    with pytest.raises(ResetNeeded):
        env.step(1)
    env.reset(seed=1)
    for action in (-1, 110, 1.0, None):
        with pytest.raises(RuleError, match=f"not {action}"):
            env.step(action)

    _, reward, terminated, _, info = env.step(0)

    assert (reward, terminated) == (-1, True) and info["illegal"].endswith("not 0")
    with pytest.raises(ResetNeeded):
        env.step(1)


def test_a_game_that_goes_nowhere_is_truncated_and_a_copy_goes_the_same_way():
    env = specific_v0.solo_env([Bot], max_steps=2, render_mode="ansi")
    env.reset(seed=1)
    twin = copy.deepcopy(env)

    assert [env.step(0)[1:4] for _ in range(2)] == [(0, False, False), (0, False, True)]
    twin.step(0), twin.step(0)
    assert " rolls " in (story := env.render()) and twin.render() == story


@pytest.mark.parametrize(
    ("opponents", "cause"),
    [("easy", "must be a list"), ([], "2 to 6 players"), (["hard"], "no bot called 'hard'")],
)
def test_bad_opponents_are_named(opponents, cause):
    with pytest.raises(RuleError, match=cause):
        eeek_v0.solo_env(opponents)
