"""Track which connections control which seats, who is away, and who replaces an absent host."""

from collections.abc import Sequence

from quickpaws.games.game import Millis
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError, Refused
from quickpaws.room.outbox import Outbox
from quickpaws.room.people import PlayerId, hashed
from quickpaws.room.requests import Hello
from quickpaws.table.chair import Chair
from quickpaws.table.limits import MAX_SEATS_A_DEVICE, MAX_SPECTATORS
from quickpaws.table.lobby import lobby, permissions
from quickpaws.table.requests import Invite
from quickpaws.table.setup import Player, Setup
from quickpaws.table.timing import HOST_GRACE

NOT_IN_CLASS = "a class's table opens only to the class's pupils and teacher"


class Presence:
    def __init__(self, setup: Setup, connections: Sequence[Connection], outbox: Outbox) -> None:
        self.chairs: dict[PlayerId, Chair] = {}
        self.all_here = False  # True if every player and the host are connected.
        self._setup, self._connections, self._outbox = setup, connections, outbox
        self._host_gone_since: Millis | None = None

    def authenticate(self, connection: Connection, hello: Hello) -> None:
        setup, tokens = self._setup, tuple(map(hashed, hello.tokens))
        if setup.in_class:
            # A class's table has no host, so the teacher's token admits a spectator.
            tokens += (hashed(hello.host),) if hello.host else ()
            if not self._admits(tokens):
                raise RefusalError("not-in-class", NOT_IN_CLASS)
        if hello.invited and len(tokens) < 2:
            raise RefusalError(
                "bad-message", '"invited" needs a token of your own, then the link\'s'
            )
        host = hello.host is not None and hashed(hello.host) == setup.host
        if not host and not any(p.token in tokens or p.invite in tokens for p in setup.seated()):
            watching = sum(c.greeted and not (c.players or c.host) for c in self._connections)
            if watching >= MAX_SPECTATORS and not connection.greeted:
                raise RefusalError("crowded", f"a table has room for {MAX_SPECTATORS} spectators")
        self._outbox.show_setup |= connection.greeted and host != connection.host
        if hello.invited:
            tokens, invitation = tokens[:-1], tokens[-1]
            self._use_link(connection, invitation, own_token=tokens[0])
        # A client of release 0.1.0 sends no token of its own with an invitation. It uses the
        # invitation token as its seat token, so accept that too.
        for player in setup.seated():
            if player.invite and player.invite in tokens:
                self._hand_over(player, player.invite)
        connection.tokens, connection.host = self._within_limit(connection, tokens), host

    def close_to_outsiders(self) -> None:
        """Close each connection to a class's table whose pupil has left the class or the lesson."""
        for connection in self._connections:
            if connection.greeted and not self._admits(connection.tokens):
                self._outbox.send(connection, Refused("not-in-class", NOT_IN_CLASS))
                connection.greeted, connection.closing = False, True

    def invite(self, connection: Connection, request: Invite) -> None:
        player, token = lobby.find(self._setup, request.player), hashed(request.token)
        away = self.chairs[player.id].away_since is not None
        if player.token is None or player.gone or not (away or player.id in connection.players):
            raise RefusalError(
                "not-now", "only your own seat, or an absent player's, can be passed"
            )
        if any(token in (p.token, p.invite) for p in self._setup.players if p is not player):
            raise RefusalError("taken", "that token belongs to another seat")
        player.invite, player.invite_lapses = token, away

    def update_presence(self, now: Millis) -> None:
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
            if chair.connections and chair.player.invite_lapses:
                chair.player.invite, chair.player.invite_lapses = None, False
                self._outbox.setup_changed()
        if before != [(chair.grade, chair.connections) for chair in self.chairs.values()]:
            self._outbox.show_setup = True

        if setup.deputy is not None and any(connection.host for connection in present):
            setup.deputy = None
            self._outbox.setup_changed()
        if any(permissions.is_host(setup, connection) for connection in present):
            self._host_gone_since = None
        elif self._host_gone_since is None:
            self._host_gone_since = now
        seats_filled = all(chair.away_since is None for chair in self.chairs.values())
        self.all_here = seats_filled and self._host_gone_since is None

    def next_host(self) -> tuple[Millis, PlayerId] | None:
        """Return the time at which an absent host will be replaced, and the replacing player.

        Return None if the host is present, if no player can take over, or if a classroom runs this
        table.
        """
        if self._host_gone_since is None or self._setup.in_class:
            return None
        for player, chair in self.chairs.items():
            if chair.connections and not chair.player.program:
                return self._host_gone_since + HOST_GRACE, player
        return None

    def _admits(self, tokens: tuple[str, ...]) -> bool:
        # A table that 0.2.0 stored has no members until its class is loaded, so seats count too.
        seated = [player.token for player in self._setup.seated()]
        return not {*self._setup.members, *seated}.isdisjoint(tokens)

    def _use_link(self, connection: Connection, invitation: str, own_token: str) -> None:
        """Give the seat that `invitation` offers to the device that opened the invitation link.

        The seat's token becomes `own_token`, so the link works only once.
        """
        players = self._setup.players
        if any(player.token == own_token for player in players):
            return  # The device has used the link already, and is only reconnecting.
        if player := next((p for p in players if p.invite == invitation), None):
            self._hand_over(player, own_token)
        else:
            self._outbox.send(
                connection, Refused("dead-link", "this link has been used or has lapsed")
            )

    def _hand_over(self, player: Player, token: str) -> None:
        player.token, player.invite, player.invite_lapses = token, None, False
        self._outbox.setup_changed()

    def _within_limit(self, connection: Connection, tokens: tuple[str, ...]) -> tuple[str, ...]:
        seated = {player.token for player in self._setup.seated()}
        too_many = [token for token in dict.fromkeys(tokens) if token in seated][
            MAX_SEATS_A_DEVICE:
        ]
        if too_many:
            self._outbox.send(connection, Refused("full", permissions.DEVICE_IS_FULL))
        return tuple(token for token in tokens if token not in too_many)
