"""One race, from its cue to its last verdict."""

from functools import partial
from math import inf

from quickpaws.bots.bot import Reaction
from quickpaws.games.game import Action, Event, Millis, Pick, RuleError, Seat, TimeUp
from quickpaws.table.link import Link
from quickpaws.table.messages import Cue, Heard, Outcome, Picking, RefusalError
from quickpaws.table.photo import Photo
from quickpaws.table.position import Position
from quickpaws.table.referee import MAX_ALLOWANCE, Claim, believed, rank, safe_at
from quickpaws.table.room import Chore, soonest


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
        self.photo = Photo()
        self._step, self._state = position.step, position.state
        self._hunt = race_id is not None and position.game.race == "hunt"
        self._head_starts = [
            0 if race_id is None else chair.player.head_start / position.speed
            for chair in position.chairs
        ]
        self._shown_at = self._closes_at = self._pick_closes_at = inf
        self._allowances: dict[Link, Millis] = {}
        self._held: dict[Seat, Claim] = {}
        self._plans: dict[Seat, Reaction] = {}

    @property
    def opened(self) -> bool:
        return self._shown_at != inf

    def open(self, now: Millis) -> None:
        """Start the clock. For a cue that is when it is sent, so that storing it costs nobody."""
        position, timing = self.position, self.position.timing
        # Fixed now, so that slowing down one's pings in mid-race buys nothing.
        for chair in position.chairs:
            for link in chair.links:
                self._allowance(link)
        if self.id is None:
            self._shown_at = now - MAX_ALLOWANCE
            return
        self._shown_at = now + timing.lead
        length = timing.hunt if self._hunt else timing.look
        self.cue = Cue(self.id, self._shown_at, self._shown_at + length + max(self._head_starts))
        self._closes_at = self.cue.ends_at + max(self._allowances.values(), default=0)
        for seat in position.awaiting.claimers:
            self._plan(seat, after=0)

    def press(self, link: Link | None, seat: Seat, pick: Pick, ms: Millis, now: Millis) -> Outcome:
        """Take a claim. A bot of the table's own has no link."""
        position = self.position
        if ms < 0 or now < self._shown_at:
            return "early"
        allowance = 0 if link is None else self._allowance(link)
        padded = self._hunt and (pick.at is None or self._shared(link))
        claim = Claim(
            seat,
            pick,
            believed(ms, elapsed=now - self._shown_at, allowance=allowance),
            pad=position.timing.pad if padded else 0,
            head_start=self._head_starts[seat],
            arrived=now,
            lot=position.rng.random(),
        )
        if self.closed_at is not None:
            if self.id is not None and self.photo.add_straggler(claim, now - self.closed_at):
                position.outbox.tell(None, self.photo.finish(self.id))
            return "late"
        if seat in self._held or seat not in position.awaiting.claimers:
            return "repeat"
        if self._fault(position.state, claim):
            if fault := self._fault(self._state, claim):
                raise RefusalError("illegal", fault)
            return "beaten"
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
        presses = [
            Chore(self._shown_at + plan.ms, partial(self._press_for_bot, seat))
            for seat, plan in self._plans.items()
        ]
        return soonest(*presses, None if self.closed_at is not None else self._next_verdict())

    def time_up(self, now: Millis) -> None:
        self.events = self.position.act(TimeUp())
        self._close(now)

    def _next_verdict(self) -> Chore:
        if self.picking:
            return Chore(
                self._pick_closes_at, partial(self._end_pick, self._held[self.picking.seat])
            )
        if not self._held:
            return (
                Chore(-inf, self._close) if self.id is None else Chore(self._ends(), self.time_up)
            )

        claims = sorted(self._held.values(), key=rank)
        best, chairs = claims[0], self.position.chairs
        silent = [seat for seat in self.position.awaiting.claimers if seat not in self._held]
        at = safe_at(best, self._shown_at, [s for seat in silent for s in self._slacks(seat)])
        if self._hunt and self.position.setup.in_class:
            # Beaten pupils finish their answers too, before anyone sees the tile.
            if unfinished := next((claim for claim in claims if not claim.whole), None):
                return Chore(-inf, partial(self._offer_picks, unfinished))
            if any(chairs[seat].links for seat in silent):
                at = max(at, best.arrived + self.position.timing.class_grace)
        do = self._release if best.whole else self._offer_picks
        return Chore(min(at, self._closes_at), partial(do, best))

    def _ends(self) -> Millis:
        # A look is always as long, or its length would tell of a mouse. A hunt need not outlast
        # its hunters.
        if not self._hunt or self._plans:
            return self._closes_at
        chairs = [self.position.chairs[seat] for seat in self.position.awaiting.claimers]
        waits = [chair.given_up_at for chair in chairs if not chair.automatic]
        last = max([self._shown_at, *(inf if at is None else at for at in waits)])
        return min(self._closes_at, last)

    def _allowance(self, link: Link) -> Millis:
        if link not in self._allowances:
            one_way = min(link.round_trip / 2, MAX_ALLOWANCE)
            self._allowances[link] = one_way if self.id is None else link.allowance
        return self._allowances[link]

    def _shared(self, link: Link | None) -> bool:
        return link is not None and sum(link in c.links for c in self.position.chairs) > 1

    def _slacks(self, seat: Seat) -> list[Millis]:
        chair, head_start = self.position.chairs[seat], self._head_starts[seat]
        pad = self.position.timing.pad if self._hunt else 0
        slacks = [head_start + self._allowance(k) - pad * self._shared(k) for k in chair.links]
        # Whether or not the bot means to press: that would tell of a mouse.
        return [*slacks, head_start] if chair.bot else slacks

    def _plan(self, seat: Seat, *, after: Millis) -> None:
        position, bot = self.position, self.position.chairs[seat].bot
        if self.cue and bot and (plan := bot.race(position.state, position.view)):
            ms = after + plan.ms / position.speed
            if self._shown_at + ms <= self.cue.ends_at:
                self._plans[seat] = Reaction(plan.claim, ms)

    def _press_for_bot(self, seat: Seat, now: Millis) -> None:
        plan = self._plans.pop(seat)
        if self.position.chairs[seat].bot:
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
        lag = max((link.allowance for link in chair.links), default=0)
        ends_at = now + lag + window + chair.player.head_start / position.speed
        self._pick_closes_at = ends_at + lag
        self.picking = Picking(claim.seat, picks, ends_at, reaching and not claim.head_start)
        position.outbox.show_play = True

    def _end_pick(self, claim: Claim, now: Millis) -> None:
        self.picking = None
        self.position.outbox.show_play = True
        self._make_whole(claim)
        if not (self._hunt and self.position.setup.in_class):
            self._release(claim, now)  # Its turn came when the pick opened.

    def _make_whole(self, claim: Claim) -> None:
        claim.whole = True
        self.position.note_attempt(claim.seat, self._step, self._action(self._state, claim))

    def _release(self, claim: Claim, now: Millis) -> None:
        position, seat = self.position, claim.seat
        del self._held[seat]
        if self._fault(position.state, claim):
            for link in position.chairs[seat].links:
                position.outbox.tell(link, Heard(self.id, seat, "beaten"))
            self._plan(seat, after=now - self._shown_at)
            return
        self.events = position.act(self._action(position.state, claim))
        self.earned[seat] = worth = position.game.worth(self.events)
        self.photo.add(claim, "right" if worth > 0 else "wrong")
        if worth > 0 if self.id is None else not position.awaiting.race:
            self._close(now)

    def _close(self, now: Millis) -> None:
        self.closed_at = now
        for claim in self._held.values():
            self.photo.add(claim, "beaten")
        self._held.clear()
        if self.id is not None and self.photo.paws:
            self.position.outbox.tell(None, self.photo.finish(self.id))
        # Bots press on as people do, but not for long enough to hint at a mouse nobody caught.
        if not any(worth > 0 for worth in self.earned):
            self._plans.clear()
