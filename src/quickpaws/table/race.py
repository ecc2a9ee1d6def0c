"""One race, from its cue to its last verdict."""

from functools import partial
from math import inf

from quickpaws.bots.bot import Reaction
from quickpaws.games.game import Action, Event, Millis, Pick, RuleError, Seat, TimeUp
from quickpaws.room.chores import Chore, soonest
from quickpaws.room.connection import Connection
from quickpaws.room.lag import MAX_ALLOWANCE
from quickpaws.room.messages import RefusalError
from quickpaws.table.messages import Cue, Heard, Outcome, Picking
from quickpaws.table.photo import Photo
from quickpaws.table.position import Position
from quickpaws.table.referee import Claim, rank, safe_after
from quickpaws.table.terms import Terms


class Race:
    """With an `id`, a race to a cue. Without one, a scramble for something noticed late."""

    def __init__(self, position: Position, race_id: int | None) -> None:
        self.position = position
        self.id = race_id
        self.cue: Cue | None = None
        self.picking: Picking | None = None
        self.closed_at: Millis | None = None
        self.events: tuple[Event, ...] = ()  # Of the latest verdict.
        self.earned = [0] * len(position.chairs)
        self._photo = Photo()
        self._step, self._state = position.step, position.state
        self._hunt = race_id is not None and position.game.race == "hunt"
        self._lesson = self._hunt and position.setup.in_class
        self._terms = Terms(position, cued=race_id is not None)
        self._shown_at = self._length = self._closes_at = self._pick_closes_at = inf
        self._held: dict[Seat, Claim] = {}
        self._plans: dict[Seat, Reaction] = {}

    @property
    def opened(self) -> bool:
        return self._shown_at != inf

    def open(self, now: Millis) -> None:
        """Start the clock. For a cue that is when it is sent, so that storing it costs nobody."""
        if self.id is None:
            self._shown_at = now - MAX_ALLOWANCE
            return
        timing = self.position.timing
        self._shown_at = now + timing.lead
        self._length = (timing.hunt if self._hunt else timing.look) + max(self._terms.head_starts)
        self.cue = Cue(self.id, self._shown_at, self._shown_at + self._length)
        self._closes_at = self.cue.ends_at + self._terms.longest_allowance
        for seat in self.position.awaiting.claimers:
            self._plan(seat, after=0)

    def press(
        self, connection: Connection | None, seat: Seat, pick: Pick, ms: Millis, now: Millis
    ) -> Outcome:
        """Take a claim. A bot of the table's own has no connection."""
        position = self.position
        if ms < 0 or now < self._shown_at:
            return "early"
        claim = self._terms.claim(connection, seat, pick, ms, now - self._shown_at)
        # The wait for claims in flight must not be extra time for whoever is nearest.
        if claim.ms > self._length:
            return "late"
        if self.closed_at is not None:
            self._add_straggler(claim, now - self.closed_at)
            return "late"
        if seat in self._held or seat not in position.awaiting.claimers:
            return "repeat"
        if self._fault(position.state, claim):
            if fault := self._fault(self._state, claim):
                raise RefusalError("illegal", fault)
            return "beaten"
        claim.lot = position.rng.random()
        self._held[seat] = claim
        self._plans.pop(seat, None)
        if not position.game.picks(position.state, pick):
            self._make_whole(claim)
        return "held"

    def complete(self, seat: Seat, pick: Pick, now: Millis) -> None:
        if self.picking is None or self.picking.seat != seat:
            raise RefusalError("stale", f"seat {seat} has nothing to pick now")
        if pick not in self.picking.picks:
            raise RefusalError("illegal", "that is not one of the picks on offer")
        claim = self._held[seat]
        claim.pick = pick
        self._offer_picks(claim, now)

    def next_chore(self) -> Chore | None:
        if not self.opened:
            return None
        verdict = None if self.closed_at is not None else self._next_verdict()
        if not self._plans:
            return verdict
        presses = [
            Chore(self._shown_at + plan.ms, partial(self._press_for_bot, seat))
            for seat, plan in self._plans.items()
        ]
        return soonest(*presses, verdict)

    def _next_verdict(self) -> Chore:
        if self.picking:
            picker = self._held[self.picking.seat]
            return Chore(self._pick_closes_at, partial(self._end_pick, picker))
        if not self._held and self.id is None:
            return Chore(-inf, self._close)
        if not self._held:
            return Chore(self._ends(), self._time_up)

        claims = sorted(self._held.values(), key=rank)
        best, chairs = claims[0], self.position.chairs
        silent = [seat for seat in self.position.awaiting.claimers if seat not in self._held]
        wait = safe_after(best, [slack for seat in silent for slack in self._terms.slacks(seat)])
        if self._lesson:
            # Beaten pupils finish their answers too, before anyone sees the tile.
            if unfinished := next((claim for claim in claims if not claim.whole), None):
                return Chore(-inf, partial(self._offer_picks, unfinished))
            if any(chairs[seat].connections for seat in silent):
                wait = max(wait, best.elapsed + self.position.timing.class_grace)
        do = self._release if best.whole else self._offer_picks
        return Chore(min(self._shown_at + wait, self._closes_at), partial(do, best))

    def _ends(self) -> Millis:
        # A look is always as long, or its length would tell of a mouse. A hunt need not outlast
        # its hunters.
        if not self._hunt or self._plans:
            return self._closes_at
        chairs = [self.position.chairs[seat] for seat in self.position.awaiting.claimers]
        waits = [chair.given_up_at for chair in chairs if not chair.automatic]
        last = max([self._shown_at, *(inf if at is None else at for at in waits)])
        return min(self._closes_at, last)

    def _plan(self, seat: Seat, *, after: Millis) -> None:
        position, bot = self.position, self.position.chairs[seat].racer
        if self.cue and bot and (plan := bot.race(position.state, position.view)):
            ms = max(after, plan.ms / position.speed)
            if ms <= self._length:
                self._plans[seat] = Reaction(plan.claim, ms)

    def _press_for_bot(self, seat: Seat, now: Millis) -> None:
        plan = self._plans.pop(seat)
        if self.position.chairs[seat].racer:
            pick = self.position.game.pick_of(plan.claim)
            if self.press(None, seat, pick, plan.ms, self._shown_at + plan.ms) == "beaten":
                self._plan(seat, after=plan.ms)

    def _action(self, state: object, claim: Claim) -> Action:
        ms = None if self.id is None else round(claim.ms)
        return self.position.game.claim(state, claim.seat, claim.pick, ms)

    def _fault(self, state: object, claim: Claim) -> str | None:
        try:
            self.position.game.apply(state, self._action(state, claim))
        except RuleError as error:
            return str(error)
        return None

    def _offer_picks(self, claim: Claim, now: Millis) -> None:
        position, timing = self.position, self.position.timing
        picks = position.game.picks(position.state, claim.pick)
        if not picks:
            self._end_pick(claim, now)
            return
        chair = position.chairs[claim.seat]
        reaching = self._hunt and claim.pick.at is None
        window = timing.reach if reaching else timing.point
        # The offer has to travel there, and the pick back.
        lag = max((connection.lag.allowance for connection in chair.connections), default=0)
        ends_at = now + lag + window + chair.player.head_start / position.speed
        self._pick_closes_at = ends_at + lag
        self.picking = Picking(claim.seat, picks, ends_at, misty=reaching)
        position.outbox.show_play = True

    def _end_pick(self, claim: Claim, now: Millis) -> None:
        self.picking = None
        self.position.outbox.show_play = True
        self._make_whole(claim)
        if not self._lesson:
            self._release(claim, now)  # Its turn came when the pick opened.

    def _make_whole(self, claim: Claim) -> None:
        claim.whole = True
        self.position.note_attempt(claim.seat, self._step, self._action(self._state, claim))

    def _release(self, claim: Claim, now: Millis) -> None:
        position, seat = self.position, claim.seat
        del self._held[seat]
        if self._fault(position.state, claim):
            for connection in position.chairs[seat].connections:
                position.outbox.tell(connection, Heard(self.id, seat, "beaten"))
            self._plan(seat, after=now - self._shown_at)
            return
        self.events = position.act(self._action(position.state, claim))
        self.earned[seat] = worth = position.game.worth(self.events)
        self._photo.add(claim, "right" if worth > 0 else "wrong")
        if worth > 0 if self.id is None else not position.awaiting.race:
            self._photo.decided = True
            self._close(now)

    def _time_up(self, now: Millis) -> None:
        self.events = self.position.act(TimeUp())
        self._close(now)

    def _close(self, now: Millis) -> None:
        self.closed_at = now
        for claim in self._held.values():
            self._photo.add(claim, "beaten")
        self._held.clear()
        self._show_photo()
        # Bots press on as people do, but not when that would hint at a mouse nobody caught.
        if not any(worth > 0 for worth in self.earned):
            self._plans.clear()

    def _add_straggler(self, claim: Claim, since_verdict: Millis) -> None:
        if self._photo.has_room_for(claim, since_verdict) and not self._fault(self._state, claim):
            self._photo.add(claim, "beaten")
            self._show_photo()

    def _show_photo(self) -> None:
        if self.id is not None and self._photo.paws:
            self.position.outbox.tell_everyone(self._photo.finish(self.id))
