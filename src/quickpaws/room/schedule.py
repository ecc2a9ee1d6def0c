"""Things that a room does by itself when their time comes."""

from collections.abc import Callable
from math import inf

from msgspec import Struct

from quickpaws.games.game import Millis

AT_ONCE = -inf
NEVER = inf


class Chore(Struct, frozen=True):
    at: Millis
    do: Callable[[Millis], None]


def soonest(*chores: Chore | None) -> Chore | None:
    """Return the chore that is due first. In a tie, it is the one that was given first."""
    first = None
    for chore in chores:
        if chore is not None and (first is None or chore.at < first.at):
            first = chore
    return first
