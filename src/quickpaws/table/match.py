"""One game in progress: whose move it is, what the table does by itself, and when races open."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from math import inf

from quickpaws.games.game import Action, Event, Millis, Pick, Seat, TimeUp
from quickpaws.room.chores import Chore, soonest
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError
from quickpaws.table import even_out, stand_ins
from quickpaws.table.messages import Heard, Outcome, Play
from quickpaws.table.position import Position
from quickpaws.table.race import Race
from quickpaws.table.requests import Complete, MakeMove, PlayRequest, Press, Throw
from quickpaws.table.setup import Sitting


class Match:
    """It begins suspended, and `resume` sets it going."""

    def __init__(self, position: Position, sitting: Sitting, race_ids: Iterator[int]) -> None:
        self.position = position
        self.sitting = sitting
        self.running = False
        self.resumes_at: Millis | None = None
        self._has_run = False
        self._race_ids = race_ids
        self._race: Race | None = None
        self._last_race: Race | None = None  # For presses that were still on their way.
        self._raced_until = 0  # The step at which the latest race closed.
        self._offered_at: Millis = 0
        self._ready_at = -inf  # When everyone has had time to take in what happened.
        self._waiting: Chore | None = None  # A throw or a move that has to wait its moment.
        self._thinks: dict[Seat, Millis] = {}
        self._noticing: list[tuple[Millis, Seat, Pick]] = []
        for seat in range(len(position.chairs)):
            stand_ins.fill_seat(position, seat, sitting.camouflage, stand_in=False)

    def count_down(self, now: Millis) -> None:
        timing = self.position.timing
        self.resumes_at = now + (timing.countdown if self._has_run else timing.restart)
        self.position.outbox.show_setup = True

    def resume(self, now: Millis) -> None:
        self.running, self.resumes_at, self._has_run = True, None, True
        self.position.outbox.show_setup = True
        self._proceed((), now)

    def suspend(self) -> None:
        """Stop the clocks. An open race costs nobody anything."""
        position = self.position
        self.running, self.resumes_at = False, None
        self._race = self._last_race = None
        self._noticing = []
        position.outbox.show_setup = position.outbox.show_play = True
        if position.awaiting.race and position.game.race == "hunt":
            position.act(TimeUp())

    def handle(self, connection: Connection, request: PlayRequest, now: Millis) -> None:
        position, seat = self.position, request.seat
        if (
            not 0 <= seat < len(position.chairs)
            or connection not in position.chairs[seat].connections
        ):
            raise RefusalError("not-yours", f"this connection does not hold seat {seat}")
        if isinstance(request, Press):
            outcome = self._press(connection, request, now)
            position.outbox.tell(connection, Heard(request.race, seat, outcome))
        elif isinstance(request, Complete):
            if self._race is None:
                raise RefusalError("stale", "no race is open")
            self._race.complete(seat, request.pick, now)
        elif request.step != position.step or self._race or self._waiting or not self.running:
            raise RefusalError("stale", "the game has moved on, or is waiting")
        elif isinstance(request, Throw):
            if seat != position.awaiting.roller:
                raise RefusalError("illegal", f"seat {seat} has no dice to throw now")
            self._waiting = Chore(self._ready_at, partial(self._take_turn, seat))
        else:
            self._move(request, now)

    def next_chore(self) -> Chore | None:
        race = self._race
        if race and race.closed_at is not None:
            return Chore(-inf, partial(self._after_race, race))
        playing = self.running and not self.position.over
        swap = stand_ins.next_swap(self.position, self.sitting.camouflage, playing=playing)
        if not playing:
            return swap
        chores = [swap, self._last_race.next_chore() if self._last_race else None]
        if self._noticing:
            chores.append(Chore(self._noticing[0][0], self._notice))
        if race:
            return soonest(*chores, race.next_chore())
        if self._waiting:
            return soonest(*chores, self._waiting)
        return soonest(*chores, *map(self._next_turn, self._due()))

    def open_race(self, now: Millis) -> bool:
        if self._race is None or self._race.opened:
            return False
        self._race.open(now)
        return True

    def play(self) -> Play:
        position, race = self.position, self._race
        events, position.unshown = tuple(position.unshown), []
        choosing = self.running and race is None and not position.over
        return Play(
            position.setup.number,
            position.step,
            position.view,
            events,
            roller=position.awaiting.roller if choosing else None,
            moves=self._moves() if choosing else (),
            ready_at=self._ready_at if choosing else None,
            limit_at=self._limit_at() if choosing else None,
            claimers=position.awaiting.claimers if self.running else (),
            race=race.cue if race else None,
            picking=race.picking if race else None,
        )

    def _due(self) -> tuple[Seat, ...]:
        awaiting = self.position.awaiting
        return awaiting.movers if awaiting.roller is None else (awaiting.roller,)

    def _moves(self) -> tuple[Action, ...]:
        game, state = self.position.game, self.position.state
        return tuple([m for seat in self.position.awaiting.movers for m in game.moves(state, seat)])

    def _limit_at(self) -> Millis | None:
        choice = self.position.timing.choice
        waits = self.position.setup.settings.absent == "wait"
        return None if waits or choice is None else self._ready_at + choice

    def _move(self, request: MakeMove, now: Millis) -> None:
        position, moves = self.position, self._moves()
        move = moves[request.index] if 0 <= request.index < len(moves) else None
        if move is None or move not in position.game.moves(position.state, request.seat):
            raise RefusalError("illegal", f"seat {request.seat} has no move {request.index} now")
        took = max(round(now - self._offered_at), 0)
        make = partial(self._make_move, request.seat, move, took)
        # A quick mover must not spring a cue on those still taking in what happened last.
        earliest = self._ready_at - position.timing.lead
        if now < earliest and position.leads_to_race(move):
            self._waiting = Chore(earliest, make)
        else:
            make(now)

    def _make_move(self, seat: Seat, move: Action, took: int, now: Millis) -> None:
        position = self.position
        position.note_attempt(seat, position.step, move, took)
        self._proceed(position.act(move), now)

    def _proceed(self, events: tuple[Event, ...], now: Millis) -> None:
        position = self.position
        game = position.game
        while position.awaiting.chance and position.awaiting.roller is None:
            events += position.act(game.sample(position.state, position.rng))
        position.outbox.show_play = True
        self._waiting = None
        self._offered_at = now
        self._ready_at = max(self._ready_at, now + game.linger(events) / position.speed)
        self._thinks.clear()
        if position.awaiting.race:
            self._race = Race(position, next(self._race_ids))
            self._last_race, self._noticing = None, []
        elif position.awaiting.roller is not None:
            self._noticing = sorted(
                (self._ready_at + seen.ms / position.speed, seat, game.pick_of(seen.claim))
                for seat in position.awaiting.claimers
                if (bot := position.chairs[seat].racer) and (seen := bot.notice(position.state))
            )

    def _next_turn(self, seat: Seat) -> Chore | None:
        position, chair = self.position, self.position.chairs[seat]
        if chair.automatic and chair.bot:
            if seat not in self._thinks:
                self._thinks[seat] = chair.bot.think() / position.speed
            at = self._ready_at + self._thinks[seat]
        elif chair.given_up_at is not None:
            if position.setup.settings.absent == "wait" and not chair.player.gone:
                return None
            at = max(self._ready_at, chair.given_up_at)
        elif (limit_at := self._limit_at()) is not None:
            at = limit_at
        else:
            return None
        return Chore(at, partial(self._take_turn, seat))

    def _take_turn(self, seat: Seat, now: Millis) -> None:
        position, chair = self.position, self.position.chairs[seat]
        if position.awaiting.chance:
            action = position.game.sample(position.state, position.rng)
        else:
            moves = position.game.moves(position.state, seat)
            action = (
                chair.bot.choose(position.view, moves)
                if chair.automatic and chair.bot
                else moves[0]
            )
        self._proceed(position.act(action), now)

    def _press(self, connection: Connection, press: Press, now: Millis) -> Outcome:
        if press.race is None:
            stale = not self._raced_until <= press.step <= self.position.step
            return "late" if stale else self._press_late(connection, press.seat, press.pick, now)
        for race in (self._race, self._last_race):
            if race and race.id == press.race:
                return race.press(connection, press.seat, press.pick, press.ms, now)
        return "late"

    def _press_late(
        self, connection: Connection | None, seat: Seat, pick: Pick, now: Millis
    ) -> Outcome:
        if self._race and self._race.id is not None:
            return "early"  # It was pressed before the cue was painted.
        if not self.running or seat not in self.position.awaiting.claimers:
            return "late"
        race = self._race or Race(self.position, None)
        if not race.opened:
            race.open(now)
        outcome = race.press(connection, seat, pick, 0, now)
        self._race = race
        return outcome

    def _notice(self, now: Millis) -> None:
        _, seat, pick = self._noticing.pop(0)
        with suppress(RefusalError):  # The card has been taken or turned since.
            if self.position.chairs[seat].racer:
                self._press_late(None, seat, pick, now)

    def _after_race(self, race: Race, now: Millis) -> None:
        position = self.position
        self._race, self._last_race = None, race
        # One seat's false grab does not void another's that is still on its way.
        if race.id is not None or any(race.earned):
            self._raced_until = position.step
        if race.id is not None and position.setup.settings.even_out and any(race.earned):
            even_out.adjust(position.chairs, race.earned, position.game.race)
            position.outbox.setup_changed()
        self._proceed(race.events, now)
