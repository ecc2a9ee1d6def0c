"""Play actions: each passes through here on its way to the log, the bots and the screens."""

from collections.abc import Sequence

from quickpaws.galleries import open_gallery
from quickpaws.games.game import Action, Event, Seat
from quickpaws.record import Header
from quickpaws.room.outbox import Outbox
from quickpaws.table import log
from quickpaws.table.chair import Chair
from quickpaws.table.position import Position, Trial
from quickpaws.table.setup import Sitting


class Recorder:
    def __init__(
        self,
        header: Header,
        sitting: Sitting,
        chairs: Sequence[Chair],
        outbox: Outbox,
        *,
        in_class: bool,
    ) -> None:
        self.position = Position.before_the_deal(header)
        self.gallery = open_gallery(self.position.game, sitting, sitting.salt)
        self._sitting, self._chairs, self._outbox = sitting, chairs, outbox
        self.in_class = in_class
        self._unshown: tuple[Event, ...] = ()

    def restore(self, action: Action) -> None:
        """Catch up with an action that is already in the log."""
        self._move_to(self.position.try_action(action))

    def play(self, action: Action) -> tuple[Event, ...]:
        return self.play_trial(self.position.try_action(action))

    def play_trial(self, trial: Trial) -> tuple[Event, ...]:
        """Play an action that was tried in the present position."""
        assert trial.after.step == self.position.step + 1
        self._move_to(trial)
        self._unshown += trial.events
        outbox = self._outbox
        outbox.show_play = True
        outbox.log.append(log.action_entry(trial.action))
        if trial.after.over:
            outbox.log.append(log.end_entry(self._sitting, [c.player for c in self._chairs]))
            outbox.show_setup = True
        return trial.events

    def take_events(self) -> tuple[Event, ...]:
        """Return the events that no screen has been sent yet."""
        events, self._unshown = self._unshown, ()
        return events

    def note_attempt(self, seat: Seat, step: int, action: Action, ms: int | None = None) -> None:
        """Keep what a pupil did, for the class report. Other tables keep only the game."""
        if self._is_pupil(seat):
            self._outbox.log.append(
                log.attempt_entry(self._chairs[seat].player.id, step, action, ms)
            )

    def note_pass(self, seat: Seat, step: int, ms: int, *, matches: bool) -> None:
        """Keep the answer that a pupil gave with a pass."""
        if self._is_pupil(seat):
            player = self._chairs[seat].player.id
            self._outbox.log.append(log.pass_entry(log.PassAnswer(player, step, matches, ms)))

    def _is_pupil(self, seat: Seat) -> bool:
        return self.in_class and not self._chairs[seat].automatic

    def _move_to(self, trial: Trial) -> None:
        self.position = position = trial.after
        self.gallery.observe(position.state, trial.events)
        if bots := [chair.bot for chair in self._chairs if chair.bot]:
            view = position.view()
            for bot in bots:
                bot.observe(view, trial.events)
