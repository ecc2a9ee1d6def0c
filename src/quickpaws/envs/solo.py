"""A game against bots, as a Gymnasium environment for one learner. Private."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeAlias

import numpy as np
from gymnasium import Env, spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from quickpaws.bots import Reaction, seat_perception
from quickpaws.bots.timing import human_time
from quickpaws.envs import output
from quickpaws.envs.layout import Layout, action_number, refusal
from quickpaws.envs.sequential import MEDIAN_REACTION
from quickpaws.envs.settings import check_settings
from quickpaws.games.appearance import Appearance, Camouflage
from quickpaws.games.game import Action, Pick, RuleError
from quickpaws.simulation.bot_specs import (
    BotSpec,
    as_bot_specs,
    check_bot_spec,
    label,
    seat_bot_spec,
)
from quickpaws.simulation.stepped_game import SteppedGame

Observation: TypeAlias = NDArray[np.int8]

_LEARNER = 0  # The learner's seat.


class SoloEnv(Env[Observation, Any]):
    """A single-agent environment, in which the learning agent plays seat 0 against bots.

    The game advances automatically until the agent has a choice to make.
    """

    def __init__(
        self,
        layout: type[Layout],
        opponents: Sequence[BotSpec],
        *,
        options: dict[str, Any] | None = None,
        camouflage: Camouflage = "medium",
        max_steps: int = 10_000,
        render_mode: str | None = None,
        shaped: bool = False,
    ) -> None:
        self._opponents, self._options = as_bot_specs(opponents, "opponents"), dict(options or {})
        for opponent in self._opponents:
            check_bot_spec(opponent)
        self._names = ("learner", *map(label, self._opponents))
        self._game, self._layout = layout.game, layout(len(self._names), self._options)
        check_settings(camouflage, max_steps, render_mode)
        self._appearance = Appearance(camouflage=camouflage)
        self._max_steps, self.render_mode, self._shaped = max_steps, render_mode, shaped
        self.metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}
        self.action_space = spaces.Discrete(self._layout.choices)
        self.observation_space = self._layout.observation_space()
        self.spec = EnvSpec(
            f"quickpaws/{self._game.name}_solo-v0",
            f"quickpaws.envs.{self._game.name}_v0:solo_env",
            kwargs={
                "opponents": self._opponents,
                "options": self._options,
                "camouflage": camouflage,
                "max_steps": max_steps,
                "render_mode": render_mode,
                "shaped": shaped,
            },
        )
        # The action mask is all zeros while no game is in progress.
        self._mask = self._layout.mask()
        self._spotted: Pick | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal a new game. `options` is ignored: game options are set in the constructor."""
        super().reset(seed=seed)
        self._deal()
        # If the winning score is low, a bot can win before the learning agent's first step. Deal
        # again when that happens.
        while self._stepped.winners:
            self._deal()
        self._steps = self._rendered = 0
        return self._observe(), {"events": output.events_of(self._stepped.history)}

    def action_masks(self) -> NDArray[np.bool_]:
        """Return, for each action, whether it may be taken now."""
        return np.frombuffer(bytearray(self._mask), np.bool_)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if 1 not in self._mask:
            raise ResetNeeded("no game is going on: call reset() before step()")
        number = action_number(action)
        if not 0 <= number < len(self._mask):
            raise RuleError(refusal("the learner", number, self._mask))
        if not self._mask[number]:
            # Gymnasium requires `step` to accept any action in the space, so an illegal action
            # loses the game instead of raising.
            cause = refusal("the learner", number, self._mask)
            self._mask = self._layout.mask()
            return self._observe(), -1.0, True, False, {"events": (), "illegal": cause}

        stepped = self._stepped
        before, played = stepped.view, len(stepped.history)
        self._answer(self._layout.actions[_LEARNER][number])
        self._play_until_choice()
        self._steps += 1
        reward = self._layout.gains(before, stepped.view)[_LEARNER] if self._shaped else 0.0
        if stepped.winners:
            reward += 1 if _LEARNER in stepped.winners else -1
        if truncated := not stepped.winners and self._steps >= self._max_steps:
            self._mask = self._layout.mask()
        if self.render_mode == "human":
            self.render()
        info = {"events": output.events_of(stepped.history[played:])}
        return self._observe(), reward, bool(stepped.winners), truncated, info

    def render(self) -> Any:
        """Return or print a text description of the events since the last call."""
        history = self._stepped.history
        fresh, self._rendered = history[self._rendered :], len(history)
        return output.render(self._game, fresh, self._names, self._layout.options, self.render_mode)

    def record(self) -> bytes:
        """Return the record of the game so far, which includes hidden information."""
        history = self._stepped.history
        return output.record_of(self._game, history, self._names, self._first, self._options)

    def _deal(self) -> None:
        game, seed = self._game, str(self.np_random.integers(2**63))
        self._rng = Random(seed)
        self._first = self._rng.randrange(len(self._names))
        self._perception = seat_perception(game, _LEARNER, self._rng, self._appearance)
        rivals = [
            seat_bot_spec(game, opponent, seat, f"{seed} {seat}", self._appearance)
            for seat, opponent in enumerate(self._opponents, start=1)
        ]
        state = game.start(len(self._names), self._first, self._options)
        self._stepped = SteppedGame(game, state, [self._perception, *rivals], seed)
        self._play_until_choice()

    def _play_until_choice(self) -> None:
        stepped = self._stepped
        self._mask, self._spotted = self._layout.mask(), None
        while not stepped.winners:
            if not stepped.waiting_seats or stepped.waiting_seats[0] != _LEARNER:
                stepped.advance()
            elif stepped.needs_move:
                moves = self._game.moves(stepped.state, _LEARNER)
                if len(moves) > 1:
                    self._mask = self._layout.mask(moves)
                    return
                stepped.move(moves[0])
            else:
                seen = stepped.reaction(self._perception)
                spotted = self._game.pick_of(seen.claim) if seen else None
                if self._layout.is_worth_a_claim(spotted):
                    claims = self._game.claims(stepped.state, _LEARNER)
                    self._mask, self._spotted = self._layout.mask(claims, may_pass=True), spotted
                    return
                stepped.react(None)

    def _answer(self, action: Action | None) -> None:
        if action is None:
            self._stepped.react(None)
        elif self._stepped.needs_move:
            self._stepped.move(action)
        else:
            self._stepped.react(Reaction(action, human_time(self._rng, MEDIAN_REACTION)))

    def _observe(self) -> Observation:
        return np.frombuffer(
            self._layout.encode(self._stepped.view, _LEARNER, self._spotted), np.int8
        )
