"""A game as a PettingZoo environment, with an agent in every seat. Private."""

import operator
from random import Random
from typing import Any, ClassVar, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from quickpaws.envs import output
from quickpaws.envs.layout import Layout, action_number, refusal
from quickpaws.envs.sequential import SequentialGame
from quickpaws.envs.settings import check_settings
from quickpaws.games.appearance import Appearance, Camouflage
from quickpaws.games.game import RuleError

Observation: TypeAlias = dict[str, NDArray[np.int8]]


class GameEnv(AECEnv[str, Observation, Any]):
    """The base class of the PettingZoo environments. Each game's subclass sets `_layout_type`."""

    _layout_type: ClassVar[type[Layout]]

    def __init__(
        self,
        players: int = 2,
        *,
        options: dict[str, Any] | None = None,
        camouflage: Camouflage = "medium",
        max_steps: int = 10_000,
        render_mode: str | None = None,
        shaped: bool = False,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._options = dict(options or {})
        self._layout = layout = self._layout_type(players, self._options)
        self._game = game = layout.game
        check_settings(camouflage, max_steps, render_mode)
        self._appearance = Appearance(camouflage=camouflage)
        self._max_steps, self.render_mode, self._shaped = max_steps, render_mode, shaped
        self.metadata = {
            "name": f"{game.name}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self._rng = Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(layout.choices) for agent in self._seats}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=layout.observation_space(),
                action_mask=spaces.Box(0, 1, (layout.choices,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new game. `options` is ignored: game options are set in the constructor."""
        if seed is not None:
            self._rng = Random(operator.index(seed))
        self.agents = self.possible_agents.copy()
        self._first = self._rng.randrange(len(self.agents))
        state = self._game.start(len(self.agents), self._first, self._options)
        self._sequential = SequentialGame(self._game, state, self._rng, self._appearance)
        self._steps = self._rendered = 0
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        events = output.events_of(self._sequential.history)
        self.infos = {agent: {"events": events} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> Observation:
        seat, sequential = self._seats[agent], self._sequential
        seen = self._layout.encode(sequential.view, seat, sequential.spotted.get(seat))
        mask = bytearray(self._mask if agent == self.agent_selection else len(self._mask))
        return {
            "observation": np.frombuffer(seen, np.int8),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        number, mask = action_number(action), self._mask
        if not (0 <= number < len(mask) and mask[number]):
            raise RuleError(refusal(agent, number, mask))
        sequential = self._sequential
        before = sequential.view
        events = sequential.answer(self._layout.actions[self._seats[agent]][number])
        self._steps += 1
        # Each agent's entry in `infos` collects all the events since that agent last acted.
        infos = self.infos
        infos[agent] = {"events": events}
        if events:
            for other, info in infos.items():
                if other != agent:
                    infos[other] = {"events": info["events"] + events}
        if self._shaped or not sequential.waiting_seats:
            self._reward(agent, before)
        self._select()
        if self.render_mode == "human":
            self.render()

    def _reward(self, actor: str, before: Any) -> None:
        sequential = self._sequential
        winners = self._game.winners(sequential.state)
        gains = (
            self._layout.gains(before, sequential.view) if self._shaped else [0] * len(self._seats)
        )
        self.rewards = {
            agent: gains[seat] + (1 if seat in winners else -1 if winners else 0)
            for agent, seat in self._seats.items()
        }
        self._cumulative_rewards[actor] = 0
        self._accumulate_rewards()

    def _select(self) -> None:
        sequential = self._sequential
        if not sequential.waiting_seats:
            self._mask = self._layout.mask()
            self.terminations = dict.fromkeys(self.agents, True)
        elif self._steps >= self._max_steps:
            self._mask = self._layout.mask()
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._mask = self._layout.mask(sequential.choices(), sequential.may_pass)
            self.agent_selection = self.possible_agents[sequential.waiting_seats[0]]

    def render(self) -> str | None:
        """Return or print a text description of the events since the last call."""
        history = self._sequential.history
        fresh, self._rendered = history[self._rendered :], len(history)
        return output.render(
            self._game, fresh, self.possible_agents, self._layout.options, self.render_mode
        )

    def close(self) -> None:
        """Do nothing, since the environment has no resources to release."""

    def record(self) -> bytes:
        """Return the record of the game so far, which includes hidden information."""
        history, names = self._sequential.history, self.possible_agents
        return output.record_of(self._game, history, names, self._first, self._options)
