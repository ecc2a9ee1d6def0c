"""Which connections hold which seats, who is away, and who is host meanwhile."""

from collections.abc import Sequence

from quickpaws.games.game import Millis
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError
from quickpaws.room.outbox import Outbox
from quickpaws.room.people import PlayerId, hashed
from quickpaws.room.requests import Hello
from quickpaws.table import lobby, powers
from quickpaws.table.chair import Chair
from quickpaws.table.limits import MAX_SPECTATORS
from quickpaws.table.requests import Invite
from quickpaws.table.setup import Setup
from quickpaws.table.timing import HOST_GRACE


class Presence:
    def __init__(self, setup: Setup, connections: Sequence[Connection], outbox: Outbox) -> None:
        self.chairs: dict[PlayerId, Chair] = {}
        self._setup, self._connections, self._outbox = setup, connections, outbox
        self._host_gone_since: Millis | None = None

    def greet(self, connection: Connection, hello: Hello) -> None:
        setup, tokens = self._setup, tuple(map(hashed, hello.tokens))
        host = hello.host is not None and hashed(hello.host) == setup.host
        if not host and not any(p.token in tokens or p.invite in tokens for p in setup.seated()):
            watching = sum(k.greeted and not (k.players or k.host) for k in self._connections)
            if watching >= MAX_SPECTATORS and not connection.greeted:
                raise RefusalError("crowded", f"a table has room for {MAX_SPECTATORS} spectators")
        self._outbox.show_setup |= connection.greeted and host != connection.host
        connection.tokens, connection.host = tokens, host
        for player in setup.seated():
            if player.invite in tokens:
                player.token, player.invite = player.invite, None
                self._outbox.setup_changed()

    def invite(self, connection: Connection, request: Invite) -> None:
        player, token = lobby.find(self._setup, request.player), hashed(request.token)
        away = self.chairs[player.id].away_since is not None
        if player.token is None or player.gone or not (away or player.id in connection.players):
            raise RefusalError(
                "not-now", "only your own seat, or an absent player's, can be passed"
            )
        if any(token in (p.token, p.invite) for p in self._setup.players if p is not player):
            raise RefusalError("taken", "that token belongs to another seat")
        player.invite = token

    def count_heads(self, now: Millis) -> None:
        setup, seated = self._setup, self._setup.seated()
        before = [(chair.grade, chair.connections) for chair in self.chairs.values()]
        for connection in self._connections:
            connection.players = tuple([p.id for p in seated if p.token in connection.tokens])
        self.chairs = {p.id: self.chairs.get(p.id) or Chair(p) for p in setup.players}
        present = [connection for connection in self._connections if not connection.away]
        for player, chair in self.chairs.items():
            chair.connections = tuple(
                [connection for connection in present if player in connection.players]
            )
            if chair.connections or (chair.player.level and not chair.player.gone):
                chair.away_since = None
            elif chair.away_since is None:
                chair.away_since = now
        if before != [(chair.grade, chair.connections) for chair in self.chairs.values()]:
            self._outbox.show_setup = True

        if setup.deputy is not None and any(connection.host for connection in present):
            setup.deputy = None
            self._outbox.setup_changed()
        if any(powers.is_host(setup, connection) for connection in present):
            self._host_gone_since = None
        elif self._host_gone_since is None:
            self._host_gone_since = now

    def heir(self) -> tuple[Millis, PlayerId] | None:
        """Return when the host's powers will pass on, and to whom. A teacher's never do."""
        if self._host_gone_since is None or self._setup.in_class:
            return None
        for player, chair in self.chairs.items():
            if chair.connections and not chair.player.program:
                return self._host_gone_since + HOST_GRACE, player
        return None
