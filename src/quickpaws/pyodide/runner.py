"""Run one table in a browser: give its driver the worker's clock, store and wires."""

from random import SystemRandom
from typing import Protocol

from quickpaws.games.game import Millis
from quickpaws.pyodide import rows
from quickpaws.room.connection import Connection
from quickpaws.room.driver import Driver
from quickpaws.room.effects import Effect, LoadDeck
from quickpaws.room.room import Write
from quickpaws.table.opening import load_table


class WebWorker(Protocol):
    """The JavaScript side of a table. Only numbers and text cross over: they need no freeing."""

    def now(self) -> Millis: ...

    def store(self, write: str) -> None:
        """Begin a write, and call `Runner.stored` once it is committed."""

    def loadDeck(self, deck: str) -> None:
        """Look up a stored deck, and call `Runner.deck_loaded` with the result."""

    def send(self, wire: int, message: str) -> None: ...

    def close(self, wire: int) -> None: ...

    def alarm(self, at: Millis) -> None:
        """Call `Runner.wake` at this time, in place of any time asked for before."""

    def rest(self) -> None:
        """Nobody is here, nothing is due and all is stored, so the runner may be dropped."""


class Runner:
    """The `Platform` of one table's driver. If a call raises, the worker must drop it."""

    def __init__(self, code: str, stored: str, worker: WebWorker) -> None:
        self._worker = worker
        self._table = load_table(code, rows.decode_table(stored), worker.now(), SystemRandom())
        self._driver = Driver(self._table, self)
        self._connections: dict[int, Connection] = {}
        self._lookups: list[LoadDeck] = []

    def connect(self, wire: int) -> None:
        self._connections[wire] = Connection(self.now())
        self._driver.connect(self._connections[wire])

    def disconnect(self, wire: int) -> None:
        self._driver.disconnect(self._connections.pop(wire))

    def receive(self, wire: int, message: str, now: Millis) -> None:
        self._driver.receive(self._connections[wire], message, now)

    def deck_loaded(self, deck: str, found: bool) -> None:
        effect = next(each for each in self._lookups if each.deck == deck)
        self._lookups.remove(effect)
        self._driver.update(lambda table, now: table.deck_loaded(effect, found))

    def wake(self) -> None:
        self._driver.wake()

    def stored(self) -> None:
        self._driver.stored()

    def now(self) -> Millis:
        return self._worker.now()

    def store(self, write: Write) -> None:
        self._worker.store(rows.encode_write(write))

    def send(self, connection: Connection, bodies: list[bytes]) -> None:
        for wire, connected in self._connections.items():
            if connected is connection:
                for body in bodies:
                    self._worker.send(wire, body.decode())
                if connection.closing:
                    self._worker.close(wire)

    def perform(self, effect: Effect) -> None:
        assert isinstance(effect, LoadDeck)  # Other effects belong to classes, which need a server.
        self._lookups.append(effect)
        self._worker.loadDeck(effect.deck)

    def wake_at(self, at: Millis) -> None:
        if self._table.idle:
            self._worker.rest()
        else:
            self._worker.alarm(at)
