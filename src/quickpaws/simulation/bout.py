"""One game among bots, with no clock: the claim with the least reaction time is first."""

from collections.abc import Sequence
from random import Random
from typing import Any

from quickpaws.bots import Reaction, Seated
from quickpaws.games.game import Action, AnyGame, Event, Millis, Seat, TimeUp


class Bout:
    """A game that advances one question or action at a time, so a caller can answer for a seat."""

    def __init__(self, game: AnyGame, state: Any, seats: Sequence[Seated], seed: str) -> None:
        self.game, self.state, self.view = game, state, game.view(state)
        self.history: list[tuple[Action, tuple[Event, ...]]] = []
        self.rolls = -1  # The deal is counted too, which brings this to 0.
        self._seats = seats
        self._chance, self._ties = Random(f"{seed} chance"), Random(f"{seed} ties")
        self._ask()

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self.game.winners(self.state)

    def advance(self) -> None:
        """Let the bot that is asked answer, or else play the next action."""
        if not self.asked:
            self._judge()
            return
        seated = self._seats[self.asked[0]]
        if self.wants_move:
            self.move(seated.choose(self.view, self.game.moves(self.state, seated.seat)))
        else:
            self.react(self.reaction(seated))

    def reaction(self, seated: Seated) -> Reaction | None:
        """Return what a seat would claim now, in a race or between two turns."""
        return seated.race(self.state, self.view) if self._is_race else seated.notice(self.state)

    def move(self, action: Action) -> None:
        """Play the move of the seat that is asked."""
        self._apply(action)
        self._ask()

    def react(self, reaction: Reaction | None) -> None:
        """Take the claim of the seat that is asked, or None if it stays out."""
        seat = self.asked.pop(0)
        if reaction is not None:
            self._coming[seat] = Reaction(reaction.claim, max(reaction.ms, self._not_before))

    def _ask(self) -> None:
        due = self.game.awaiting(self.state)
        self._is_race, self.wants_move = due.race, bool(due.movers)
        self.asked = list(due.movers[:1] or due.claimers)  # The first is to answer now.
        self._coming: dict[Seat, Reaction] = {}
        self._not_before: Millis = 0

    def _judge(self) -> None:
        game = self.game
        soonest = self._take_soonest()
        if soonest is None:
            self.rolls += not self._is_race
            self.move(TimeUp() if self._is_race else game.sample(self.state, self._chance))
            return
        seat, (claim, ms) = soonest
        if claim not in game.claims(self.state, seat):
            # Beaten to its tile. A second try cannot land before the first would have.
            self.asked, self._not_before = [seat], ms
            return
        self._apply(game.claim(self.state, seat, game.pick_of(claim), round(ms)))
        if not game.awaiting(self.state).race:
            self._ask()

    def _take_soonest(self) -> tuple[Seat, Reaction] | None:
        """Remove and return the next claim, unless the race runs out first."""
        if not self._coming:
            return None
        least = min(reaction.ms for reaction in self._coming.values())
        seat = self._ties.choice([s for s, each in self._coming.items() if each.ms == least])
        if self._is_race and least > self.game.race.lasts["normal"]:
            return None
        return seat, self._coming.pop(seat)

    def _apply(self, action: Action) -> None:
        self.state, events = self.game.apply(self.state, action)
        self.view = self.game.view(self.state)
        self.history.append((action, events))
        for seated in self._seats:
            seated.observe(self.view, events)
