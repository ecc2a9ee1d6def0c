"""The `Table` class, which handles the requests for one table's lobby and current game."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from random import Random
from typing import get_args

import msgspec

from quickpaws.games import GAMES
from quickpaws.games.game import Millis
from quickpaws.record import Header, decode_action, decode_header, with_appearance
from quickpaws.room.connection import Connection
from quickpaws.room.messages import RefusalError, encode
from quickpaws.room.people import PlayerId, hashed
from quickpaws.room.requests import Hello, Request
from quickpaws.room.room import Mail, Room
from quickpaws.room.schedule import ScheduledTask, soonest
from quickpaws.storage import Entry, Stored
from quickpaws.table import broadcast, log, requests
from quickpaws.table.chair import Chair
from quickpaws.table.lineup import Lineup, ReportStanding, Standing, catch_up, take_seats
from quickpaws.table.lobby import lobby, permissions
from quickpaws.table.lobby.presence import Presence
from quickpaws.table.messages import Status
from quickpaws.table.play import breaks
from quickpaws.table.play.live_game import LiveGame
from quickpaws.table.setup import Setup, Sitting
from quickpaws.table.table_view import table_view
from quickpaws.table.timing import timing

_PLAY_REQUESTS = get_args(requests.PlayRequest)


class Table(Room):
    decoder = msgspec.json.Decoder(requests.TableRequest)

    def __init__(
        self, code: str, stored: Stored, now: Millis, rng: Random, speed: float = 1
    ) -> None:
        super().__init__(code)
        self.setup = msgspec.json.decode(stored.setup, type=Setup)
        self.game: LiveGame | None = None
        self._presence = Presence(self.setup, self.connections, self.outbox)
        self._rng, self._speed = rng, speed
        # Not stored: a restart during the contest for who starts leads back to the lobby.
        self._contest_ends_at: Millis | None = None
        # The game status and scores last reported to the classroom that runs this table.
        self._reported: Standing | None = None
        # `stored.epoch` increases each time the table is loaded. Basing race ids on it ensures that
        # a press sent before a reload never matches a race started afterwards.
        self._race_ids = count(stored.epoch << 24)
        self._update_presence(now)
        if self.setup.sitting:
            self._restore(self.setup.sitting, stored.log)

    @property
    def chairs(self) -> dict[PlayerId, Chair]:
        return self._presence.chairs

    @property
    def status(self) -> Status:
        if self.game is None:
            return "lobby"
        return "over" if self.game.position.over else "playing"

    @property
    def used(self) -> bool:
        return self.setup.number > 0 or any(player.token for player in self.setup.players)

    def start(self, now: Millis) -> None:
        """Begin a game with everyone who is seated."""
        self._deal(self.setup.number + 1, now).resume(now)

    def to_lobby(self, now: Millis) -> None:
        self.game = self._contest_ends_at = None
        self.setup.paused = False
        for chair in self.chairs.values():
            chair.bot, chair.stand_in = None, False
        lobby.set_sitting(self.setup, None)
        self._changed(now)

    def follow(self, lineup: Lineup, now: Millis) -> None:
        """Apply the players, game and settings that the classroom assigned to this table.

        The table reports its scores to the classroom at the next `tick`. Applying the same lineup
        twice changes nothing.
        """
        setup = self.setup
        if lineup.number > setup.number:
            # If the previous game had not finished, the teacher started this one by hand. That
            # counts as activity, so reset the count of missed turns that pauses an idle table.
            if self.status != "over":
                setup.missed_turns = 0
            self.to_lobby(now)
            take_seats(setup, lineup)
            self.chairs.clear()
            self._changed(now)
            if lineup.players:
                # Start paused with a countdown, to give the pupils' pages time to connect.
                game = self._deal(lineup.number, now)
                game.resume(now)
                game.suspend()
        if lineup.number == setup.number and catch_up(setup, lineup):
            self._changed(now)
        if lineup.members != setup.members:
            setup.members, self.outbox.store_setup = lineup.members, True
            self._presence.close_to_outsiders()
            self._presence_changed(now)
        self._reported = None

    def tick(self, now: Millis) -> None:
        super().tick(now)
        if self.setup.in_class and (standing := self._standing()) != self._reported:
            self._reported = standing
            self.outbox.effects.append(ReportStanding(standing))

    def start_clocks(self, now: Millis) -> None:
        super().start_clocks(now)
        game = self.game
        if game and game.racing and (game.open_race(now) or self.outbox.pings):
            self._plan_next_task()

    def _standing(self) -> Standing:
        setup, game = self.setup, self.game
        if game is None or setup.sitting is None:
            return Standing(self.code, setup.number, setup.game, "lobby", ())
        position = game.position
        roller, movers = position.awaiting.roller, position.awaiting.movers
        return Standing(
            self.code,
            setup.number,
            setup.game,
            self.status,
            setup.sitting.players,
            position.game.scores(position.state),
            position.game.winners(position.state),
            position.view(),
            setup.idle,
            movers if roller is None else (roller,),
            tuple(dict(chair.player.learned) for chair in game.chairs),
        )

    def _deal(self, number: int, now: Millis) -> LiveGame:
        setup = self.setup
        lobby.check_ready(setup)
        self._contest_ends_at = None
        players = setup.seated()
        ids = tuple(player.id for player in players)
        first = ids.index(setup.first) if setup.first in ids else self._rng.randrange(len(ids))
        setup.first = ids[(first + 1) % len(ids)]  # The next seat starts the next game.
        setup.number = number
        sitting = Sitting(ids, self._rng.getrandbits(48), **setup.settings.appearance())
        lobby.set_sitting(setup, sitting)
        names = tuple(log.record_name(player, in_class=setup.in_class) for player in players)
        options = GAMES[setup.game].options_in_use(setup.options)
        header = Header(game=setup.game, players=names, first=first, options=options)
        header = with_appearance(header, sitting)
        self.outbox.log.append(log.header_entry(header))
        for connection in self.connections:
            connection.pictures_sent = 0
        # A new game starts unpaused, unless a teacher has paused the table.
        setup.paused &= setup.in_class
        self._changed(now)
        return self._new_game(header, sitting)

    def _changed(self, now: Millis) -> None:
        """Mark `setup` as changed, so that it is stored and broadcast."""
        self.outbox.setup_changed()
        self._presence_changed(now)

    def _new_game(self, header: Header, sitting: Sitting) -> LiveGame:
        chairs = [self.chairs[player] for player in sitting.players]
        self.game = LiveGame(
            header, self.setup, chairs, self.outbox, self._rng, self._speed, self._race_ids
        )
        return self.game

    def _restore(self, sitting: Sitting, entries: Sequence[Entry]) -> None:
        logged = next(log.games_newest_first(entries))
        game = self._new_game(decode_header(logged.header), sitting)
        game.restore(decode_action(game.position.game, line) for line in logged.actions)

    def _waits_for_pongs(self) -> bool:
        return self.game is not None and self.game.judging

    def _authenticate(self, connection: Connection, hello: Hello) -> None:
        self._presence.authenticate(connection, hello)

    def _update_presence(self, now: Millis) -> None:
        self._presence.update_presence(now)

    def _handle(self, connection: Connection, request: Request, now: Millis) -> None:
        if isinstance(request, _PLAY_REQUESTS):
            if self.game is None:
                raise RefusalError("stale", "no game is being played")
            self.game.handle(connection, request, now)
            self.setup.missed_turns = 0
            return
        setup = self.setup
        if isinstance(request, requests.Resume) and setup.idle and connection.players:
            setup.missed_turns = 0  # Any seated player may resume an idle table, even in a class.
            self._changed(now)
            return
        permissions.check(setup, connection, request)
        match request:
            case requests.Sit():
                lobby.sit(setup, request)
                # Keep only the tokens that still belong to a player. Otherwise a client that
                # repeatedly joins and leaves would make the list grow without limit.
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
                lobby.give_head_start(setup, request)
            case requests.Arrange():
                outline = self.outline_after(request.deck, setup.settings)
                lobby.arrange(setup, request, outline, playing=self.status == "playing")
                self.outbox.show_play = True  # The time limit may have changed.
            case requests.Start() if self.status == "lobby":
                self.start(now)
            case requests.Contest() if self.status == "lobby" and self._contest_ends_at is None:
                lobby.check_ready(setup)
                self._contest_ends_at = now + timing(setup.settings.pace, self._speed).contest
            case requests.Again() if self.status == "over" and request.number == setup.number:
                self.start(now)
            case requests.ToLobby():
                self.to_lobby(now)
            case requests.Pause() | requests.Resume() if self.status == "playing":
                setup.paused = isinstance(request, requests.Pause)
            case _:
                raise RefusalError("stale", "the table has moved on")
        setup.missed_turns = 0
        self._changed(now)

    def _next_task(self) -> ScheduledTask | None:
        game = self.game
        if game and game.running and self._presence.all_here and not self.setup.halted:
            # The fast path: with everyone present, no pause or change of host can be due.
            return game.next_task()
        next_host = self._presence.next_host()
        deputy = next_host and ScheduledTask(next_host[0], partial(self._appoint, next_host[1]))
        if game is None:
            ends_at = self._contest_ends_at
            return soonest(
                deputy, None if ends_at is None else ScheduledTask(ends_at, self._end_contest)
            )
        return soonest(breaks.next_break(game, self.setup), game.next_task(), deputy)

    def _end_contest(self, now: Millis) -> None:
        try:
            self.start(now)
        except RefusalError:  # Too few players are left.
            self.to_lobby(now)

    def _appoint(self, deputy: PlayerId, now: Millis) -> None:
        self.setup.deputy = deputy
        self._changed(now)

    def _stored_setup(self) -> bytes:
        return encode(self.setup)

    def _show(self, mail: Mail) -> None:
        outbox, game = self.outbox, self.game
        everyone = [connection for connection in self.connections if connection.greeted]
        fresh = [connection for connection in everyone if connection.fresh]
        if outbox.show_setup or fresh:
            shown = table_view(
                self.code,
                self.setup,
                self.chairs,
                status=self.status,
                paused=game is not None and not game.running and not game.position.over,
                resumes_at=game.resumes_at if game else None,
                contest_ends_at=self._contest_ends_at,
                speed=self._speed,
            )
            broadcast.table(mail, everyone if outbox.show_setup else fresh, self.setup, shown)
        if game and (outbox.show_play or fresh):
            broadcast.play(mail, everyone if outbox.show_play else fresh, game)
        for connection in fresh:
            connection.fresh = False
