"""Which connections hold which seats, who is away, and who is host meanwhile."""

from collections.abc import Sequence

from quickpaws.games.game import Millis
from quickpaws.table import lobby, powers
from quickpaws.table.chair import Chair
from quickpaws.table.limits import MAX_SPECTATORS
from quickpaws.table.link import Link
from quickpaws.table.messages import RefusalError
from quickpaws.table.outbox import Outbox
from quickpaws.table.requests import Hello, Invite
from quickpaws.table.setup import PlayerId, Setup, hashed
from quickpaws.table.timing import HOST_GRACE


class Presence:
    def __init__(self, setup: Setup, links: Sequence[Link], outbox: Outbox) -> None:
        self.chairs: dict[PlayerId, Chair] = {}
        self._setup, self._links, self._outbox = setup, links, outbox
        self._host_gone_since: Millis | None = None

    def greet(self, link: Link, hello: Hello) -> None:
        setup, tokens = self._setup, tuple(map(hashed, hello.tokens))
        host = hello.host is not None and hashed(hello.host) == setup.host
        if not host and not any(p.token in tokens or p.invite in tokens for p in setup.seated()):
            watching = sum(k.greeted and not (k.players or k.host) for k in self._links)
            if watching >= MAX_SPECTATORS and not link.greeted:
                raise RefusalError("crowded", f"a table has room for {MAX_SPECTATORS} spectators")
        self._outbox.show_setup |= link.greeted and host != link.host
        link.tokens, link.host = tokens, host
        for player in setup.seated():
            if player.invite in tokens:
                player.token, player.invite = player.invite, None
                self._outbox.setup_changed()

    def invite(self, link: Link, request: Invite) -> None:
        player, token = lobby.find(self._setup, request.player), hashed(request.token)
        away = self.chairs[player.id].away_since is not None
        if player.token is None or player.gone or not (away or player.id in link.players):
            raise RefusalError(
                "not-now", "only your own seat, or an absent player's, can be passed"
            )
        if any(token in (p.token, p.invite) for p in self._setup.players if p is not player):
            raise RefusalError("taken", "that token belongs to another seat")
        player.invite = token

    def count_heads(self, now: Millis) -> None:
        setup, seated = self._setup, self._setup.seated()
        before = [(chair.grade, chair.links) for chair in self.chairs.values()]
        for link in self._links:
            link.players = tuple([p.id for p in seated if p.token in link.tokens])
        self.chairs = {p.id: self.chairs.get(p.id) or Chair(p) for p in setup.players}
        present = [link for link in self._links if not link.away]
        for player, chair in self.chairs.items():
            chair.links = tuple([link for link in present if player in link.players])
            if chair.links or (chair.player.level and not chair.player.gone):
                chair.away_since = None
            elif chair.away_since is None:
                chair.away_since = now
        if before != [(chair.grade, chair.links) for chair in self.chairs.values()]:
            self._outbox.show_setup = True

        if setup.deputy is not None and any(link.host for link in present):
            setup.deputy = None
            self._outbox.setup_changed()
        if any(powers.is_host(setup, link) for link in present):
            self._host_gone_since = None
        elif self._host_gone_since is None:
            self._host_gone_since = now

    def heir(self) -> tuple[Millis, PlayerId] | None:
        """Return when the host's powers will pass on, and to whom. A teacher's never do."""
        if self._host_gone_since is None or self._setup.in_class:
            return None
        for player, chair in self.chairs.items():
            if chair.links and not chair.player.program:
                return self._host_gone_since + HOST_GRACE, player
        return None
