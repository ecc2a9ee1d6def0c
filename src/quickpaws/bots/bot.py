"""The class that every bot extends."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from quickpaws.games.game import Action, Event


class Reaction(NamedTuple):
    """A claim, and how many milliseconds after the cue it is made."""

    claim: Action
    ms: float


class Bot:
    """A player that sees only what a person at the table sees.

    As it stands it moves at random and claims nothing. Draw random numbers from
    `self.rng`, so that a seed repeats a game.
    """

    def __init__(self, seat: int, rng: Random) -> None:
        self.seat = seat
        self.rng = rng

    def observe(self, view: Any, events: Sequence[Event]) -> None:
        """Take in the table as it is after an action, and what everyone saw happen."""

    def choose(self, view: Any, moves: Sequence[Action]) -> Action:
        """Return one of the legal `moves`."""
        return self.rng.choice(moves)

    def react(self, view: Any, claims: Sequence[Action]) -> Reaction | None:
        """Enter a race with one of `claims`, right or wrong, or return None to stay out.

        A bot that is beaten to its tile while the race goes on is asked again.
        """
        return None
