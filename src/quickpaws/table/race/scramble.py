"""A race that a player starts by spotting a mouse on a card that is already face up."""

from quickpaws.games.game import Action, Millis, Pick, Seat
from quickpaws.room.connection import Connection
from quickpaws.room.lag import MAX_ALLOWANCE
from quickpaws.room.schedule import AT_ONCE, ScheduledTask
from quickpaws.table.messages import Reception
from quickpaws.table.play.position import Position
from quickpaws.table.race.race import Race, RaceState
from quickpaws.table.race.ranking import Claim


class Scramble(Race):
    """A race with no starting signal, and so no reaction times to compare.

    Presses are ranked by the estimated time at which the players' devices sent them.
    """

    def press(
        self, connection: Connection | None, seat: Seat, pick: Pick, now: Millis
    ) -> Reception:
        self.state = RaceState.OPEN
        sent_at = now - (_one_way(connection) if connection else 0)
        return self._enter(Claim(seat, pick, connection, sent_at, 0, 0, arrived_at=now))

    def _next_without_claims(self) -> ScheduledTask:
        return ScheduledTask(AT_ONCE, self._close)

    def _when_unbeatable(self, best: Claim, then: ScheduledTask) -> ScheduledTask:
        silent = [c for seat in self._silent_seats() for c in self._chairs[seat].connections]
        return ScheduledTask(max(best.ms + max(map(_one_way, silent), default=0), then.at), then.do)

    def _action(self, position: Position, claim: Claim) -> Action:
        return self._game.claim(position.state, claim.seat, claim.pick, None)

    def _on_played(self, claim: Claim, now: Millis) -> None:
        if self.won:
            self._close(now)


def _one_way(connection: Connection) -> Millis:
    return min(connection.lag.round_trip / 2, MAX_ALLOWANCE)
