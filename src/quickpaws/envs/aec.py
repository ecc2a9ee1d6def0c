"""What the environments of all games share. Private."""

import operator
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, TypeAlias, get_args

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from quickpaws import record
from quickpaws.envs.contest import Contest
from quickpaws.games.game import Action, AnyGame, Pick, RuleError, Seat
from quickpaws.games.scenery import Camouflage, Scenery

Observation: TypeAlias = dict[str, NDArray[np.int8]]

PASS = 0


class GameEnv(AECEnv[str, Observation, Any]):
    """A game's environment says how its actions are numbered and its view is laid out."""

    _game: ClassVar[AnyGame]
    _highest: ClassVar[int]  # Of any number in an observation.

    def _numbered(self, seat: Seat, players: int) -> Sequence[Action]:
        """Return all that a seat might ever do, to be numbered from 1."""
        raise NotImplementedError

    def _encode(self, view: Any, seat: Seat, spotted: Pick | None) -> bytearray:
        """Lay out an observation. It is given no state, so it can leak none."""
        raise NotImplementedError

    def __init__(
        self,
        players: int = 2,
        *,
        options: dict[str, Any] | None = None,
        camouflage: Camouflage = "medium",
        max_steps: int = 10_000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        game = self._game
        self._options = dict(options or {})
        opening = game.start(players, 0, self._options)
        if camouflage not in get_args(Camouflage):
            raise ValueError(f"camouflage is easy, medium or hard, not {camouflage!r}")
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode is ansi, human or None, not {render_mode!r}")
        if max_steps < 1:
            raise ValueError(f"max_steps must be at least 1, not {max_steps}")
        self._scenery = Scenery(camouflage=camouflage)
        self._max_steps, self.render_mode = max_steps, render_mode
        self.metadata = {
            "name": f"{game.name}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self._rng = Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._actions = [(None, *self._numbered(seat, players)) for seat in range(players)]
        self._numbers = {
            action: number for own in self._actions for number, action in enumerate(own)
        }
        dealt, _ = game.apply(opening, game.sample(opening, self._rng))
        size, choices = len(self._encode(game.view(dealt), 0, None)), len(self._actions[0])
        self.action_spaces = {agent: spaces.Discrete(choices) for agent in self._seats}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self._highest, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (choices,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new game. The game's options are the constructor's, so these are not read."""
        if seed is not None:
            self._rng = Random(operator.index(seed))
        self.agents = self.possible_agents.copy()
        self._first = self._rng.randrange(len(self.agents))
        state = self._game.start(len(self.agents), self._first, self._options)
        self._contest = Contest(self._game, state, self._rng, self._scenery)
        self._steps = self._told = 0
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> Observation:
        seat, contest = self._seats[agent], self._contest
        seen = self._encode(contest.view, seat, contest.spotted.get(seat))
        mask = self._mask.copy() if agent == self.agent_selection else bytearray(len(self._mask))
        return {
            "observation": np.frombuffer(seen, np.int8),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._contest.answer(self._actions[self._seats[agent]][self._allowed(action)])
        self._steps += 1
        self._select()
        if self.render_mode == "human":
            self.render()

    def _allowed(self, action: Any) -> int:
        try:
            number = operator.index(action)
        except TypeError:
            raise RuleError(f"an action is a whole number, not {action!r}") from None
        if not (0 <= number < len(self._mask) and self._mask[number]):
            allowed = [index for index, is_open in enumerate(self._mask) if is_open]
            raise RuleError(f"{self.agent_selection} may take one of {allowed}, not {number}")
        return number

    def _select(self) -> None:
        contest = self._contest
        self._mask = mask = bytearray(len(self._actions[0]))
        if not contest.asked:
            winners = self._game.winners(contest.state)
            self.rewards = {a: 1 if seat in winners else -1 for a, seat in self._seats.items()}
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        elif self._steps >= self._max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[contest.asked[0]]
            mask[PASS], numbers = contest.may_pass, self._numbers
            for choice in contest.choices():
                mask[numbers[choice]] = 1

    def render(self) -> str | None:
        """Tell what has happened since the last telling."""
        history = self._contest.history
        fresh, self._told = history[self._told :], len(history)
        lines = (
            self._game.tell(event, action, self.possible_agents, {})
            for action, events in fresh
            for event in events
        )
        text = "".join(f"{line}\n" for line in lines if line)
        if self.render_mode != "human":
            return text
        print(text, end="")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def record(self) -> bytes:
        """Return this game's record so far. It shows all that is hidden."""
        header = record.Header(
            game=self._game.name,
            players=tuple(self.possible_agents),
            first=self._first,
            options=self._options,
        )
        data = record.encode(header, (action for action, _ in self._contest.history))
        record.check_size(data)
        return data
