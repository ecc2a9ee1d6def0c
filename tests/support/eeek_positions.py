"""Positions of Hide and Eeek! for the bots' tests."""

from msgspec.structs import replace

from quickpaws.eeek import Dice
from quickpaws.games import EEEK


def position(
    cards=None, *, category="higher", steps=1, top=50, scores=(1, 1), hand=(), taken=(), **changes
):
    """Return seat 0's turn on cell 14, with `cards` face up by cell and `taken` cells empty."""
    cards = cards or {}
    spare = iter(sorted({*range(1, 101)} - {*cards.values(), *hand, top}))
    grid = [None if cell in taken else cards.get(cell) or next(spare) for cell in range(36)]
    piles = [[next(spare) for _ in range(score)] for score in scores]
    piles[0][-1] = top
    state = replace(
        EEEK.start(len(scores), 0, {}),
        phase="decide" if hand else "flip",
        grid=tuple(grid),
        face_up=frozenset(cards),
        draw=tuple(spare),
        piles=tuple(map(tuple, piles)),
        figurine=14,
        dice=Dice(steps, "down", category),
        hand=hand,
        emptied=taken,
    )
    return replace(state, **changes)
