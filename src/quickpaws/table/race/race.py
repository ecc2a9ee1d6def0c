"""The base class of races, in which players compete to claim the answer first.

A race collects the claims, lets each claimant pick a target, and applies the fastest claim to the
game first.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from random import Random

from quickpaws.games.game import Action, Event, Millis, Pick, RuleError, Seat
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError
from quickpaws.room.outbox import Outbox
from quickpaws.room.schedule import AT_ONCE, ScheduledTask, soonest
from quickpaws.table.chair import Chair
from quickpaws.table.messages import Cue, Heard, Reception
from quickpaws.table.play.position import Position, Trial
from quickpaws.table.play.recorder import Recorder
from quickpaws.table.race.doubts import Doubts
from quickpaws.table.race.picks import Offer, Picks
from quickpaws.table.race.ranking import Claim, rank
from quickpaws.table.timing import Timing


class RaceState(Enum):
    # The roll or flip that starts the race is still being saved, so the race clock has not started.
    UNSENT = auto()
    OPEN = auto()
    CLOSED = auto()


class Race(ABC):
    id: int | None = None
    cue: Cue | None = None
    # If True, no claim is judged until every player who pressed has picked a target. This lets
    # slower pupils give their answers too.
    everyone_answers = False

    def __init__(
        self,
        recorder: Recorder,
        chairs: Sequence[Chair],
        timing: Timing,
        outbox: Outbox,
        rng: Random,
    ) -> None:
        self.state = RaceState.UNSENT
        self.picks = Picks(chairs, timing)
        self.events: tuple[Event, ...] = ()  # The events of the race's latest action.
        # Each seat's result in this race: 1 for a win, -1 for a penalized mistake, otherwise 0.
        self.earned = [0] * len(chairs)
        self.won: list[Pick] = []
        self._recorder, self._chairs, self._timing = recorder, chairs, timing
        self._outbox, self._rng = outbox, rng
        self._start = recorder.position
        self._game = recorder.position.game
        self._claims: dict[Seat, Claim] = {}
        self._doubts = Doubts(self._claims, timing)
        self._first_answers: dict[Seat, Claim] = {}  # Each seat's first complete claim.

    @property
    def has_claims(self) -> bool:
        """True if any claim is waiting to be judged."""
        return bool(self._claims)

    def complete(self, seat: Seat, pick: Pick, now: Millis) -> None:
        """Complete the claim of `seat` with the target that the player picked."""
        self._end_pick(self.picks.find(seat, pick), pick, now)

    def note_stray(self, connection: Connection, pick: Pick) -> None:
        """Take account of a touch that a shared board refused. An unknown target is ignored."""
        if pick.at in {target.at for target in self._game.picks(self._start.state, Pick())}:
            self._doubts.on_stray(connection, pick)

    def next_task(self) -> ScheduledTask | None:
        if self.state is not RaceState.OPEN:
            return None
        if not self._claims:
            return self._next_without_claims()
        unfinished = [claim for claim in self._claims.values() if not claim.finished]
        return soonest(*map(self._next_pick, unfinished), self._next_verdict(unfinished))

    @abstractmethod
    def _next_without_claims(self) -> ScheduledTask: ...

    @abstractmethod
    def _when_unbeatable(self, best: Claim, then: ScheduledTask) -> ScheduledTask | None:
        """Return the task `then`, delayed until `best` is certain to be the fastest claim.

        Until that time, a faster press could still arrive over the network.
        """

    @abstractmethod
    def _action(self, position: Position, claim: Claim) -> Action: ...

    @abstractmethod
    def _on_played(self, claim: Claim, now: Millis) -> None:
        """React after `claim` is applied to the game. Close the race if the claim ended it."""

    def _on_beaten(self, claim: Claim, now: Millis) -> None:
        """Notify a player that a faster claim took their target. The race continues."""
        self._notify(claim.seat, "beaten")

    def _on_unclear(self, claim: Claim) -> None:
        """Notify a player that a doubtful claim was dropped. The race continues."""
        self._notify(claim.seat, "unclear")

    def _on_pad_pick_closed(self, offer: Offer, now: Millis, *, in_time: bool) -> None:  # noqa: B027
        """React when a player who pressed a pad (buzzer button) picks a tile or runs out of time.

        This hook does nothing by default.
        """

    def _enter(self, claim: Claim) -> Reception:
        position = self._recorder.position
        if claim.seat in self._claims or claim.seat not in position.awaiting.claimers:
            return "repeat"
        if self._trial(claim) is None:
            if fault := self._rule_error_at_start(claim):
                raise RefusalError("illegal", fault)
            self._first_answers.setdefault(claim.seat, claim)
            return "beaten"
        claim.tiebreak = self._rng.random()
        self._doubts.on_press(claim)
        self._claims[claim.seat] = claim
        if not self._game.picks(position.state, claim.pick):
            self._finish_claim(claim)
        return "held"

    def _silent_seats(self) -> list[Seat]:
        claimers = self._recorder.position.awaiting.claimers
        return [seat for seat in claimers if seat not in self._claims]

    def _next_pick(self, claim: Claim) -> ScheduledTask | None:
        if offer := self.picks.offers.get(claim.seat):
            return ScheduledTask(offer.closes_at, partial(self._end_pick, offer, None))
        if claim.held_until is not None:
            return ScheduledTask(claim.held_until, partial(self._end_hold, claim))
        return self._offer_when_free(claim) if claim.reaching or self.everyone_answers else None

    def _next_verdict(self, unfinished: list[Claim]) -> ScheduledTask | None:
        best = min(self._claims.values(), key=rank)
        naming = any(not offer.claim.reaching for offer in self.picks.offers.values())
        undecided = best.reaching or best.held_until is not None
        if undecided or naming or (unfinished and self.everyone_answers):
            return None
        if best.finished:
            return self._when_unbeatable(best, ScheduledTask(AT_ONCE, partial(self._play, best)))
        # The fastest claim still needs its player to pick a target. Showing the choices would
        # reveal the answer to the other players, so wait until no faster claim can arrive.
        return self._when_unbeatable(best, self._offer_when_free(best))

    def _offer_when_free(self, claim: Claim) -> ScheduledTask:
        return ScheduledTask(self.picks.screen_free_at(claim), partial(self._offer, claim))

    def _offer(self, claim: Claim, now: Millis) -> None:
        if picks := self._game.picks(self._recorder.position.state, claim.pick):
            self.picks.open(claim, picks, now)
            self._outbox.show_play = True
        else:
            self._finish_claim(claim)

    def _end_pick(self, offer: Offer, pick: Pick | None, now: Millis) -> None:
        """Close an open pick with the player's choice, or with None if it timed out."""
        claim, was_reaching = offer.claim, offer.claim.reaching
        self.picks.close(offer, now)
        self._outbox.show_play = True
        if was_reaching:
            self._on_pad_pick_closed(offer, now, in_time=pick is not None)
        if pick is not None:
            claim.pick, claim.trial = pick, None
            if was_reaching:
                self._doubts.on_pick(claim, pick)
                if self._is_wrong(claim) and not claim.doubtful:
                    self._doubts.hold(offer, now)
                    return
            if self._game.picks(self._recorder.position.state, pick):
                return
        self._finish_or_drop(claim)
        if claim.finished and not (was_reaching or self.everyone_answers):
            # A pick that does not follow a pad press opens only once its claim is known to be the
            # fastest. No rival can still win, so the claim is judged at once.
            self._play(claim, now)

    def _end_hold(self, claim: Claim, now: Millis) -> None:
        claim.held_until = None
        if not self._game.picks(self._recorder.position.state, claim.pick):
            self._finish_or_drop(claim)

    def _finish_or_drop(self, claim: Claim) -> None:
        """Finish a claim, unless it is wrong and another player may have made the touch."""
        if claim.doubtful and self._is_wrong(claim):
            del self._claims[claim.seat]
            self._on_unclear(claim)
        else:
            self._finish_claim(claim)

    def _is_wrong(self, claim: Claim) -> bool:
        trial = self._trial(claim)
        return trial is not None and self._game.worth(trial.events) < 1

    def _finish_claim(self, claim: Claim) -> None:
        claim.finished = True
        self._first_answers.setdefault(claim.seat, claim)
        self._recorder.note_attempt(claim.seat, self._start, self._action(self._start, claim))

    def _play(self, claim: Claim, now: Millis) -> None:
        del self._claims[claim.seat]
        trial = self._trial(claim)
        if trial is None:
            self._on_beaten(claim, now)
            return
        self.events = self._recorder.play_trial(trial)
        self.earned[claim.seat] = worth = self._game.worth(trial.events)
        if worth > 0:
            self.won.append(self._game.pick_of(trial.action))
        self._on_played(claim, now)

    def _close(self, now: Millis) -> None:
        self.state = RaceState.CLOSED
        self._claims.clear()
        self.picks.offers.clear()

    def _trial(self, claim: Claim) -> Trial | None:
        """Return what the claim would do if it were played now, or None if the rules refuse it."""
        position = self._recorder.position
        if claim.trial is None or claim.trial.after.step != position.step + 1:
            try:
                claim.trial = position.try_action(self._action(position, claim))
            except RuleError:
                claim.trial = None
        return claim.trial

    def _rule_error_at_start(self, claim: Claim) -> str | None:
        """Return why `claim` was already illegal when the race began, or None if it was legal."""
        try:
            self._start.try_action(self._action(self._start, claim))
        except RuleError as error:
            return str(error)
        return None

    def _notify(self, seat: Seat, reception: Reception) -> None:
        for connection in self._chairs[seat].connections:
            self._outbox.send(connection, Heard(self.id, seat, reception))
