"""A room with a simulated clock, an in-memory store, and simulated devices ("screens").

table = LiveTable("specific")
ana, ben = table.seat(), table.seat(round_trip=300)
table.start()
table.cue()
ben.press(900, ben.right())
table.settle()
"""

import heapq
import json
from functools import partial
from itertools import count
from math import inf
from random import Random
from types import SimpleNamespace

from msgspec.structs import replace

from quickpaws.games.specific.animals import fitting
from quickpaws.room.connection import Connection
from quickpaws.room.driver import Driver
from quickpaws.room.messages import encode
from quickpaws.room.people import hashed
from quickpaws.storage import Stored
from quickpaws.table import log
from quickpaws.table.lobby import lobby
from quickpaws.table.table import Table
from tools.harness.device import right_pick

HOST = "the-token-of-the-host"
RECONNECT = 200


class Stage:
    """A simulated `Platform` (clock, store, sockets and timer) for the `Driver` of any room.

    `build(stored, now)` makes the room, at first and after each restart.
    """

    def __init__(self, build, stored):
        self.now = 0.0
        self.stored = stored
        self.changes = []  # The stored changes to a class's marks.
        self.effects = []  # The effects that the room requested, for the test to carry out.
        self.write_takes = 0
        # How the next write fails: "lost" stores nothing, and "uncertain" stores the data anyway.
        self.write_fault = None
        self.screens = {}  # The `Screen` of each open `Connection`.
        self._build, self._agenda, self._order = build, [], count()
        self._running = False
        self._load()

    room = property(lambda self: self.driver.room)
    marks = property(lambda self: [m for c in self.changes for m in getattr(c, "marks", ())])

    def at(self, time, act):
        heapq.heappush(self._agenda, (max(time, self.now), next(self._order), act))

    def wait(self, ms=0):
        """Advance the clock by `ms`. Do nothing if called from a callback inside `_step`."""
        if not self._running:
            end = self.now + ms
            while self._step(end):
                pass
            self.now = end

    def until(self, condition, within=600_000):
        end = self.now + within
        while not (result := condition()):
            assert self._step(end), f"still waiting after {within} ms"
        return result

    def ask(self, question):
        """Call `question(room, now)`, as a route or a class does."""
        self.driver.ask(question, lambda answer: None, throw)
        self.wait()

    def restart(self):
        """Simulate a server restart: reload the room from the store, and reconnect the screens."""
        self.stored = self.stored._replace(epoch=self.stored.epoch + 1)
        screens, self.screens = self.screens, {}
        for screen in screens.values():
            screen.connection, screen.latest = None, {}
            self.at(self.now + RECONNECT, screen.come_back)
        self._load()
        self.wait()

    def _load(self):
        platform = SimpleNamespace(
            now=lambda: self.now,
            store=self._store,
            send=self._send,
            wake_at=self._wake_at,
            perform=self.effects.append,
        )
        self._alarm = inf
        self.driver = Driver(self._build(self.stored, self.now), platform)
        self.driver.wake()

    def _step(self, end):
        due = max(self._alarm, self.now)
        planned = self._agenda[0][0] if self._agenda else inf
        if min(due, planned) > end:
            return False
        self.now, self._running = min(due, planned), True
        if planned <= due:
            heapq.heappop(self._agenda)[2]()
        else:
            self._alarm = inf
            self.driver.wake()
        self._running = False
        return True

    def _wake_at(self, time):
        self._alarm = time

    def _store(self, write):
        self.at(self.now + self.write_takes, partial(self._written, self.driver, write))

    def _written(self, driver, write):
        if driver is not self.driver:
            return
        fault, self.write_fault = self.write_fault, None
        if fault != "lost":
            self.stored.log.extend(write.log)
            self.changes += write.changes
            self.stored = self.stored._replace(setup=write.setup or self.stored.setup)
        if fault:
            self.restart()
        else:
            driver.stored()

    def _send(self, connection, bodies):
        if screen := self.screens.get(connection):
            screen.post(bodies)
            if connection.closing:
                self.at(self.now, screen.close)


def throw(error):
    raise error


