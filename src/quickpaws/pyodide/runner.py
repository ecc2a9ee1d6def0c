"""Run one table in a browser, by connecting its `Driver` to a web worker's clock and storage."""

from random import SystemRandom
from typing import Protocol

from quickpaws.decks import read_deck
from quickpaws.decks.outline import outline_of
from quickpaws.games.game import Millis
from quickpaws.pyodide import rows
from quickpaws.room.connection import Connection
from quickpaws.room.driver import Driver
from quickpaws.room.effects import Effect, LoadDeck
from quickpaws.room.room import Write
from quickpaws.table.opening import load_table


class WebWorker(Protocol):
    """The callbacks that pocket/worker/live-table.js provides.

    They take only numbers and strings, because Pyodide's proxies of objects must be freed by hand.
    """

    def now(self) -> Millis: ...

    def store(self, write: str) -> None:
        """Begin a write, and call `Runner.stored` once it is committed."""

    def loadDeck(self, deck: str) -> None:
        """Look up a stored deck, and call `Runner.deck_loaded` with its JSON, if any."""

    def send(self, socket_id: int, message: str) -> None: ...

    def close(self, socket_id: int) -> None: ...

    def setTimer(self, at: Millis) -> None:
        """Call `Runner.wake` at this time. Cancel any earlier timer."""

    def unload(self) -> None:
        """Discard the runner. Its table has no connections, timers or unstored changes."""


class Runner:
    """The `Platform` of one table's driver. If a call raises, the worker must discard it."""

    def __init__(self, code: str, stored: str, worker: WebWorker) -> None:
        self._worker = worker
        self._table = load_table(code, rows.decode_table(stored), worker.now(), SystemRandom())
        self._driver = Driver(self._table, self)
        self._connections: dict[int, Connection] = {}
        self._lookups: list[LoadDeck] = []

    def connect(self, socket_id: int) -> None:
        self._connections[socket_id] = Connection(self.now())
        self._driver.connect(self._connections[socket_id])

    def disconnect(self, socket_id: int) -> None:
        self._driver.disconnect(self._connections.pop(socket_id))

    def receive(self, socket_id: int, message: str, now: Millis) -> None:
        self._driver.receive(self._connections[socket_id], message, now)

    def deck_loaded(self, deck: str, stored: str | None) -> None:
        effect = next(each for each in self._lookups if each.deck == deck)
        self._lookups.remove(effect)
        outline = outline_of(read_deck(stored.encode())) if stored else None
        self._driver.update(lambda table, now: table.deck_loaded(effect, outline))

    def wake(self) -> None:
        self._driver.wake()

    def stored(self) -> None:
        self._driver.stored()

    def now(self) -> Millis:
        return self._worker.now()

    def store(self, write: Write) -> None:
        self._worker.store(rows.encode_write(write))

    def send(self, connection: Connection, bodies: list[bytes]) -> None:
        for socket_id, connected in self._connections.items():
            if connected is connection:
                for body in bodies:
                    self._worker.send(socket_id, body.decode())
                if connection.closing:
                    self._worker.close(socket_id)

    def perform(self, effect: Effect) -> None:
        assert isinstance(effect, LoadDeck)  # Other effects belong to classes, which need a server.
        self._lookups.append(effect)
        self._worker.loadDeck(effect.deck)

    def wake_at(self, at: Millis) -> None:
        if self._table.idle:
            self._worker.unload()
        else:
            self._worker.setTimer(at)
