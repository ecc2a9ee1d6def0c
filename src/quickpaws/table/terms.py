"""The terms of one race: each seat's head start, and each connection's allowance for lag."""

from quickpaws.games.game import Millis, Pick, Seat
from quickpaws.room.connection import Connection
from quickpaws.room.lag import MAX_ALLOWANCE
from quickpaws.table.position import Position
from quickpaws.table.referee import Claim, believed


class Terms:
    """They are fixed as the race opens, so that slowing one's pings in mid-race buys nothing."""

    def __init__(self, position: Position, *, cued: bool) -> None:
        self._chairs, self._cued = position.chairs, cued
        self._pad = position.timing.pad if cued and position.game.race == "hunt" else 0
        self.head_starts = [
            chair.player.head_start / position.speed if cued else 0 for chair in self._chairs
        ]
        self._allowances: dict[Connection, Millis] = {}
        self.longest_allowance = max(
            [
                self._allowance(connection)
                for chair in self._chairs
                for connection in chair.connections
            ],
            default=0,
        )

    def claim(
        self, connection: Connection | None, seat: Seat, pick: Pick, ms: Millis, elapsed: Millis
    ) -> Claim:
        """Time a press that arrived `elapsed` after the cue. Bots have no connection."""
        allowance = 0 if connection is None else self._allowance(connection)
        return Claim(
            seat,
            pick,
            believed(ms, elapsed=elapsed, allowance=allowance),
            pad=self._pad if pick.at is None or self._shared(connection) else 0,
            head_start=self.head_starts[seat],
            elapsed=elapsed,
        )

    def slacks(self, seat: Seat) -> list[Millis]:
        """Return, for each way that this seat can press, how much earlier that could count."""
        chair, head_start = self._chairs[seat], self.head_starts[seat]
        slacks = [
            head_start + self._allowance(connection) - self._pad * self._shared(connection)
            for connection in chair.connections
        ]
        # Whether or not the bot means to press: that would tell of a mouse.
        return [*slacks, head_start] if chair.racer else slacks

    def _allowance(self, connection: Connection) -> Millis:
        if connection not in self._allowances:
            one_way = min(connection.lag.round_trip / 2, MAX_ALLOWANCE)
            self._allowances[connection] = connection.lag.allowance if self._cued else one_way
        return self._allowances[connection]

    def _shared(self, connection: Connection | None) -> bool:
        return (
            connection is not None
            and sum([connection in chair.connections for chair in self._chairs]) > 1
        )
