"""Run one table in a browser: give its driver the worker's clock, store and wires."""

from random import SystemRandom
from typing import Protocol

from quickpaws.games.game import Millis
from quickpaws.pyodide import rows
from quickpaws.room.connection import Connection
from quickpaws.room.driver import Driver
from quickpaws.room.room import Write
from quickpaws.table.opening import load_table


class WebWorker(Protocol):
    """The JavaScript side of a table. Only numbers and text cross over: they need no freeing."""

    def now(self) -> Millis: ...

    def store(self, write: str) -> None:
        """Begin a write, and call `Runner.stored` once it is committed."""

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

    def connect(self, wire: int) -> None:
        self._connections[wire] = Connection(self.now())
        self._driver.connect(self._connections[wire])

    def disconnect(self, wire: int) -> None:
        self._driver.disconnect(self._connections.pop(wire))

    def receive(self, wire: int, message: str, now: Millis) -> None:
        self._driver.receive(self._connections[wire], message, now)

    def lend_deck(self, name: str) -> None:
        """Let the table choose a deck that this browser holds."""
        self._table.decks.add(name)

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

    def wake_at(self, at: Millis) -> None:
        if self._table.idle:
            self._worker.rest()
        else:
            self._worker.alarm(at)