class Screen:
    """A simulated device, which answers pings and records the messages it receives as dicts."""

    def __init__(self, stage, *, tokens=(), host=None, round_trip=0, clock_ahead=0):
        self.stage, self.tokens, self.host = stage, list(tokens), host
        self.round_trip, self.clock_ahead = round_trip, clock_ahead
        self.silent = False  # If true, messages are dropped both ways but the socket stays open.
        self.on_message = None
        self.stream = []  # Every (time, message) received, including pings.
        self.latest = {}  # The last message of each type.
        self.connection = None
        # The latest delivery time in each direction, which keeps messages in order.
        self._up = self._down = 0
        self.open()

    def open(self):
        stage = self.stage
        self.connection = connection = Connection(stage.now)
        stage.screens[connection], self.latest, self._n = self, {}, count(1)
        stage.driver.connect(connection)
        self.send("hello", protocol=1, tokens=self.tokens, host=self.host)

    def come_back(self):
        if self.connection is None:
            self.open()

    def close(self):
        stage, connection, self.connection = self.stage, self.connection, None
        if stage.screens.pop(connection, None):
            stage.driver.disconnect(connection)
            stage.wait()

    def reload(self):
        self.close()
        self.open()

    def send(self, kind, **keys):
        self.send_raw(json.dumps({"type": kind, "n": next(self._n), **keys}))

    def send_raw(self, data):
        if self.connection and not self.silent:
            self._up = max(self._up, self.stage.now + self.one_way())
            self.stage.at(self._up, partial(self._arrive, self.connection, data))
        self.stage.wait()

    def refusal(self, kind, **keys):
        """Send a message, and return the cause of its refusal, or None if it was accepted."""
        self.latest.pop("refused", None)
        self.send(kind, **keys)
        self.stage.wait(self.round_trip)
        return self.latest.get("refused", {}).get("cause")

    def one_way(self):
        return self.round_trip / 2

    def post(self, bodies):
        self._down = max(self._down, self.stage.now + self.one_way())
        self.stage.at(self._down, partial(self._receive, self.connection, bodies))

    def received(self, kind):
        return [message for _, message in self.stream if message["type"] == kind]

    def _arrive(self, connection, data):
        stage = self.stage
        if connection in stage.screens:
            stage.driver.receive(connection, data, stage.now)

    def _receive(self, connection, bodies):
        for message in map(
            json.loads, bodies if connection is self.connection and not self.silent else ()
        ):
            self.stream.append((self.stage.now, message))
            self.latest[message["type"]] = message
            if message["type"] == "ping":
                self.send("pong", id=message["id"], at=self.stage.now + self.clock_ahead)
            elif self.on_message:
                self.on_message(message)


class TableScreen(Screen):
    table = property(lambda self: self.latest["table"])
    play = property(lambda self: self.latest["play"])
    view = property(lambda self: self.play["view"])
    players = property(lambda self: self.latest["you"]["players"])
    player = property(lambda self: self.players[0])
    seat = property(lambda self: self.seats[0])
    outcomes = property(lambda self: [heard["outcome"] for heard in self.received("heard")])

    @property
    def seats(self):
        mine = [self.shown(player)["seat"] for player in self.players]
        return [seat for seat in mine if seat is not None]

    def shown(self, player):
        return next(shown for shown in self.table["players"] if shown["id"] == player)

    def sit(self, **keys):
        self.tokens.append(self.stage.new_token())
        return self.refusal("sit", token=self.tokens[-1], **keys)

    def right(self):
        return right_pick(self.view)

    def wrong(self):
        out = {*fitting(**self.view["dice"]), *(t for held in self.view["held"] for t in held)}
        return {"at": next(tile for tile in self.view["layout"] if tile not in out)}

    def press(self, ms, pick=None, *, seat=None, claims=None):
        """Schedule a press `ms` after the current cue. `claims` is a false time to report."""
        race, seat = self.play["race"], self.seat if seat is None else seat
        keys = {"step": self.play["step"], "seat": seat, "race": race["id"], "pick": pick or {}}
        told = ms if claims is None else claims
        self.stage.at(race["show_at"] + ms, partial(self.send, "press", ms=told, **keys))

    def pass_look(self, ms=0, *, seat=None, **keys):
        """Schedule a "pass" message for `ms` after the current cue."""
        race, seat = self.play["race"], self.seat if seat is None else seat
        keys |= {"step": self.play["step"], "seat": seat, "race": race["id"]}
        self.stage.at(race["show_at"] + ms, partial(self.send, "pass", **keys))

    def grab(self, cell=None):
        """Grab for a mouse immediately, while no look (timed card reveal) is open."""
        self.send("press", step=self.play["step"], seat=self.seat, pick={"at": cell})

    def take_turn(self, **wanted):
        """Throw the dice, or make the first move that matches `wanted`. Return whether it did."""
        play, seats = self.play, self.seats
        if play["roller"] in seats:
            self.send("throw", step=play["step"], seat=play["roller"])
            return True
        for index, move in enumerate(play["moves"]):
            if move["seat"] in seats and wanted.items() <= move.items():
                self.send("move", step=play["step"], seat=move["seat"], index=index)
                return True
        return False


