"""Specific for PettingZoo and Gymnasium. docs/environments.md describes the spaces."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from pettingzoo import AECEnv
from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper

from quickpaws.envs.aec import GameEnv, Observation
from quickpaws.envs.layout import Layout
from quickpaws.envs.solo import SoloEnv
from quickpaws.games.game import Action, Pick, Seat
from quickpaws.games.specific.animals import ANIMALS, DICE, DIETS, ENVIRONMENTS, LEGS, QUESTION
from quickpaws.games.specific.game import SPECIFIC
from quickpaws.games.specific.model import Choose, GiveBack, Touch
from quickpaws.games.specific.view import View
from quickpaws.simulation.bot_specs import BotSpec

__all__ = ["env", "raw_env", "solo_env"]

_FLAGS = {
    name: index
    for index, name in enumerate(("choose", "race", "give-back", *LEGS, *ENVIRONMENTS, *DIETS))
}
_TILES = {tile: index for index, tile in enumerate(ANIMALS)}
_TABLE = len(_FLAGS)
_SEATS = _TABLE + len(_TILES)
_EACH_SEAT = 3 + len(_TILES)
_ALL_ON_TABLE = bytes(_TABLE) + b"\1" * len(_TILES)
_MASK_CACHE_SIZE = 64


class _Layout(Layout):
    game = SPECIFIC
    largest = 1

    def __init__(self, players: int, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        self._masks: dict[tuple[tuple[Action, ...], bool], bytes] = {}

    def mask(self, choices: tuple[Action, ...] = (), may_pass: bool = False) -> bytes:
        """Return a cached action mask. Race masks are slow to build, and often repeat."""
        if (cached := self._masks.get((choices, may_pass))) is None:
            if len(self._masks) == _MASK_CACHE_SIZE:
                self._masks.clear()
            cached = self._masks[choices, may_pass] = super().mask(choices, may_pass)
        return cached

    def numbered(self, seat: Seat, players: int) -> Sequence[Action]:
        return (
            *(Touch(seat, tile) for tile in ANIMALS),
            *(GiveBack(seat, tile) for tile in ANIMALS),
            *(Choose(seat, dice) for count in (1, 2) for dice in combinations(DICE, count)),
            *(Touch(seat, QUESTION, (seat + ahead) % players) for ahead in range(players)),
        )

    def encode(self, view: View, seat: Seat, spotted: Pick | None) -> bytearray:
        players = len(view.held)
        seen = bytearray(_ALL_ON_TABLE + bytes(players * _EACH_SEAT))
        if view.phase in _FLAGS:
            seen[_FLAGS[view.phase]] = 1
        if view.phase == "race" and (dice := view.dice):
            for face in (dice.legs, dice.environment, dice.diet):
                if face:
                    seen[_FLAGS[face]] = 1
        for other, held in enumerate(view.held):
            at = _SEATS + (other - seat) % players * _EACH_SEAT
            seen[at] = other == view.turn
            seen[at + 1] = view.phase == "race" and other in view.touched
            seen[at + 2] = other in view.owing
            for tile in held:
                seen[_TABLE + _TILES[tile]], seen[at + 3 + _TILES[tile]] = 0, 1
        return seen

    def holdings(self, view: View) -> list[int]:
        return [len(held) for held in view.held]


class raw_env(GameEnv):
    """The PettingZoo environment for Specific, without wrappers."""

    _layout_type = _Layout


def env(players: int = 2, **settings: Any) -> AECEnv[str, Observation, Any]:
    """Return the PettingZoo environment, wrapped to raise clear errors on out-of-order calls."""
    return OrderEnforcingWrapper(raw_env(players, **settings))


def solo_env(opponents: Sequence[BotSpec] = ("normal",), **settings: Any) -> SoloEnv:
    """Return a Gymnasium environment in which one learner plays against `opponents`."""
    return SoloEnv(_Layout, opponents, **settings)
