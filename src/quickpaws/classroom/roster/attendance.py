"""Track which pupils are currently connected."""

from collections.abc import Sequence
from functools import partial

from quickpaws.classroom.register import Register
from quickpaws.games.game import Millis
from quickpaws.room.connection import Connection
from quickpaws.room.outbox import Outbox
from quickpaws.room.people import PlayerId
from quickpaws.room.schedule import ScheduledTask, soonest

# Milliseconds for which a disconnected pupil's place is kept. This is enough to reload a page.
MISSED_AFTER = 10_000


class Attendance:
    def __init__(
        self, register: Register, connections: Sequence[Connection], outbox: Outbox
    ) -> None:
        self.here: list[PlayerId] = []
        self._register, self._connections, self._outbox = register, connections, outbox
        self._away_since: dict[PlayerId, Millis] = {}
        self._missed: set[PlayerId] = set()

    @property
    def expected(self) -> set[PlayerId]:
        """The pupils who are connected, or who disconnected less than `MISSED_AFTER` ago.

        No other device may join as one of these pupils.
        """
        return {*self.here, *self._away_since} - self._missed

    def count(self, now: Millis) -> None:
        ids = {pupil.token: pupil.id for pupil in self._register.roll if pupil.token}
        present: set[PlayerId] = set()
        for connection in self._connections:
            connection.players = tuple(sorted({ids[t] for t in connection.tokens if t in ids}))
            present.update(() if connection.away else connection.players)
        away = {p: self._away_since.get(p, now) for p in ids.values() if p not in present}
        self._outbox.show_setup |= away != self._away_since
        self.here, self._away_since = sorted(present), away
        self._missed &= away.keys()

    def next_task(self) -> ScheduledTask | None:
        return soonest(
            *[
                ScheduledTask(since + MISSED_AFTER, partial(self._miss, pupil))
                for pupil, since in self._away_since.items()
                if pupil not in self._missed
            ]
        )

    def _miss(self, pupil: PlayerId, now: Millis) -> None:
        self._missed.add(pupil)
        self._outbox.show_setup = True
