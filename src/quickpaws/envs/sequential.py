"""Adapt a game with simultaneous races so that one seat acts at a time. Private."""

from random import Random
from typing import Any

from msgspec.structs import replace

from quickpaws.bots import seat_perception
from quickpaws.bots.timing import human_time
from quickpaws.games.appearance import Appearance
from quickpaws.games.game import Action, AnyGame, Event, Pick, Seat, TimeUp

MEDIAN_REACTION = 1500


class SequentialGame:
    """A wrapper that asks the seats for their actions one at a time, even during a race.

    Dice are rolled automatically. The claims in a race stay secret until every seat has answered,
    and are then judged together.

    The order in which seats act, and their legal choices, depend only on public information, so
    they reveal nothing about hidden cards.
    """

    def __init__(self, game: AnyGame, state: Any, rng: Random, appearance: Appearance) -> None:
        self.game, self.state, self._rng = game, state, rng
        self._seats = range(len(game.scores(state)))
        self._perception = [seat_perception(game, seat, rng, appearance) for seat in self._seats]
        self.history: list[tuple[Action, tuple[Event, ...]]] = []
        # The seats still to act, in order. Empty when the game is over.
        self.waiting_seats: list[Seat] = []
        self.may_pass = False
        self.spotted: dict[Seat, Pick] = {}
        self._claims: list[tuple[Seat, Action]] = []
        self._new_events: tuple[Event, ...] = ()  # The events since the latest `answer` call began.
        self._advance()

    def choices(self) -> tuple[Action, ...]:
        """Return the legal actions of the seat that acts next, not counting a pass."""
        listed = self.game.claims if self.may_pass else self.game.moves
        return listed(self.state, self.waiting_seats[0])

    def answer(self, action: Action | None) -> tuple[Event, ...]:
        """Submit one of `choices()`, or None to pass, and return the resulting public events."""
        self._new_events = ()
        seat = self.waiting_seats.pop(0)
        if not self.may_pass:
            assert action is not None
            self._apply(action)
            self._advance()
            return self._new_events
        if action is not None:
            self._claims.append((seat, action))
        if not self.waiting_seats:
            self._resolve_claims()
        return self._new_events

    def _apply(self, action: Action) -> tuple[Event, ...]:
        self.state, events = self.game.apply(self.state, action)
        self.history.append((action, events))
        self._new_events += events
        return events

    def _advance(self) -> None:
        game = self.game
        while (awaiting := game.awaiting(self.state)).chance and not awaiting.claimers:
            self._apply(game.sample(self.state, self._rng))
        self.view = game.view(self.state)
        self.spotted = {}
        self.may_pass = awaiting.race or awaiting.chance
        if not self.may_pass:
            self.waiting_seats = list(awaiting.movers[:1])
            return
        # In a race, ask every seat to act, even a seat that can only pass. This lets every agent
        # observe the roll or flipped card.
        self.waiting_seats = list(self._seats if awaiting.race else awaiting.claimers)
        for seat in awaiting.claimers:
            perception = self._perception[seat].perception
            scan = perception.look if awaiting.race else perception.glance
            if seen := scan(self.state):
                self.spotted[seat] = game.pick_of(seen.claim)

    def _resolve_claims(self) -> None:
        game, is_race = self.game, self.game.awaiting(self.state).race
        timed = [(human_time(self._rng, MEDIAN_REACTION), *each) for each in self._claims]
        self._claims = []
        beaten = []
        for ms, seat, claim in sorted(timed):
            if claim not in game.claims(self.state, seat):
                beaten.append(seat)
                continue
            events = self._apply(replace(claim, ms=round(ms)))
            # This claim ended the race, so discard the slower claims.
            if not game.awaiting(self.state).race if is_race else game.worth(events) > 0:
                self._advance()
                return
        if beaten:
            self.waiting_seats, self.view = sorted(beaten), game.view(self.state)
            return
        self._apply(TimeUp() if is_race else game.sample(self.state, self._rng))
        self._advance()
