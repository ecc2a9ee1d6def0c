"""Play one game among bots with no real clock. Claims are ordered by reaction time."""

from collections.abc import Sequence
from random import Random
from typing import Any

from quickpaws.bots import Reaction, Seated
from quickpaws.games.game import Action, AnyGame, Event, Millis, Seat, TimeUp


class SteppedGame:
    """A game that advances one step at a time, so that a caller can play in place of a bot."""

    def __init__(self, game: AnyGame, state: Any, seats: Sequence[Seated], seed: str) -> None:
        self.game, self.state, self.view = game, state, game.view(state)
        self.history: list[tuple[Action, tuple[Event, ...]]] = []
        self.rolls = -1  # Starts at -1 because the opening deal is counted like a roll.
        self._seats = seats
        self._chance, self._ties = Random(f"{seed} chance"), Random(f"{seed} ties")
        self._queue_seats()

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self.game.winners(self.state)

    def advance(self) -> None:
        """Ask the next bot in `waiting_seats` for its decision.

        If every bot has decided, play the fastest claim, the next roll or the race's timeout.
        """
        if not self.waiting_seats:
            self._play_next_action()
            return
        seated = self._seats[self.waiting_seats[0]]
        if self.needs_move:
            self.move(seated.choose(self.view, self.game.moves(self.state, seated.seat)))
        else:
            self.react(self.reaction(seated))

    def reaction(self, seated: Seated) -> Reaction | None:
        """Return the bot's claim and reaction time, in a race or between two turns, or None."""
        return seated.race(self.state, self.view) if self._is_race else seated.notice(self.state)

    def move(self, action: Action) -> None:
        """Apply `action`, and work out which seats must decide next."""
        self._apply(action)
        self._queue_seats()

    def react(self, reaction: Reaction | None) -> None:
        """Record the reaction of the first seat in `waiting_seats`. None means no claim."""
        seat = self.waiting_seats.pop(0)
        if reaction is not None:
            self._claims[seat] = Reaction(reaction.claim, max(reaction.ms, self._not_before))

    def _queue_seats(self) -> None:
        due = self.game.awaiting(self.state)
        self._is_race, self.needs_move = due.race, bool(due.movers)
        # The queue of seats that must decide.
        self.waiting_seats = list(due.movers[:1] or due.claimers)
        self._claims: dict[Seat, Reaction] = {}
        self._not_before: Millis = 0

    def _play_next_action(self) -> None:
        game = self.game
        fastest = self._pop_fastest_claim()
        if fastest is None:
            self.rolls += not self._is_race
            self.move(TimeUp() if self._is_race else game.sample(self.state, self._chance))
            return
        seat, (claim, ms) = fastest
        if claim not in game.claims(self.state, seat):
            # Another seat took the tile first. This bot may claim again, but no sooner than `ms`.
            self.waiting_seats, self._not_before = [seat], ms
            return
        self._apply(game.claim(self.state, seat, game.pick_of(claim), round(ms)))
        if not game.awaiting(self.state).race:
            self._queue_seats()

    def _pop_fastest_claim(self) -> tuple[Seat, Reaction] | None:
        """Remove and return the fastest claim, or None if there is none within the time limit."""
        if not self._claims:
            return None
        least = min(reaction.ms for reaction in self._claims.values())
        seat = self._ties.choice([s for s, each in self._claims.items() if each.ms == least])
        if self._is_race and least > self.game.race.lasts["normal"]:
            return None
        return seat, self._claims.pop(seat)

    def _apply(self, action: Action) -> None:
        self.state, events = self.game.apply(self.state, action)
        self.view = self.game.view(self.state)
        self.history.append((action, events))
        for seated in self._seats:
            seated.observe(self.view, events)
