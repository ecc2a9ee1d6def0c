"""Encode a game's views as observation arrays, and its actions as integers. Private."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces

from quickpaws.games.game import Action, AnyGame, Pick, RuleError, Seat

PASS = 0


class Layout(ABC):
    """A game's action numbering and observation encoding. Each game has a subclass."""

    game: ClassVar[AnyGame]
    largest: ClassVar[int]  # The largest value that an observation can contain.

    @abstractmethod
    def numbered(self, seat: Seat, players: int) -> Sequence[Action]:
        """Return every action that `seat` could ever take. The first is action number 1."""

    @abstractmethod
    def encode(self, view: Any, seat: Seat, spotted: Pick | None) -> bytearray:
        """Encode `view` as the observation array for `seat`.

        A view holds only public information, so the observation cannot leak hidden cards.
        """

    @abstractmethod
    def holdings(self, view: Any) -> list[int]:
        """Count each seat's tiles or cards."""

    def is_worth_a_claim(self, spotted: Pick | None) -> bool:
        """Return whether the learning agent should be offered the choice of making a claim.

        `spotted` is the target that the agent's simulated eyesight noticed, or None.
        """
        return True

    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        game = self.game
        opening = game.start(players, 0, options)
        self.options = game.read_options(options)
        self.actions = [(None, *self.numbered(seat, players)) for seat in range(players)]
        self._numbers = {
            action: number for own in self.actions for number, action in enumerate(own)
        }
        dealt, _ = game.apply(opening, game.sample(opening, Random(0)))
        self._size = len(self.encode(game.view(dealt), 0, None))
        self.choices = len(self.actions[0])

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, self.largest, (self._size,), np.int8)

    def mask(self, choices: tuple[Action, ...] = (), may_pass: bool = False) -> bytes:
        mask, numbers = bytearray(self.choices), self._numbers
        mask[PASS] = may_pass
        for choice in choices:
            mask[numbers[choice]] = 1
        return bytes(mask)

    def gains(self, before: Any, after: Any) -> list[float]:
        """Return each seat's change in score between two views, divided by the winning score."""
        counts = zip(self.holdings(before), self.holdings(after), strict=True)
        return [(new - old) / after.target for old, new in counts]


def action_number(action: Any) -> int:
    try:
        return operator.index(action)
    except TypeError:
        raise RuleError(f"an action is a whole number, not {action!r}") from None


def refusal(who: str, number: int, mask: bytes) -> str:
    allowed = [index for index, is_open in enumerate(mask) if is_open]
    return f"{who} may take one of {allowed}, not {number}"
