"""Teach MaskablePPO a game against the `random` bot, and print its learning curve as CSV.

pip install ".[rl]" sb3-contrib
python examples/train.py specific|eeek [--seconds N] [--seed S]
"""

import argparse
import time

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from quickpaws import Won, eeek, specific
from quickpaws.envs import eeek_v0, specific_v0

# PPO's entropy coefficient. Specific needs more exploration, as touching "?" is rarely right.
ENTROPY = {"specific": 0.2, "eeek": 0.01}
CARDS = np.arange(1, 101)
BESIDE = np.array([[other in eeek.neighbours(cell) for other in range(36)] for cell in range(36)])


def read_the_cards(seen: np.ndarray) -> np.ndarray:
    """Add features such as which cards match the dice, which a small network is slow to learn."""
    category = ("higher", "lower", "odd", "even")[seen[187:191].argmax()]
    cards, to_beat, hand = seen[:36], seen[192], seen[193]
    fits = eeek.matches(cards, category, to_beat)
    showing = np.where(cards == 0, 0, np.where(fits, 1, -1))
    chance = eeek.matches(CARDS, category, to_beat).mean()
    near = (BESIDE[seen[72:108].argmax()] & (showing == 1)).any()
    rest = (chance, hand / 2, near, *seen[181:185])
    return np.concatenate([showing, BESIDE @ (showing == 1), rest], dtype=np.float32)


def make_env(game: str) -> gymnasium.Env:
    if game == "specific":
        return specific_v0.solo_env(["random"], shaped=True, max_steps=200)
    env = eeek_v0.solo_env(["random"], shaped=True, options={"mice": 0})
    features = gymnasium.spaces.Box(-1, 4, (79,), np.float32)
    return gymnasium.wrappers.TransformObservation(env, read_the_cards, features)


def examine(model: MaskablePPO, game: str, seeds: range) -> float:
    """Return the learner's success rate: rounds with a right touch (Specific) or games won."""
    env, events = make_env(game), []
    for seed in seeds:
        seen, _ = env.reset(seed=seed)
        while (mask := env.unwrapped.action_masks()).any():
            action, _ = model.predict(seen, action_masks=mask, deterministic=True)
            seen, _, _, _, info = env.step(action)
            events += info["events"]
    if game == "eeek":
        return events.count(Won((0,))) / len(seeds)
    mine = [e.outcome for e in events if isinstance(e, specific.Touched) and e.seat == 0]
    right = sum(outcome in ("taken", "stolen", "protected") for outcome in mine)
    return right / sum(isinstance(event, specific.RoundClosed) for event in events)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=["specific", "eeek"])
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time to train for")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    game = given.game

    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)
    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([lambda: make_env(game)] * 32),
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        learning_rate=2e-3,
        gamma=0.5,  # A low discount factor suffices: rewards come within two steps of the action.
        ent_coef=ENTROPY[game],
        policy_kwargs={"net_arch": [128]},
        seed=given.seed,
    )

    print("steps,cpu_seconds,share")
    spent = 0.0
    for tenth in range(11):
        while spent < given.seconds * tenth / 10:
            began = time.process_time()
            model.learn(2048, reset_num_timesteps=False)
            spent += time.process_time() - began
        # Evaluate on seeds that training did not use. The final evaluation plays the most games.
        share = examine(model, game, range(10_000, 11_000 if tenth == 10 else 10_100))
        print(f"{model.num_timesteps},{spent:.0f},{share:.3f}", flush=True)
    model.save(f"{game}_ppo.zip")


if __name__ == "__main__":
    main()
