"""The class that every bot extends."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from quickpaws.games.game import Action, Event


class Reaction(NamedTuple):
    """A bot's claim in a race, and its reaction time in milliseconds."""

    claim: Action
    ms: float


class Bot:
    """A player that sees only what a person at the table sees.

    This base class moves at random and never claims. Draw random numbers from `self.rng`, so that
    the same seed reproduces a game.
    """

    def __init__(self, seat: int, rng: Random) -> None:
        self.seat = seat
        self.rng = rng

    def observe(self, view: Any, events: Sequence[Event]) -> None:
        """Receive the view after each action, with the public events that the action caused."""

    def choose(self, view: Any, moves: Sequence[Action]) -> Action:
        """Return one of the legal `moves`."""
        return self.rng.choice(moves)

    def react(self, view: Any, claims: Sequence[Action]) -> Reaction | None:
        """Return a `Reaction` with one of `claims` (right or wrong), or None to skip this race.

        This method is called again if another player takes the chosen tile and the race continues.
        """
        return None
