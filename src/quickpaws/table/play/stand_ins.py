"""Create a game's bots, including the stand-in bots that can take over from absent players."""

from collections.abc import Sequence
from functools import partial
from random import Random

from quickpaws.bots import seat_bot, seat_perception
from quickpaws.games.appearance import Appearance
from quickpaws.games.game import Millis, Seat
from quickpaws.room.outbox import Outbox
from quickpaws.room.schedule import AT_ONCE, ScheduledTask, soonest
from quickpaws.table.chair import Chair
from quickpaws.table.play.recorder import Recorder


class StandIns:
    def __init__(
        self,
        recorder: Recorder,
        chairs: Sequence[Chair],
        appearance: Appearance,
        outbox: Outbox,
        rng: Random,
    ) -> None:
        self._recorder, self._chairs, self._appearance = recorder, chairs, appearance
        self._outbox, self._rng = outbox, rng
        self._standing_in = 0  # The number of seats that stand-in bots are playing.
        for seat in range(len(chairs)):
            self._fill(seat, stand_in=False)

    def next_swap(self, *, wanted: bool, playing: bool) -> ScheduledTask | None:
        """Return the next task that adds or removes a stand-in bot.

        A stand-in is added only while the game is running, but is removed as soon as its player
        returns.
        """
        if not (wanted or self._standing_in):
            return None
        first = None
        for seat, chair in enumerate(self._chairs):
            due = chair.grace_ends_at if wanted else None
            if chair.stand_in and due is None:
                return ScheduledTask(AT_ONCE, partial(self._swap, seat))
            if playing and not chair.stand_in and due is not None:
                first = soonest(first, ScheduledTask(due, partial(self._swap, seat)))
        return first

    def _fill(self, seat: Seat, *, stand_in: bool) -> None:
        chair, game = self._chairs[seat], self._recorder.position.game
        chair.bot, chair.stand_in = None, stand_in
        if level := "easy" if stand_in else chair.player.level:
            chair.bot = seat_bot(game, level, seat, self._rng, self._appearance)
        elif chair.player.program:
            chair.bot = seat_perception(game, seat, self._rng, self._appearance)

    def _swap(self, seat: Seat, now: Millis) -> None:
        chair = self._chairs[seat]
        self._fill(seat, stand_in=not chair.stand_in)
        self._standing_in += 1 if chair.stand_in else -1
        if chair.bot:
            chair.bot.observe(self._recorder.position.view(), ())
        self._outbox.show_setup = True
