"""The 6 by 6 grid of cards. Cells are numbered from 0, left to right and top to bottom."""

from functools import cache
from typing import TypeAlias

Cell: TypeAlias = int

SIDE = 6
CELLS = range(SIDE * SIDE)
CENTRE = (14, 15, 20, 21)


def distance(one: Cell, other: Cell) -> int:
    return abs(one // SIDE - other // SIDE) + abs(one % SIDE - other % SIDE)


@cache
def reachable(start: Cell, steps: int) -> tuple[Cell, ...]:
    """Return the cells where a walk of exactly `steps` can end, entering no cell twice.

    >>> reachable(0, 2)
    (2, 7, 12)
    """
    return tuple(cell for cell in CELLS if distance(start, cell) in range(steps, 0, -2))


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """Return the cells that share a side with this one."""
    return reachable(cell, 1)


@cache
def walk(start: Cell, end: Cell, steps: int) -> tuple[Cell, ...]:
    """Return a path of `steps` cells for the figurine, from `start` (excluded) to `end`.

    >>> walk(0, 1, 3)
    (6, 7, 1)
    """

    def onward(path: tuple[Cell, ...]) -> tuple[Cell, ...]:
        left = steps + 1 - len(path)
        if left == 0:
            return path[1:]
        for cell in neighbours(path[-1]):
            if cell not in path and distance(cell, end) < left and (way := onward((*path, cell))):
                return way
        return ()

    return onward((start,))
