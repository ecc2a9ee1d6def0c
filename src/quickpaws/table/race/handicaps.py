"""Adjust the players' reaction times in one race, to make them comparable.

The adjustments cover head starts, network lag, the time to move from a pad (buzzer button) to the
board, and time during which another player was using a shared screen.
"""

from collections.abc import Sequence

from quickpaws.games.game import Millis, Pick, Seat
from quickpaws.room.connection import Connection
from quickpaws.table.chair import Chair
from quickpaws.table.race.ranking import Claim, trusted_time
from quickpaws.table.race.silence import PAINT_MARGIN
from quickpaws.table.timing import Timing


class Handicaps:
    """The time adjustments for the players of one race.

    Head starts and lag allowances are fixed when the race starts, so a player gains nothing by
    faking lag during the race.
    """

    def __init__(self, chairs: Sequence[Chair], timing: Timing, *, pad_picks: bool) -> None:
        self._chairs = chairs
        self._pad = timing.pad if pad_picks else 0
        self._head_starts = [chair.player.head_start / timing.speed for chair in chairs]
        # For each seat, the time that the player could not play because another player was picking
        # a tile on the same screen. This time is subtracted from the player's reaction time.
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
        """Compensate the players who could not use a shared screen while `picker` chose a tile.

        The `length` of the pick is subtracted from their reaction times.

        The full `length` goes only to players with a longer head start than the picker's. Other
        players get at most the standard pad delay, because they could have used the wait to search
        the board.
        """
        for seat, chair in enumerate(self._chairs):
            if seat != picker.seat and picker.connection in chair.connections:
                slower = self._head_starts[seat] > picker.head_start
                self._stopped[seat] += length if slower else min(length, self._pad)

    def charge_extra_pick(self, seat: Seat) -> None:
        """Add the pad delay to the next press of a seat whose wrong touch was not penalized.

        Without this, a player could guess for free at the start of each race, by touching a second
        tile straight after the guess.
        """
        self._stopped[seat] -= self._pad

    def last_chance(self, seat: Seat, connection: Connection | None, best: Claim) -> Millis:
        """Return how long after the race's start `seat` could press and still beat `best`."""
        pad = self._pad if connection in self._using_pads else 0
        return best.counted + self._head_starts[seat] + self._stopped[seat] - pad
