"""Hide and Eeek! for PettingZoo and Gymnasium. docs/environments.md describes the spaces."""

from collections.abc import Sequence
from typing import Any

from pettingzoo import AECEnv
from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper

from quickpaws.envs.aec import GameEnv, Observation
from quickpaws.envs.layout import Layout
from quickpaws.envs.solo import SoloEnv
from quickpaws.games.eeek.game import EEEK
from quickpaws.games.eeek.grid import CELLS
from quickpaws.games.eeek.model import ARROWS, CARDS, CATEGORIES, NUMBERS, Flip, Grab, Move, Stop
from quickpaws.games.eeek.view import View
from quickpaws.games.game import Action, Pick, Seat
from quickpaws.simulation.bot_specs import BotSpec

__all__ = ["env", "raw_env", "solo_env"]

_EMPTIED, _FIGURINE, _LOOK, _SPOTTED, _PLANES = (len(CELLS) * plane for plane in range(1, 6))
_FLAGS = {
    name: _PLANES + index
    for index, name in enumerate(("roll", "move", "flip", "look", "decide", *ARROWS, *CATEGORIES))
}
_BLANK = bytes(_PLANES + len(_FLAGS))


class _Layout(Layout):
    game = EEEK
    largest = CARDS[-1]

    def numbered(self, seat: Seat, players: int) -> Sequence[Action]:
        return (*(kind(seat, cell) for kind in (Move, Flip, Grab) for cell in CELLS), Stop(seat))

    def encode(self, view: View, seat: Seat, spotted: Pick | None) -> bytearray:
        seen, numbers = bytearray(_BLANK), NUMBERS[view.highest]
        for cell, card in enumerate(view.grid):
            if card:
                seen[cell] = numbers[card]
            elif card is None:
                seen[_EMPTIED + cell] = 1
        marks = (_FIGURINE, view.figurine), (_LOOK, view.look), (_SPOTTED, spotted and spotted.at)
        for plane, marked in marks:
            if isinstance(marked, int):
                seen[plane + marked] = 1
        if view.phase in _FLAGS:
            seen[_FLAGS[view.phase]] = 1
        if dice := view.dice:
            seen[_FLAGS[dice.arrow]] = seen[_FLAGS[dice.category]] = 1
        steps = dice.steps if dice else 0
        seen.extend((steps, numbers[view.to_beat or 0], len(view.hand), view.draw, view.target))
        players = len(view.piles)
        for ahead in range(players):
            other = (seat + ahead) % players
            pile = view.piles[other]
            seen.extend(
                (other == view.turn, numbers[pile.top], pile.count, view.sitting_out[other])
            )
        return seen

    def holdings(self, view: View) -> list[int]:
        counts = [pile.count for pile in view.piles]
        counts[view.turn] += len(view.hand)
        return counts

    def is_worth_a_claim(self, spotted: Pick | None) -> bool:
        return spotted is not None and self.options.mice > 0


class raw_env(GameEnv):
    """The PettingZoo environment for Hide and Eeek!, without wrappers."""

    _layout_type = _Layout


def env(players: int = 2, **settings: Any) -> AECEnv[str, Observation, Any]:
    """Return the PettingZoo environment, wrapped to raise clear errors on out-of-order calls."""
    return OrderEnforcingWrapper(raw_env(players, **settings))


def solo_env(opponents: Sequence[BotSpec] = ("normal",), **settings: Any) -> SoloEnv:
    """Return a Gymnasium environment in which one learner plays against `opponents`."""
    return SoloEnv(_Layout, opponents, **settings)
