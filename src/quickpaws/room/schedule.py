"""Scheduled tasks: callbacks that a room runs at a given time."""

from collections.abc import Callable
from math import inf

from msgspec import Struct

from quickpaws.games.game import Millis

AT_ONCE = -inf
NEVER = inf


class ScheduledTask(Struct, frozen=True):
    at: Millis
    do: Callable[[Millis], None]


def soonest(*tasks: ScheduledTask | None) -> ScheduledTask | None:
    """Return the task that is due first. In a tie, it is the one that was given first."""
    first = None
    for task in tasks:
        if task is not None and (first is None or task.at < first.at):
            first = task
    return first
