"""Apply each action to the game, log it, and pass its events to the bots and the clients."""

from collections.abc import Sequence

from quickpaws.galleries import open_gallery
from quickpaws.games.game import Action, Event, Mark, Seat
from quickpaws.record import Header
from quickpaws.room.outbox import Outbox
from quickpaws.storage.changes import AddMarks
from quickpaws.table import log
from quickpaws.table.chair import Chair
from quickpaws.table.play.position import Position, Trial
from quickpaws.table.play.skills import marks_for
from quickpaws.table.setup import Setup


class Recorder:
    def __init__(
        self, header: Header, setup: Setup, chairs: Sequence[Chair], outbox: Outbox
    ) -> None:
        sitting = setup.sitting
        assert sitting
        self.position = Position.before_the_deal(header, sitting)
        self.gallery = open_gallery(self.position.game, sitting, sitting.salt)
        self._setup, self._sitting, self._chairs, self._outbox = setup, sitting, chairs, outbox
        self.in_class = setup.in_class
        self.mistakes: tuple[Event, ...] = ()  # The mistakes made since the latest race began.
        self._unsent_events: tuple[Event, ...] = ()

    def restore(self, action: Action) -> None:
        """Apply an action that is already in the log, without logging or broadcasting it."""
        self._move_to(self.position.try_action(action))

    def play(self, action: Action) -> tuple[Event, ...]:
        return self.play_trial(self.position.try_action(action))

    def play_trial(self, trial: Trial) -> tuple[Event, ...]:
        """Play and log an action whose result was computed from the current position."""
        assert trial.after.step == self.position.step + 1
        self._move_to(trial)
        self._unsent_events += trial.events
        outbox = self._outbox
        outbox.show_play = True
        outbox.log.append(log.action_entry(trial.action))
        if trial.after.over:
            players = [chair.player for chair in self._chairs]
            outbox.log.append(log.end_entry(self._sitting, players, in_class=self.in_class))
            outbox.show_setup = True
        return trial.events

    def take_events(self) -> tuple[Event, ...]:
        """Return and clear the events that have not been broadcast yet."""
        events, self._unsent_events = self._unsent_events, ()
        return events

    def note_attempt(self, seat: Seat, at: Position, action: Action, ms: int | None = None) -> None:
        """Grade and store a pupil's move or claim, even if the claim loses its race.

        `ms` is the time taken for a move. A claim's time is read from the action.
        """
        if self._is_pupil(seat):
            self._store_mark(seat, at.game.mark(at.state, action), getattr(action, "ms", ms))

    def note_pass(self, seat: Seat, at: Position, ms: int, *, matches: bool) -> None:
        """Grade and store the answer of a pupil who passes (makes no claim) in a race.

        `matches` is the pupil's answer to "does the number match?".
        """
        if self._is_pupil(seat):
            self._store_mark(seat, at.game.mark_pass(at.state, matches), ms)

    def _is_pupil(self, seat: Seat) -> bool:
        return self.in_class and not self._chairs[seat].automatic

    def _store_mark(self, seat: Seat, mark: Mark | None, ms: int | None) -> None:
        if mark:
            lesson, pupil = self._setup.lesson, self._chairs[seat].player.id
            rows = marks_for(lesson, pupil, self.position.game, self._sitting, mark, ms)
            self._outbox.changes.append(AddMarks(rows))

    def _move_to(self, trial: Trial) -> None:
        if trial.after.awaiting.race and not self.position.awaiting.race:
            self.mistakes = ()
        self.position = position = trial.after
        self.mistakes += tuple(filter(position.game.race.is_mistake, trial.events))
        self.gallery.observe(position.state, trial.events)
        if bots := [chair.bot for chair in self._chairs if chair.bot]:
            view = position.view()
            for bot in bots:
                bot.observe(view, trial.events)
