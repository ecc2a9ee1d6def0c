"""Move head starts from race to race, until everyone wins about as often."""

from collections.abc import Sequence

from quickpaws.table.limits import MAX_HEAD_START

# Looks with a mouse are rare, so each has to teach more.
STEP = {"hunt": 250, "look": 400}


def evened(head_starts: Sequence[int], earned: Sequence[int], step: int) -> list[int]:
    """Take a step from each seat that gained, and give one to each that paid for a slip.

    Counting slips evens out games and not only races, since a child slips more.

    >>> evened([0, 1000, 0], [1, 0, 0], 250)
    [0, 1250, 250]
    """
    moved = [ms - step * worth for ms, worth in zip(head_starts, earned, strict=True)]
    return [min(ms - min(moved), MAX_HEAD_START) for ms in moved]
