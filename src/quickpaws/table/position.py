"""A live game's state: each action passes through here on its way to the log and the screens."""

from collections.abc import Sequence
from random import Random

from quickpaws.games import GAMES
from quickpaws.games.game import Action, Event, Seat
from quickpaws.record import Header
from quickpaws.room.outbox import Outbox
from quickpaws.table import log
from quickpaws.table.chair import Chair
from quickpaws.table.setup import Setup
from quickpaws.table.timing import Timing, timing


class Position:
    def __init__(
        self,
        header: Header,
        setup: Setup,
        chairs: Sequence[Chair],
        outbox: Outbox,
        rng: Random,
        speed: float,
    ) -> None:
        self.game = GAMES[header.game]
        self.setup = setup
        self.chairs = chairs  # By seat.
        self.outbox = outbox
        self.rng = rng
        self.speed = speed
        self.state = self.game.start(len(header.players), header.first, header.options)
        self.view = self.game.view(self.state)
        self.awaiting = self.game.awaiting(self.state)
        self.over = False
        self.step = 0
        self.unshown: list[Event] = []

    @property
    def timing(self) -> Timing:
        return timing(self.setup.settings.pace, self.speed)

    def replay(self, action: Action) -> tuple[Event, ...]:
        """Apply an action that is already stored."""
        self.state, events = self.game.apply(self.state, action)
        self.view = self.game.view(self.state)
        self.awaiting = self.game.awaiting(self.state)
        self.over = bool(self.game.winners(self.state))
        self.step += 1
        for chair in self.chairs:
            if chair.bot:
                chair.bot.observe(self.view, events)
        return events

    def act(self, action: Action) -> tuple[Event, ...]:
        events = self.replay(action)
        self.unshown += events
        self.outbox.show_play = True
        self.outbox.log.append(log.action_entry(action))
        if self.over:
            self.outbox.log.append(log.END)
            self.outbox.show_setup = True
        return events

    def leads_to_race(self, move: Action) -> bool:
        """Whether a cue follows this move at once, or after dice that nobody has to throw."""
        after = self.game.awaiting(self.game.apply(self.state, move)[0])
        return after.race or (after.chance and after.roller is None)

    def note_attempt(self, seat: Seat, step: int, action: Action, ms: int | None = None) -> None:
        """Keep what a pupil did for the class report. Other tables keep only the game."""
        chair = self.chairs[seat]
        if self.setup.in_class and not chair.automatic:
            self.outbox.log.append(log.attempt_entry(chair.player.id, step, action, ms))