class LoadedDice(Random):
    """A random generator that returns the rolls in `loaded` before any random ones."""

    def __init__(self, seed):
        super().__init__(seed)
        self.loaded = []

    def choice(self, choices):
        if self.loaded and self.loaded[0] in choices:
            return self.loaded.pop(0)
        return super().choice(choices)


class LiveTable(Stage):
    """A table whose `host` watches from a screen with no seat and no lag."""

    def __init__(self, game="specific", options=None, *, bots=(), speed=1, seed=0, **settings):
        deck = {key: settings[key] for key in ("deck", "outline") if key in settings}
        setup = lobby.new_setup(game, options or {}, bots, HOST, **deck)
        setup.settings = replace(setup.settings, **settings)
        self.dice, self._tokens = LoadedDice(seed), count()
        super().__init__(
            lambda stored, now: Table("TEST", stored, now, self.dice, speed),
            Stored("table", 0, encode(setup), []),
        )
        self.host = self.watch(host=HOST)

    @property
    def actions(self):
        """Return the stored actions of the latest game."""
        return [json.loads(line) for line in next(log.games_newest_first(self.stored.log)).actions]

    def new_token(self):
        return f"the-token-of-player-{next(self._tokens)}"

    def watch(self, kind=TableScreen, **keys):
        screen = kind(self, **keys)
        self.wait(6 * screen.round_trip)  # Let the first pings measure the round trip.
        return screen

    def seat(self, seats=1, *, head_start=0, size=None, **keys):
        screen = self.watch(**keys)
        for _ in range(seats):
            assert screen.sit(size=size) is None
        if head_start:
            self.host.send("head-start", player=screen.player, ms=head_start)
        return screen

    def join_a_class(self):
        """Turn this table, in mid-game, into one that a class runs. The host is its teacher."""

        def join(room, now):
            room.setup.in_class, room.setup.members = True, (hashed(HOST),)
            room.outbox.setup_changed()

        self.ask(join)
        self.restart()
        self.until(lambda: "play" in self.host.latest and not self.host.table["paused"])
        self.catch_up()

    def start(self, *actions):
        """Start a game with seat 0 first. Any `actions` replace its log, including the deal."""
        self.host.send("arrange", first=self.host.table["players"][0]["id"])
        assert self.host.refusal("start") is None
        if actions:
            while self.stored.log[-1].kind != "header":
                self.stored.log.pop()
            self.stored.log.extend(map(log.action_entry, actions))
            for screen in self.screens.values():
                screen.stream.clear()  # Drop the messages about the replaced deal.
            self.restart()
            self.until(lambda: "play" in self.host.latest and not self.host.table["paused"])
        self.catch_up()

    def catch_up(self):
        self.wait(max(screen.round_trip for screen in self.screens.values()) / 2)

    def cue(self, *rolls):
        """Take turns until a race is cued, and return the time at which the cue shows."""
        self.dice.loaded += rolls
        while not self.host.play["race"]:
            self.catch_up()
            step = self.host.play["step"]
            any(screen.take_turn() for screen in list(self.screens.values()))
            self.until(lambda step=step: self.host.play["step"] > step)
        self.catch_up()
        return self.host.play["race"]["show_at"]

    def settle(self):
        """Wait for the race to end, and return the ms from the cue to the end."""
        show_at = self.host.play["race"]["show_at"]
        self.until(lambda: not self.host.play["race"])
        took = self.now - show_at
        self.catch_up()
        return took
