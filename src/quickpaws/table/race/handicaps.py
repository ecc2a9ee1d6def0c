"""Adjust reaction times in one race for head starts, pad presses, blocked screens and lag."""

from collections.abc import Sequence

from quickpaws.games.game import Millis, Pick, Seat
from quickpaws.room.connection import Connection
from quickpaws.table.chair import Chair
from quickpaws.table.race.ranking import Claim, trusted_time
from quickpaws.table.race.silence import PAINT_MARGIN
from quickpaws.table.timing import Timing


class Handicaps:
    """The handicaps of one race, fixed at its start so that faking lag mid-race gains nothing."""

    def __init__(self, chairs: Sequence[Chair], timing: Timing, *, pad_picks: bool) -> None:
        self._chairs = chairs
        self._pad = timing.pad if pad_picks else 0
        self._head_starts = [chair.player.head_start / timing.speed for chair in chairs]
        # By seat: time during which another player's pick blocked the shared screen.
        self._stopped: list[Millis] = [0] * len(chairs)
        self._using_pads: list[Connection | None] = []
        self._allowances = {
            connection: connection.lag.allowance
            for chair in chairs
            for connection in chair.connections
        }
        self.longest_head_start = max(self._head_starts)
        self.longest_allowance = max(self._allowances.values(), default=0)

    def time_press(
        self,
        connection: Connection | None,
        seat: Seat,
        pick: Pick,
        ms: Millis,
        *,
        shown_at: Millis,
        now: Millis,
    ) -> Claim:
        if connection:
            if connection not in self._allowances:
                self._allowances[connection] = connection.lag.allowance
            ms = trusted_time(
                ms,
                elapsed=now - shown_at,
                allowance=self._allowances[connection],
                silent_until=connection.lag.heard_until - shown_at - PAINT_MARGIN,
            )
        pad = self._pad if pick.at is None else 0
        if pad:
            self._using_pads.append(connection)
        ms = max(ms - self._stopped[seat], 0)
        return Claim(seat, pick, connection, ms, pad, self._head_starts[seat], now)

    def stop_clocks(self, picker: Claim, length: Millis) -> None:
        """Credit the other players on the picker's screen for the time that the pick blocked it.

        A player whose head start is no longer than the picker's could use a slow pick to search the
        board, so that player's credit is capped at the standard pad delay.
        """
        for seat, chair in enumerate(self._chairs):
            if seat != picker.seat and picker.connection in chair.connections:
                slower = self._head_starts[seat] > picker.head_start
                self._stopped[seat] += length if slower else min(length, self._pad)

    def last_chance(self, seat: Seat, connection: Connection | None, best: Claim) -> Millis:
        """Return the latest time after the cue at which this seat could press and beat `best`."""
        pad = self._pad if connection in self._using_pads else 0
        return best.counted + self._head_starts[seat] + self._stopped[seat] - pad
