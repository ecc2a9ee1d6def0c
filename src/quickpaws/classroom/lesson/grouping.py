"""Deal pupils into tables of three or four, keeping those who share a device together."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from quickpaws.room.people import PlayerId

Device: TypeAlias = tuple[PlayerId, ...]

# A penalty for each possible make-up of a table, which the grouping minimises. The key is (number
# of devices shared by two pupils, number of devices with one pupil). Tables of three or four pupils
# cost the least.
_COSTS = {
    (0, 4): 1, (1, 2): 1, (2, 0): 1, (0, 3): 1, (1, 1): 1,
    (0, 2): 100, (1, 0): 100,
    (0, 1): 10_000,
}  # fmt: skip


@cache
def _cost(pairs: int, singles: int) -> int:
    return min(
        (
            cost + _cost(pairs - p, singles - s)
            for (p, s), cost in _COSTS.items()
            if p <= pairs and s <= singles
        ),
        default=0,
    )


def groups(devices: Sequence[Device]) -> list[tuple[PlayerId, ...]]:
    """Split devices into tables, grouping those that are adjacent in the given order.

    The caller shuffles the devices or sorts them by level. A table of two is made only when the
    numbers allow nothing better, and a table of one only when no other table has room. A device
    with three or four pupils is a table by itself.

    >>> groups([(1,), (2,), (3, 4), (5,), (6,), (7,)])
    [(1, 2, 3, 4), (5, 6, 7)]
    >>> groups([(1, 2, 3, 4), (5, 6, 7), (8,)])
    [(1, 2, 3, 4), (5, 6, 7, 8)]
    """
    tables = [device for device in devices if len(device) > 2]
    others = _combine([device for device in devices if len(device) <= 2])
    threes = [at for at, table in enumerate(tables) if len(table) == 3]
    if threes and [len(table) for table in others] == [1]:
        tables[threes[0]] += others.pop()
    order = [pupil for device in devices for pupil in device]
    return sorted(tables + others, key=lambda table: min(map(order.index, table)))


def _combine(devices: Sequence[Device]) -> list[tuple[PlayerId, ...]]:
    """Make tables of devices that have one or two pupils each."""
    left, tables = list(devices), []
    while left:
        pairs = [place for place, device in enumerate(left) if len(device) > 1]
        singles = [place for place, device in enumerate(left) if len(device) == 1]
        best = [
            sorted(pairs[:p] + singles[:s])
            for (p, s), cost in _COSTS.items()
            if p <= len(pairs)
            and s <= len(singles)
            and cost + _cost(len(pairs) - p, len(singles) - s) == _cost(len(pairs), len(singles))
        ]
        # Each candidate in `best` is a list of positions in `left`. Prefer the candidate that
        # starts earliest, then the one that skips the fewest devices, then the one with the most
        # devices.
        places = min(best, key=lambda places: (places[0], places[-1] - len(places), -len(places)))
        tables.append(tuple(pupil for place in places for pupil in left[place]))
        left = [device for place, device in enumerate(left) if place not in places]
    return tables
