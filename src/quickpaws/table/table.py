"""A table: its people, its lobby, and one game after another."""

from collections.abc import Sequence
from itertools import count
from math import inf
from random import Random
from typing import get_args

import msgspec

from quickpaws.games.game import Millis
from quickpaws.record import Header, decode_action, decode_header
from quickpaws.storage import Entry, Stored
from quickpaws.table import lobby, log, powers, requests, showing
from quickpaws.table.chair import Chair
from quickpaws.table.limits import MAX_SPECTATORS
from quickpaws.table.link import Link
from quickpaws.table.match import Match
from quickpaws.table.messages import RefusalError, Status, You
from quickpaws.table.position import Position
from quickpaws.table.room import Chore, Mail, Room, encode, soonest
from quickpaws.table.setup import PlayerId, Setup, Sitting, hashed
from quickpaws.table.timing import AWAY_GRACE, HOST_GRACE, timing

_PLAY_REQUESTS = get_args(requests.PlayRequest)


class Table(Room):
    decoder = msgspec.json.Decoder(requests.TableRequest)

    def __init__(
        self, code: str, stored: Stored, now: Millis, rng: Random, speed: float = 1
    ) -> None:
        super().__init__(code)
        self.setup = msgspec.json.decode(stored.setup, type=Setup)
        self.match: Match | None = None
        self.chairs: dict[PlayerId, Chair] = {}
        self._rng, self._speed = rng, speed
        # A press meant for an earlier owner's race can then never hit one of ours.
        self._race_ids = count(stored.epoch << 24)
        self._resumes_at: Millis | None = None
        self._host_gone_since: Millis | None = now
        self._count_heads(now)
        if self.setup.sitting:
            self._restore(self.setup.sitting, stored.log)

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "over" if self.match.position.over else "playing"

    @property
    def used(self) -> bool:
        return self.setup.number > 0 or any(player.token for player in self.setup.players)

    def start(self, now: Millis) -> None:
        """Begin a game with everyone who is seated."""
        setup = self.setup
        lobby.check_ready(setup)
        players = setup.seated()
        ids = tuple(player.id for player in players)
        first = ids.index(setup.first) if setup.first in ids else self._rng.randrange(len(ids))
        setup.first = ids[(first + 1) % len(ids)]  # Of the next game.
        setup.number += 1
        setup.sitting = Sitting(ids, setup.settings.camouflage, self._rng.getrandbits(48))
        lobby.forget_the_gone(setup)
        names = tuple(player.record_name for player in players)
        header = Header(game=setup.game, players=names, first=first, options=setup.options)
        self.outbox.log.append(log.header_entry(header))
        for link in self.links:
            link.pictured = 0
        self._resumes_at = None
        self.changed(now)
        self._new_match(header, setup.sitting).resume(now)

    def to_lobby(self, now: Millis) -> None:
        self.match = self.setup.sitting = self._resumes_at = None
        self.setup.paused = False
        for chair in self.chairs.values():
            chair.bot, chair.stand_in = None, False
        lobby.forget_the_gone(self.setup)
        self.changed(now)

    def changed(self, now: Millis) -> None:
        """Take in a change to `setup`, then store and show it."""
        self.outbox.setup_changed()
        self._recount(now)

    def _new_match(self, header: Header, sitting: Sitting) -> Match:
        chairs = [self.chairs[player] for player in sitting.players]
        position = Position(header, self.setup, chairs, self.outbox, self._rng, self._speed)
        self.match = Match(position, sitting, self._race_ids)
        return self.match

    def _restore(self, sitting: Sitting, entries: Sequence[Entry]) -> None:
        logged = next(log.games_newest_first(entries))
        match = self._new_match(decode_header(logged.header), sitting)
        for line in logged.actions:
            match.position.replay(decode_action(match.position.game, line))
        match.suspend()

    def _greet(self, link: Link, hello: requests.Hello) -> None:
        setup, tokens = self.setup, tuple(map(hashed, hello.tokens))
        host = hello.host is not None and hashed(hello.host) == setup.host
        if not host and not any(p.token in tokens or p.invite in tokens for p in setup.seated()):
            watching = sum(k.greeted and not (k.players or k.host) for k in self.links)
            if watching >= MAX_SPECTATORS and not link.greeted:
                raise RefusalError("crowded", f"a table has room for {MAX_SPECTATORS} spectators")
        link.tokens, link.host = tokens, host
        for player in setup.seated():
            if player.invite in tokens:
                player.token, player.invite = player.invite, None
                self.outbox.setup_changed()

    def _count_heads(self, now: Millis) -> None:
        setup = self.setup
        before = [(chair.grade, chair.links) for chair in self.chairs.values()]
        for link in self.links:
            link.players = tuple(p.id for p in setup.seated() if p.token in link.tokens)
        self.chairs = {p.id: self.chairs.get(p.id) or Chair(p) for p in setup.players}
        present = [link for link in self.links if not link.away]
        for player, chair in self.chairs.items():
            chair.links = tuple(link for link in present if player in link.players)
            if chair.links or (chair.player.level and not chair.player.gone):
                chair.away_since = None
            elif chair.away_since is None:
                chair.away_since = now
        if before != [(chair.grade, chair.links) for chair in self.chairs.values()]:
            self.outbox.show_setup = True

        if setup.deputy is not None and any(link.host for link in present):
            setup.deputy = None
            self.outbox.setup_changed()
        if any(powers.is_host(setup, link) for link in present):
            self._host_gone_since = None
        elif self._host_gone_since is None:
            self._host_gone_since = now

    def _handle(self, link: Link, request: requests.Request, now: Millis) -> None:
        if isinstance(request, _PLAY_REQUESTS):
            if self.match is None:
                raise RefusalError("stale", "no game is being played")
            self.match.handle(link, request, now)
            return
        setup = self.setup
        powers.check(setup, link, request)
        match request:
            case requests.Sit():
                lobby.sit(setup, request)
                # The newest only, or sitting and leaving could grow it without end.
                held = [p.token for p in setup.players if p.token and p.token in link.tokens]
                link.tokens = (*held, hashed(request.token))
            case requests.Dress():
                lobby.dress(setup, request)
            case requests.Leave():
                lobby.unseat(setup, lobby.find(setup, request.player), "left")
            case requests.Invite():
                self._invite(link, request)
            case requests.AddBot():
                lobby.add_bot(setup, request.level)
            case requests.Remove():
                lobby.unseat(setup, lobby.find(setup, request.player), "removed")
            case requests.Readmit():
                lobby.readmit(setup, lobby.find(setup, request.player))
            case requests.GiveHeadStart():
                lobby.find(setup, request.player).head_start = request.ms
            case requests.Arrange():
                lobby.arrange(setup, request, playing=self.status == "playing")
                self.outbox.show_play = True  # The time limit may have changed.
            case requests.Start() if self.status == "lobby":
                self.start(now)
            case requests.Again() if self.status == "over" and request.number == setup.number:
                self.start(now)
            case requests.ToLobby():
                self.to_lobby(now)
            case requests.Pause() | requests.Resume() if self.status == "playing":
                setup.paused = isinstance(request, requests.Pause)
            case _:
                raise RefusalError("stale", "the table has moved on")
        self.changed(now)

    def _invite(self, link: Link, request: requests.Invite) -> None:
        player, token = lobby.find(self.setup, request.player), hashed(request.token)
        away = self.chairs[player.id].away_since is not None
        if player.token is None or player.gone or not (away or player.id in link.players):
            raise RefusalError(
                "not-now", "only your own seat, or an absent player's, can be passed"
            )
        if any(token in (p.token, p.invite) for p in self.setup.players if p is not player):
            raise RefusalError("taken", "that token belongs to another seat")
        player.invite = token

    def _next_chore(self) -> Chore | None:
        game = self.match.next_chore() if self.match else None
        return soonest(self._next_break(), game, self._next_deputy())

    def _deserted_at(self, match: Match) -> Millis:
        """Return when the last of the game's people left: never, at a table of bots alone."""
        people = [chair.away_since for chair in match.position.chairs if not chair.player.level]
        return max((inf if since is None else since for since in people), default=inf)

    def _next_break(self) -> Chore | None:
        match = self.match
        if match is None or match.position.over:
            return None
        deserted_at = self._deserted_at(match)
        if match.running:
            at = -inf if self.setup.paused else deserted_at + AWAY_GRACE
            return None if at == inf else Chore(at, self._suspend)
        if self.setup.paused or deserted_at != inf:
            return None if self._resumes_at is None else Chore(-inf, self._suspend)
        if self._resumes_at is None:
            return Chore(-inf, self._count_down)
        return Chore(self._resumes_at, self._resume)

    def _suspend(self, now: Millis) -> None:
        assert self.match
        self._resumes_at, self.outbox.show_setup = None, True
        self.match.suspend()

    def _count_down(self, now: Millis) -> None:
        self._resumes_at = now + timing(self.setup.settings.pace, self._speed).countdown
        self.outbox.show_setup = True

    def _resume(self, now: Millis) -> None:
        assert self.match
        self._resumes_at, self.outbox.show_setup = None, True
        self.match.resume(now)

    def _next_deputy(self) -> Chore | None:
        if self._host_gone_since is None or self.setup.in_class:
            return None
        heir = next(
            (c.player for c in self.chairs.values() if c.links and not c.player.program), None
        )
        if heir is None:
            return None

        def appoint(now: Millis) -> None:
            self.setup.deputy = heir.id
            self.changed(now)

        return Chore(self._host_gone_since + HOST_GRACE, appoint)

    def _stored_setup(self) -> bytes:
        return encode(self.setup)

    def _show(self, mail: Mail, now: Millis) -> None:
        outbox = self.outbox
        links = [link for link in self.links if link.greeted]
        fresh = [link for link in links if link.fresh]
        if outbox.show_setup or fresh:
            self._show_setup(mail, links if outbox.show_setup else fresh)
        if self.match and (outbox.show_play or fresh):
            self._show_play(self.match, mail, links if outbox.show_play else fresh, now)
        outbox.show_setup = outbox.show_play = False
        for link in fresh:
            link.fresh = False

    def _show_setup(self, mail: Mail, links: list[Link]) -> None:
        paused = self.status == "playing" and self.match is not None and not self.match.running
        shown = showing.table_shown(
            self.code,
            self.setup,
            self.chairs,
            status=self.status,
            paused=paused,
            resumes_at=self._resumes_at,
            speed=self._speed,
        )
        body = encode(shown)
        for link in links:
            you = You(link.players, powers.is_host(self.setup, link))
            mail[link] = [encode(you), body] if link.fresh or you != link.told else [body]
            link.told = you

    def _show_play(self, match: Match, mail: Mail, links: list[Link], now: Millis) -> None:
        position = match.position
        play = match.play(tuple(position.unshown), now)
        position.unshown.clear()
        if play.race:
            self.stir()  # Its clock may only just have started.
        if not links:
            return
        body = encode(play)
        cards = position.game.showing(position.state)
        showing_now = sum([1 << shown.card for shown in cards])
        drawn: dict[int, bytes] = {}
        for link in links:
            letters = mail.setdefault(link, [])
            if lacks := showing_now & ~link.pictured:
                if lacks not in drawn:
                    wanted = [shown for shown in cards if lacks >> shown.card & 1]
                    drawn[lacks] = encode(
                        showing.pictures(self.setup.number, match.sitting, wanted)
                    )
                letters.append(drawn[lacks])
                link.pictured |= lacks
            # A returning player gets the present and never the past.
            letters.append(encode(match.play((), now)) if link.fresh else body)
