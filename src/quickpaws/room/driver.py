"""The loop that runs a room: apply input, run scheduled tasks, store changes, send messages.

Messages are sent only after the changes that they describe have been stored.
"""

from collections.abc import Callable
from functools import partial
from typing import Generic, Protocol, TypeVar

from quickpaws.games.game import Millis
from quickpaws.room.connection import Connection
from quickpaws.room.effects import Effect
from quickpaws.room.messages import RefusalError
from quickpaws.room.room import Room, Write

_Room = TypeVar("_Room", bound=Room)
_Answer = TypeVar("_Answer")


class Platform(Protocol):
    """The I/O that a `Driver` needs.

    It is implemented by the server, by the pocket edition (which runs in a browser) and by the
    tests.
    """

    def now(self) -> Millis: ...

    def store(self, write: Write) -> None:
        """Begin a write. Call `Driver.stored` later, once it is safely committed."""

    def send(self, connection: Connection, bodies: list[bytes]) -> None:
        """Send these messages, and then close the connection if it is marked `closing`."""

    def perform(self, effect: Effect) -> None:
        """Start the I/O that the effect describes. Deliver any result later, through the driver."""

    def wake_at(self, at: Millis) -> None:
        """Call `Driver.wake` at the time `at`, which may be infinite. An early call is harmless."""


class Driver(Generic[_Room]):
    """Runs one room on a platform.

    If a write fails or a call raises, the room may hold state that was never stored. The platform
    must then discard the driver and the room, and load the room again from the store.
    """

    __slots__ = ("_inbox", "_platform", "_replies", "room", "writing")

    def __init__(self, room: _Room, platform: Platform) -> None:
        self.room = room
        self.writing = False
        self._platform = platform
        # Input is queued during a write, so that no client sees a change before it is stored.
        self._inbox: list[Callable[[], None]] = []
        self._replies: list[Callable[[], None]] = []

    def connect(self, connection: Connection) -> None:
        self._feed(partial(self.room.connect, connection, self._platform.now()))

    def disconnect(self, connection: Connection) -> None:
        self._feed(partial(self.room.disconnect, connection, self._platform.now()))

    def receive(self, connection: Connection, data: bytes | str, now: Millis) -> None:
        """Pass a message that arrived at `now` to the room, or queue it during a write."""
        if self.writing:
            self._inbox.append(partial(self.room.receive, connection, data, now))
            return
        self.room.receive(connection, data, now)
        if not self.room.at_rest(now):
            self._advance()

    def ask(
        self,
        question: Callable[[_Room, Millis], _Answer],
        on_answer: Callable[[_Answer], None],
        on_refusal: Callable[[RefusalError], None],
    ) -> None:
        """Call `question` on the room, and pass its result to `on_answer`.

        If `question` raises `RefusalError`, `on_refusal` is called instead. Either callback runs
        only after the room's state has been stored.
        """

        def put() -> None:
            try:
                reply = partial(on_answer, question(self.room, self._platform.now()))
            except RefusalError as refusal:
                reply = partial(on_refusal, refusal)
            self._replies.append(reply)

        self._feed(put)

    def update(self, change: Callable[[_Room, Millis], None]) -> None:
        """Change the room with no reply, for example to deliver the result of an effect."""
        self._feed(lambda: change(self.room, self._platform.now()))

    def wake(self) -> None:
        """Run the room's due tasks. Call this once to start a room that has just been loaded."""
        if not self.writing:
            self._advance()

    def stored(self) -> None:
        """Finish a committed write: send the pending messages, then apply the queued input."""
        self.writing = False
        self._publish(self._platform.now())
        inbox, self._inbox = self._inbox, []
        for take in inbox:
            take()
        self._advance()

    def _feed(self, take: Callable[[], None]) -> None:
        if self.writing:
            self._inbox.append(take)
        else:
            take()
            self._advance()

    def _advance(self) -> None:
        room, now = self.room, self._platform.now()
        if self._replies or not room.at_rest(now):
            room.tick(now)
            if write := room.take_write():
                self.writing = True
                self._platform.store(write)
                return
            self._publish(now)
        self._platform.wake_at(room.deadline)

    def _publish(self, now: Millis) -> None:
        self.room.start_clocks(now)
        for connection, bodies in self.room.publish().items():
            if bodies or connection.closing:
                self._platform.send(connection, bodies)
        while effects := self.room.outbox.effects:
            self._platform.perform(effects.pop(0))
        if self._replies:
            replies, self._replies = self._replies, []
            for reply in replies:
                reply()
