"""A race that starts with a cue (a roll or a flipped card), shown on all screens at once."""

from collections.abc import Sequence
from functools import partial
from random import Random

from quickpaws.bots.bot import Reaction
from quickpaws.games.game import Action, Millis, Pick, Seat, TimeUp
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError
from quickpaws.room.outbox import Outbox
from quickpaws.room.schedule import NEVER, ScheduledTask, soonest
from quickpaws.table.chair import Chair
from quickpaws.table.messages import Cue, Reception
from quickpaws.table.play.position import Position
from quickpaws.table.play.recorder import Recorder
from quickpaws.table.race import silence
from quickpaws.table.race.even_out import Result
from quickpaws.table.race.handicaps import Handicaps
from quickpaws.table.race.photo_finish import PhotoFinish
from quickpaws.table.race.picks import Offer
from quickpaws.table.race.race import Race, RaceState
from quickpaws.table.race.ranking import LONGEST_STALL, Claim
from quickpaws.table.timing import Timing


class CuedRace(Race):
    id: int

    def __init__(
        self,
        race_id: int,
        recorder: Recorder,
        chairs: Sequence[Chair],
        timing: Timing,
        outbox: Outbox,
        rng: Random,
    ) -> None:
        super().__init__(recorder, chairs, timing, outbox, rng)
        self.id = race_id
        self._policy = policy = self._game.race
        self.everyone_answers = policy.everyone_answers and recorder.in_class
        self._handicaps = Handicaps(chairs, timing, pad_picks=policy.pad_picks)
        lasts = policy.lasts[timing.pace] * policy.effort / timing.speed
        self._length = lasts + self._handicaps.longest_head_start
        self._photo = PhotoFinish(race_id)
        self._shown_at = self._closes_at = self._closed_at = NEVER
        # By seat: the bots' planned presses that have not been made yet.
        self._bot_presses: dict[Seat, Reaction] = {}
        self._bots_due_at = NEVER  # When those presses are made at the latest.
        self._slow_connections = [
            c for chair in chairs for c in chair.connections if c.lag.grade != "good"
        ]
        self._pressed: set[Seat] = set()
        self._passed: set[Seat] = set()

    def open(self, now: Millis) -> None:
        """Start the race clock.

        Call this when the cue (the roll or flipped card) is sent to the players, so that the time
        spent saving the cue does not count as reaction time.
        """
        self.state, self._shown_at = RaceState.OPEN, now + self._timing.lead
        self.cue = Cue(self.id, self._shown_at, self._shown_at + self._length)
        self._closes_at = self.cue.ends_at + self._handicaps.longest_allowance
        for seat in self._start.awaiting.claimers:
            if self._chairs[seat].bot:
                self._plan_bot(seat, after=0)

    def press(
        self, connection: Connection | None, seat: Seat, pick: Pick, ms: Millis, now: Millis
    ) -> Reception:
        """Handle a press made `ms` after the cue. `connection` is None for a built-in bot."""
        if ms < 0 or now < self._shown_at:
            return "early"
        handicaps = self._handicaps
        claim = handicaps.time_press(connection, seat, pick, ms, shown_at=self._shown_at, now=now)
        # After its time limit, the race stays open briefly for presses that are still in transit.
        # Reject a reaction time beyond the limit, so that players on fast connections get no extra
        # time.
        if claim.ms > self._length:
            return "late"
        if self.state is RaceState.CLOSED:
            self._add_late_claim(claim, now)
            return "late"
        reception = "repeat" if seat in self._passed else self._enter(claim)
        if reception == "held":
            self._pressed.add(seat)
            self._bot_presses.pop(seat, None)
        return reception

    def take_pass(self, seat: Seat, matches: bool | None, now: Millis) -> None:
        """Record that `seat` will not claim in this race. Other players are not notified."""
        if not self._policy.may_be_empty:
            raise RefusalError("illegal", "this race has an answer, so it cannot be passed")
        if self.state is not RaceState.OPEN or seat in self._passed:
            return
        self._passed.add(seat)
        self._bot_presses.pop(seat, None)
        if matches is not None:
            took = max(round(now - self._shown_at), 0)
            self._recorder.note_pass(seat, self._start, took, matches=matches)

    def result(self, seat: Seat) -> Result:
        """Return how a seat did in this race, with its time scaled to normal speed."""
        claim, right_after = self._first_answers.get(seat), None
        if claim and not self._rule_error_at_start(claim):
            trial = self._start.try_action(self._action(self._start, claim))
            if self._game.worth(trial.events) > 0:
                right_after = (claim.ms + claim.pad) * self._timing.speed
        return Result(self._chairs[seat].player, self.earned[seat], claim is not None, right_after)

    def next_task(self) -> ScheduledTask | None:
        if not (self._bot_presses or self._slow_connections):
            return super().next_task()
        tasks: list[ScheduledTask | None] = []
        if self._bot_presses:
            seat, plan = min(self._bot_presses.items(), key=lambda each: each[1].ms)
            at = self._shown_at + (0 if self._people_are_done() else plan.ms)
            at = min(at, self._bots_due_at)
            tasks.append(ScheduledTask(at, partial(self._press_for_bot, seat)))
        tasks.append(super().next_task())
        if self._slow_connections and self.state is RaceState.OPEN:
            tasks += [
                silence.periodic_ping(connection, self._shown_at, self._outbox)
                for seat in self._silent_seats()
                for connection in self._chairs[seat].connections
                if connection in self._slow_connections
            ]
        return soonest(*tasks)

    def _silent_seats(self) -> list[Seat]:
        return [seat for seat in super()._silent_seats() if seat not in self._passed]

    def _people_are_done(self) -> bool:
        """Return True if every connected player has passed or pressed, and at least one passed.

        In a classroom, pupils who are barred from claiming must also have responded, because their
        answers are graded too.
        """
        if not self._passed:
            return False
        asked = (
            range(len(self._chairs)) if self._recorder.in_class else self._start.awaiting.claimers
        )
        return all(
            seat in self._passed or seat in self._pressed
            for seat in asked
            if self._chairs[seat].connections
        )

    def _next_without_claims(self) -> ScheduledTask:
        if self._people_are_done():
            return ScheduledTask(self._shown_at, self._time_up)
        if self._policy.may_be_empty or self._bot_presses:
            return ScheduledTask(self._closes_at, self._time_up)
        # End the race early if every player who could still answer has disconnected for good.
        chairs = [self._chairs[seat] for seat in self._silent_seats()]
        waits = [chair.grace_ends_at for chair in chairs if not chair.automatic]
        last = max([self._shown_at, *[NEVER if at is None else at for at in waits]])
        return ScheduledTask(min(self._closes_at, last), self._time_up)

    def _when_unbeatable(self, best: Claim, then: ScheduledTask) -> ScheduledTask | None:
        if self._people_are_done():
            return ScheduledTask(max(then.at, self._shown_at), then.do)
        waits, pings = [then.at], []
        for seat in self._silent_seats():
            chair = self._chairs[seat]
            # Wait for a bot even if it does not plan to press. Otherwise players could infer from
            # the length of the wait whether the bot had found something.
            if chair.active_bot:
                waits.append(self._last_chance(seat, None, best))
            if self.everyone_answers and chair.connections:
                grace = self._timing.class_grace * self._policy.effort
                waits.append(min(best.arrived_at + grace, self._closes_at))
            for connection in chair.connections:
                moment = self._last_chance(seat, connection, best) + silence.PAINT_MARGIN
                if self.picks.stopped_clock_at(connection) < moment:
                    return None
                if connection.lag.heard_until < moment:
                    waits.append(moment + LONGEST_STALL)
                    pings.append(silence.proof_ping(connection, moment, self._outbox))
        return soonest(ScheduledTask(max(waits), then.do), *pings)

    def _last_chance(self, seat: Seat, connection: Connection | None, best: Claim) -> Millis:
        after_cue = self._handicaps.last_chance(seat, connection, best)
        return self._shown_at + min(after_cue, self._length)

    def _action(self, position: Position, claim: Claim) -> Action:
        return self._game.claim(position.state, claim.seat, claim.pick, round(claim.ms))

    def _on_pad_pick_closed(self, offer: Offer, now: Millis, *, in_time: bool) -> None:
        claim, took = offer.claim, now - offer.opened_at
        self._handicaps.stop_clocks(claim, took)
        if in_time and claim.connection:
            # Count the whole time from pressing the pad (buzzer button) to touching a tile, minus
            # network lag. A player then gains nothing by pressing first and searching for the
            # answer afterwards.
            claim.pad = max(claim.pad, took - claim.connection.lag.round_trip)

    def _on_beaten(self, claim: Claim, now: Millis) -> None:
        super()._on_beaten(claim, now)
        self._plan_bot(claim.seat, after=now - self._shown_at)

    def _on_unclear(self, claim: Claim) -> None:
        super()._on_unclear(claim)
        if claim.pick.at is not None:
            self._handicaps.charge_extra_pick(claim.seat)

    def _on_played(self, claim: Claim, now: Millis) -> None:
        right = self.earned[claim.seat] > 0
        self._photo.add(claim, "right" if right else "wrong", rivals=self._claims.values())
        if not self._recorder.position.awaiting.race:
            self._photo.decided = True
            self._close(now)
            return
        if right:
            self._photo.show(self._outbox)
        # When only bots are left in the race, they press early but keep their planned times.
        left = [self._chairs[seat] for seat in self._recorder.position.awaiting.claimers]
        if claim.connection and all(chair.automatic for chair in left):
            self._bots_due_at = now + self._timing.bot_wait

    def _time_up(self, now: Millis) -> None:
        self.events = self._recorder.play(TimeUp())
        self._close(now)

    def _close(self, now: Millis) -> None:
        for claim in self._claims.values():
            self._photo.add(claim, "beaten")
        super()._close(now)
        self._closed_at = now
        self._photo.show(self._outbox)
        # If nobody won, cancel the bots' remaining presses. They would appear in the photo finish
        # (the list of reaction times) and hint at the answer.
        if not self.won:
            self._bot_presses.clear()

    def _add_late_claim(self, claim: Claim, now: Millis) -> None:
        has_room = self._photo.accepts_late_claim(claim, since_verdict=now - self._closed_at)
        if has_room and not self._rule_error_at_start(claim):
            self._photo.add(claim, "beaten")
            self._photo.show(self._outbox)

    def _plan_bot(self, seat: Seat, *, after: Millis) -> None:
        position, bot = self._recorder.position, self._chairs[seat].active_bot
        if bot and (plan := bot.race(position.state, position.view())):
            ms = max(after, plan.ms * self._policy.effort / self._timing.speed)
            if ms <= self._length:
                self._bot_presses[seat] = Reaction(plan.claim, ms)

    def _press_for_bot(self, seat: Seat, now: Millis) -> None:
        plan = self._bot_presses.pop(seat)
        if self._chairs[seat].active_bot:
            pick = self._game.pick_of(plan.claim)
            if self.press(None, seat, pick, plan.ms, self._shown_at + plan.ms) == "beaten":
                self._plan_bot(seat, after=plan.ms)
