"""Move head starts from race to race, until everyone wins about as often."""

from collections.abc import Sequence

from quickpaws.table.chair import Chair
from quickpaws.table.limits import MAX_HEAD_START

# Looks with a mouse are rare, so each has to teach more.
STEP = {"hunt": 250, "look": 400}


def adjust(chairs: Sequence[Chair], earned: Sequence[int], race: str) -> None:
    """Learn from one race. A seat that was empty did not lose it."""
    racers = [
        (chair.player, worth)
        for chair, worth in zip(chairs, earned, strict=True)
        if chair.away_since is None
    ]
    head_starts = evened([p.head_start for p, _ in racers], [w for _, w in racers], STEP[race])
    for (player, _), head_start in zip(racers, head_starts, strict=True):
        player.head_start = head_start


def evened(head_starts: Sequence[int], earned: Sequence[int], step: int) -> list[int]:
    """Take a step from each seat that gained, and give one to each that paid for a slip.

    Counting slips evens out games and not only races, since a child slips more.

    >>> evened([0, 1000, 0], [1, 0, 0], 250)
    [0, 1250, 250]
    """
    moved = [ms - step * worth for ms, worth in zip(head_starts, earned, strict=True)]
    return [min(ms - min(moved), MAX_HEAD_START) for ms in moved]
