"""A game being played at a table, with its turns, timers and races. A new game starts paused."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from quickpaws.galleries import Gallery
from quickpaws.games.game import Action, Event, Millis, Pick, Seat, TimeUp
from quickpaws.record import Header
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError
from quickpaws.room.outbox import Outbox
from quickpaws.room.schedule import AT_ONCE, ScheduledTask, soonest
from quickpaws.table.chair import Chair
from quickpaws.table.messages import Heard, Picking, Play, Reception
from quickpaws.table.play.position import Position
from quickpaws.table.play.recorder import Recorder
from quickpaws.table.play.stand_ins import StandIns
from quickpaws.table.play.turns import Turns
from quickpaws.table.race.cued_race import CuedRace
from quickpaws.table.race.even_out import EvenOut
from quickpaws.table.race.race import Race, RaceState
from quickpaws.table.race.scramble import Scramble
from quickpaws.table.requests import MakeMove, MakePick, Pass, PlayRequest, Press, Stray, Throw
from quickpaws.table.setup import Setup
from quickpaws.table.timing import Timing, timing


class LiveGame:
    def __init__(
        self,
        header: Header,
        setup: Setup,
        chairs: Sequence[Chair],
        outbox: Outbox,
        rng: Random,
        speed: float,
        race_ids: Iterator[int],
    ) -> None:
        assert setup.sitting
        self.chairs = chairs  # Each player's connection and bot state, indexed by seat.
        self.running = False
        self.resumes_at: Millis | None = None
        self._setup, self._outbox, self._rng, self._speed = setup, outbox, rng, speed
        self._recorder = Recorder(header, setup, chairs, outbox)
        self._stand_ins = StandIns(self._recorder, chairs, setup.sitting, outbox, rng)
        self._turns = Turns(self._recorder, chairs, setup, rng, speed, self._proceed)
        self._even_out = EvenOut(setup)
        self._has_run = False
        self._race_ids = race_ids
        self._race: Race | None = None
        # The latest race that began with a roll or a flipped card. It is kept after it closes, to
        # handle presses that arrive late.
        self._cued: CuedRace | None = None
        # The number of actions that had been played when the latest race closed.
        self._raced_until = 0
        # The targets that were won in the latest race, and a deadline. Until the deadline, another
        # press on one of those targets gets the reply "late" instead of a penalty.
        self._just_won: tuple[list[Pick], Millis] = [], AT_ONCE
        # Bots' scheduled claims outside a race, as (time, seat, pick), earliest first.
        self._late_bot_claims: list[tuple[Millis, Seat, Pick]] = []

    @property
    def position(self) -> Position:
        return self._recorder.position

    @property
    def gallery(self) -> Gallery:
        return self._recorder.gallery

    @property
    def racing(self) -> bool:
        return self._race is not None

    @property
    def judging(self) -> bool:
        """True while a press is waiting for its result."""
        race = self._race
        return race is not None and (race.has_claims or race.state is RaceState.CLOSED)

    @property
    def anyone_picks(self) -> bool:
        return self._race is not None and bool(self._race.picks.offers)

    def restore(self, actions: Iterable[Action]) -> None:
        """Replay the stored actions of a table that has just been loaded, and leave it paused."""
        for action in actions:
            self._recorder.restore(action)
        self.suspend()

    def count_down(self, now: Millis) -> None:
        self.resumes_at = now + (self._timing.countdown if self._has_run else self._timing.restart)
        self._outbox.show_setup = True

    def resume(self, now: Millis) -> None:
        self.running, self.resumes_at, self._has_run = True, None, True
        self._outbox.show_setup = True
        self._proceed((), now)

    def suspend(self) -> None:
        """Stop the game's timers, and discard any open race without penalizing a player."""
        self.running, self.resumes_at = False, None
        self._race = self._cued = None
        self._late_bot_claims = []
        self._outbox.show_setup = self._outbox.show_play = True
        position = self.position
        if position.awaiting.race and not position.game.race.survives_a_break:
            self._recorder.play(TimeUp())

    def open_race(self, now: Millis) -> bool:
        """Start the clock of a race that is waiting to begin, and return True if there was one.

        Call this after the roll or flip that starts the race has been saved.
        """
        if self._cued is None or self._cued.state is not RaceState.UNSENT:
            return False
        self._cued.open(now)
        return True

    def handle(self, connection: Connection, request: PlayRequest, now: Millis) -> None:
        seat = request.seat
        if not 0 <= seat < len(self.chairs) or connection not in self.chairs[seat].connections:
            raise RefusalError("not-yours", f"this connection does not hold seat {seat}")
        match request:
            case Press():
                heard = Heard(request.race, seat, self._press(connection, request, now))
                self._outbox.send(connection, heard)
            case Throw():
                self._check_turn(request.step)
                self._turns.throw(seat)
            case MakeMove():
                self._check_turn(request.step)
                self._turns.move(seat, request.index, now)
            case MakePick():
                if self._race is None:
                    raise RefusalError("stale", "no race is open")
                self._race.complete(seat, request.pick, now)
            case Stray():
                if self._race and self._race.id == request.race:
                    self._race.note_stray(connection, request.pick)
            case Pass():
                if self._cued and self._cued.id == request.race:
                    self._cued.take_pass(seat, request.matches, now)

    def next_task(self) -> ScheduledTask | None:
        race, cued = self._race, self._cued
        if race and race.state is RaceState.CLOSED:
            return ScheduledTask(AT_ONCE, partial(self._after_race, race))
        playing = self.running and not self.position.over
        wanted = self._setup.settings.absent == "bot"
        swap = self._stand_ins.next_swap(wanted=wanted, playing=playing)
        if not playing:
            return swap
        return soonest(
            swap,
            cued.next_task() if cued and cued is not race else None,
            ScheduledTask(self._late_bot_claims[0][0], self._make_late_bot_claim)
            if self._late_bot_claims
            else None,
            (race or self._turns).next_task(),
        )

    def shown(self) -> Play:
        """Build the `play` message for all clients. Each event is included in only one message."""
        position, race, turns = self.position, self._race, self._turns
        choosing = self.running and race is None and not position.over
        return Play(
            self._setup.number,
            position.step,
            position.view(),
            self._recorder.take_events(),
            mistakes=self._recorder.mistakes,
            roller=position.awaiting.roller if choosing else None,
            moves=turns.moves if choosing else (),
            ready_at=turns.ready_at if choosing else None,
            limit_at=turns.limit_at if choosing else None,
            claimers=position.awaiting.claimers if self.running else (),
            race=race.cue if race else None,
            picking=None,
            unnoticed=self.gallery.unnoticed,
        )

    def picking(self, connection: Connection) -> Picking | None:
        """Return the pick in progress (a player choosing a target) to show on this connection.

        A pupil's pick is hidden from other pupils, since it would hint at the answer.
        """
        race = self._race
        return race.picks.shown_to(connection, private=race.everyone_answers) if race else None

    @property
    def _timing(self) -> Timing:
        return timing(self._setup.settings.pace, self._speed)

    def _check_turn(self, step: int) -> None:
        if step != self.position.step or self._race or self._turns.waiting or not self.running:
            raise RefusalError("stale", "the game has moved on, or is waiting")

    def _proceed(self, events: tuple[Event, ...], now: Millis) -> None:
        """Play any automatic deals and rolls, then set up the next turn or race."""
        recorder = self._recorder
        position = recorder.position
        while position.awaiting.chance and position.awaiting.roller is None:
            events += recorder.play(position.game.sample(position.state, self._rng))
            position = recorder.position
        self._outbox.show_play = True
        self._turns.offer(events, now)
        if position.awaiting.race:
            self._race = self._cued = CuedRace(
                next(self._race_ids), recorder, self.chairs, self._timing, self._outbox, self._rng
            )
            self._late_bot_claims = []
        elif position.awaiting.roller is not None:
            self._late_bot_claims = sorted(
                (
                    self._turns.ready_at + seen.ms / self._speed,
                    seat,
                    position.game.pick_of(seen.claim),
                )
                for seat in position.awaiting.claimers
                if (bot := self.chairs[seat].active_bot) and (seen := bot.notice(position.state))
            )

    def _press(self, connection: Connection, press: Press, now: Millis) -> Reception:
        if press.race is not None:
            if self._cued is None or self._cued.id != press.race:
                return "late"
            return self._cued.press(connection, press.seat, press.pick, press.ms, now)
        won, until = self._just_won
        just_beaten = now < until and (press.pick.at is None or press.pick in won)
        if just_beaten or not self._raced_until <= press.step <= self.position.step:
            return "late"
        return self._scramble(connection, press.seat, press.pick, now)

    def _scramble(
        self, connection: Connection | None, seat: Seat, pick: Pick, now: Millis
    ) -> Reception:
        race = self._race or Scramble(
            self._recorder, self.chairs, self._timing, self._outbox, self._rng
        )
        if not isinstance(race, Scramble):
            # A race is starting, and the player pressed before the screen showed it.
            return "early"
        if not self.running or seat not in self.position.awaiting.claimers:
            return "late"
        reception = race.press(connection, seat, pick, now)
        self._race = race
        return reception

    def _make_late_bot_claim(self, now: Millis) -> None:
        _, seat, pick = self._late_bot_claims.pop(0)
        with suppress(RefusalError):  # The card that the bot spotted may have been taken meanwhile.
            if self.chairs[seat].active_bot:
                self._scramble(None, seat, pick, now)

    def _after_race(self, race: Race, now: Millis) -> None:
        self._race = None
        # Advancing `_raced_until` makes presses that were sent before this point count as late. Do
        # not advance it after a `Scramble` (a race that a player started) that nobody won, because
        # a valid press may still be in transit.
        if race is self._cued or race.won:
            self._raced_until = self.position.step
        if isinstance(race, CuedRace) and self._setup.settings.even_out:
            self._learn_from(race)
        self._proceed(race.events, now)
        if race.won:
            self._just_won = race.won, max(self._turns.ready_at, now + self._timing.second_press)

    def _learn_from(self, race: CuedRace) -> None:
        # Skip absent players: they did not lose the race, so their head starts must not grow.
        present = [seat for seat, chair in enumerate(self.chairs) if chair.away_since is None]
        results = [race.result(seat) for seat in present]
        if any(result.earned or result.right_after is not None for result in results):
            self._even_out.after_race(results)
            self._outbox.setup_changed()
        if self.position.over:
            self._even_out.after_game(
                [chair.player for chair in self.chairs if chair.player.person]
            )
