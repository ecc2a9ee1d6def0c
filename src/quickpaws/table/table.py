"""A table: its people, its lobby, and one game after another."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from random import Random
from typing import get_args

import msgspec

from quickpaws.games.game import Millis
from quickpaws.record import Header, decode_action, decode_header
from quickpaws.room.chores import Chore, soonest
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError, encode
from quickpaws.room.people import PlayerId, hashed
from quickpaws.room.requests import Hello, Request
from quickpaws.room.room import Mail, Room
from quickpaws.storage import Entry, Stored
from quickpaws.table import breaks, lobby, log, post, powers, requests
from quickpaws.table.chair import Chair
from quickpaws.table.match import Match
from quickpaws.table.messages import Status
from quickpaws.table.position import Position
from quickpaws.table.presence import Presence
from quickpaws.table.setup import Setup, Sitting
from quickpaws.table.showing import table_shown

_PLAY_REQUESTS = get_args(requests.PlayRequest)


class Table(Room):
    decoder = msgspec.json.Decoder(requests.TableRequest)

    def __init__(
        self, code: str, stored: Stored, now: Millis, rng: Random, speed: float = 1
    ) -> None:
        super().__init__(code)
        self.setup = msgspec.json.decode(stored.setup, type=Setup)
        self.match: Match | None = None
        self._presence = Presence(self.setup, self.connections, self.outbox)
        self._rng, self._speed = rng, speed
        # A press meant for an earlier owner's race can then never hit one of ours.
        self._race_ids = count(stored.epoch << 24)
        self._count_heads(now)
        if self.setup.sitting:
            self._restore(self.setup.sitting, stored.log)

    @property
    def chairs(self) -> dict[PlayerId, Chair]:
        return self._presence.chairs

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
        for connection in self.connections:
            connection.pictured = 0
        setup.paused &= setup.in_class  # A teacher's freeze outlasts the game.
        self.changed(now)
        self._new_match(header, setup.sitting).resume(now)

    def to_lobby(self, now: Millis) -> None:
        self.match = self.setup.sitting = None
        self.setup.paused = False
        for chair in self.chairs.values():
            chair.bot, chair.stand_in = None, False
        lobby.forget_the_gone(self.setup)
        self.changed(now)

    def changed(self, now: Millis) -> None:
        """Take in a change to `setup`, then store and show it."""
        self.outbox.setup_changed()
        self._recount(now)

    def start_clocks(self, now: Millis) -> None:
        super().start_clocks(now)
        if self.match and self.match.open_race(now):
            self._look_for_chores()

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

    def _greet(self, connection: Connection, hello: Hello) -> None:
        self._presence.greet(connection, hello)

    def _count_heads(self, now: Millis) -> None:
        self._presence.count_heads(now)

    def _handle(self, connection: Connection, request: Request, now: Millis) -> None:
        if isinstance(request, _PLAY_REQUESTS):
            if self.match is None:
                raise RefusalError("stale", "no game is being played")
            self.match.handle(connection, request, now)
            return
        setup = self.setup
        powers.check(setup, connection, request)
        match request:
            case requests.Sit():
                lobby.sit(setup, request)
                # The newest only, or sitting and leaving could grow it without end.
                held = [p.token for p in setup.players if p.token and p.token in connection.tokens]
                connection.tokens = (*held, hashed(request.token))
            case requests.Dress():
                lobby.dress(setup, request)
            case requests.Leave():
                lobby.unseat(setup, lobby.find(setup, request.player), "left")
            case requests.Invite():
                self._presence.invite(connection, request)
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

    def _next_chore(self) -> Chore | None:
        match, heir = self.match, self._presence.heir()
        deputy = heir and Chore(heir[0], partial(self._appoint, heir[1]))
        return soonest(breaks.next_break(match), match.next_chore(), deputy) if match else deputy

    def _appoint(self, deputy: PlayerId, now: Millis) -> None:
        self.setup.deputy = deputy
        self.changed(now)

    def _stored_setup(self) -> bytes:
        return encode(self.setup)

    def _show(self, mail: Mail) -> None:
        outbox, match = self.outbox, self.match
        connections = [connection for connection in self.connections if connection.greeted]
        fresh = [connection for connection in connections if connection.fresh]
        if outbox.show_setup or fresh:
            shown = table_shown(
                self.code,
                self.setup,
                self.chairs,
                status=self.status,
                paused=match is not None and not match.running and not match.position.over,
                resumes_at=match.resumes_at if match else None,
                speed=self._speed,
            )
            post.table(mail, connections if outbox.show_setup else fresh, self.setup, shown)
        if match and (outbox.show_play or fresh):
            play = match.play()
            post.play(mail, connections if outbox.show_play else fresh, match, play)
        for connection in fresh:
            connection.fresh = False
