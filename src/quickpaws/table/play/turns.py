"""Schedule the dice throws and moves between races, and play them for bots and absent players."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from quickpaws.games.game import Action, Event, Millis, Seat
from quickpaws.room.messages import RefusalError
from quickpaws.room.schedule import AT_ONCE, ScheduledTask, soonest
from quickpaws.table.chair import Chair
from quickpaws.table.play.position import Trial
from quickpaws.table.play.recorder import Recorder
from quickpaws.table.setup import Setup
from quickpaws.table.timing import timing


class Turns:
    """The turn scheduler, which calls `proceed` with the events of each dice throw or move."""

    def __init__(
        self,
        recorder: Recorder,
        chairs: Sequence[Chair],
        setup: Setup,
        rng: Random,
        speed: float,
        proceed: Callable[[tuple[Event, ...], Millis], None],
    ) -> None:
        self.moves: tuple[Action, ...] = ()
        # The earliest time for the next throw. The game waits until then, so that players can
        # follow what just happened.
        self.ready_at = AT_ONCE
        # A throw or move that a player requested too early, scheduled to run once the wait for
        # `ready_at` is over.
        self.waiting: ScheduledTask | None = None
        self._recorder, self._chairs, self._setup = recorder, chairs, setup
        self._rng, self._speed, self._proceed = rng, speed, proceed
        self._movers: list[Seat] = []  # The seat that owns each entry of `moves`.
        self._offered_at: Millis = 0
        self._think_times: dict[Seat, Millis] = {}

    @property
    def limit_at(self) -> Millis | None:
        """The deadline after which the turn is played automatically, or None if unlimited."""
        settings = self._setup.settings
        choice = timing(settings.pace, self._speed).choice
        return None if settings.absent == "wait" or choice is None else self.ready_at + choice

    def offer(self, events: tuple[Event, ...], now: Millis) -> None:
        """Begin a turn: list its legal moves in `self.moves`, and restart the turn timers.

        `events` are the events that just happened. They determine how long the game waits before
        the next throw.
        """
        position = self._recorder.position
        self.moves, self._movers = (), []
        for seat in position.awaiting.movers:
            moves = position.game.moves(position.state, seat)
            self.moves += moves
            self._movers += [seat] * len(moves)
        self.waiting, self._offered_at = None, now
        self.ready_at = max(self.ready_at, now + position.game.linger(events) / self._speed)
        self._think_times.clear()

    def throw(self, seat: Seat) -> None:
        if seat != self._recorder.position.awaiting.roller:
            raise RefusalError("illegal", f"seat {seat} has no dice to throw now")
        self.waiting = ScheduledTask(self.ready_at, partial(self._take_turn, seat))

    def move(self, seat: Seat, index: int, now: Millis) -> None:
        if not 0 <= index < len(self.moves) or self._movers[index] != seat:
            raise RefusalError("illegal", f"seat {seat} has no move {index} now")
        trial = self._recorder.position.try_action(self.moves[index])
        make = partial(self._make_move, seat, trial, max(round(now - self._offered_at), 0))
        # Delay a move that starts a race. Otherwise the race could begin while other players are
        # still watching the result of the previous action.
        earliest = self.ready_at - timing(self._setup.settings.pace, self._speed).lead
        after = trial.after.awaiting
        if now < earliest and (after.race or (after.chance and after.roller is None)):
            self.waiting = ScheduledTask(earliest, make)
        else:
            make(now)

    def next_task(self) -> ScheduledTask | None:
        if self.waiting:
            return self.waiting
        awaiting = self._recorder.position.awaiting
        if awaiting.roller is not None:
            return self._next_turn(awaiting.roller)
        return soonest(*map(self._next_turn, awaiting.movers))

    def _make_move(self, seat: Seat, trial: Trial, took: int, now: Millis) -> None:
        recorder = self._recorder
        recorder.note_attempt(seat, recorder.position, trial.action, took)
        self._proceed(recorder.play_trial(trial), now)

    def _next_turn(self, seat: Seat) -> ScheduledTask | None:
        """Return the task that plays this seat's turn automatically, or None to wait indefinitely.

        A turn is played automatically for a bot, for an absent player, or when time runs out.
        """
        chair = self._chairs[seat]
        if chair.automatic and chair.bot:
            if seat not in self._think_times:
                self._think_times[seat] = chair.bot.think() / self._speed
            at = max(self.ready_at, self._offered_at + self._think_times[seat])
        elif chair.grace_ends_at is not None:
            if self._setup.settings.absent == "wait" and not chair.player.gone:
                return None
            at = max(self.ready_at, chair.grace_ends_at)
        elif (limit_at := self.limit_at) is not None:
            return ScheduledTask(limit_at, partial(self._miss_turn, seat))
        else:
            return None
        return ScheduledTask(at, partial(self._take_turn, seat))

    def _miss_turn(self, seat: Seat, now: Millis) -> None:
        setup = self._setup
        # A table pauses after too many missed turns. Do not count this one if a bot is playing,
        # because the bot will finish the game. In a classroom always count it, because new games
        # start automatically and play would never stop.
        if setup.in_class or not any(chair.automatic for chair in self._chairs):
            setup.missed_turns += 1
        if not setup.idle:
            self._take_turn(seat, now)

    def _take_turn(self, seat: Seat, now: Millis) -> None:
        position, chair = self._recorder.position, self._chairs[seat]
        if position.awaiting.chance:
            action = position.game.sample(position.state, self._rng)
        else:
            moves = position.game.moves(position.state, seat)
            bot = chair.bot if chair.automatic else None
            action = bot.choose(position.view(), moves) if bot else moves[0]
        self._proceed(self._recorder.play(action), now)
