"""One open WebSocket: send to it without waiting, and hand on each frame as it arrives."""

import asyncio
import struct
from collections.abc import Callable
from typing import TypeAlias

from aiohttp import WSCloseCode

from quickpaws.server.config import MAX_UNREAD
from quickpaws.server.transport.frames import CLOSE, PONG, FrameError, FrameReader, frame

CLOSE_WITHIN = 1.0  # Seconds for a client to read why it is being closed, and to answer.

Listener: TypeAlias = Callable[[int, bytes], None]  # It is given each frame's kind and body.


class Socket(asyncio.Protocol):
    """It takes the transport over from aiohttp once the handshake is done.

    aiohttp wakes a task for each message that it reads, and its sends wait for a slow reader.
    This needs no task or queue, and puts all of one update in one packet.
    """

    __slots__ = ("_http", "_listener", "_reader", "_transport", "closing", "ended", "stalled")

    def __init__(self, transport: asyncio.Transport) -> None:
        self.closing = False
        self.stalled = False  # It was cut off because it had stopped reading.
        self.ended = asyncio.get_running_loop().create_future()  # Nothing more will arrive.
        self._transport, self._http = transport, transport.get_protocol()
        self._reader = FrameReader()
        self._listener: Listener | None = None
        transport.set_protocol(self)

    def listen(self, listener: Listener | None) -> None:
        """With no listener, frames wait in order until there is one again."""
        self._listener = listener
        if listener and not self.ended.done():
            self._transport.resume_reading()
            self.data_received(b"")

    def send(self, bodies: list[bytes]) -> None:
        self._write(frame(bodies[0]) if len(bodies) == 1 else b"".join(map(frame, bodies)))

    def pong(self, body: bytes) -> None:
        self._write(frame(body, PONG))

    def close(self, code: int = WSCloseCode.SERVICE_RESTART) -> None:
        """Begin to close. Hanging up at once could reset the connection, and lose the reason."""
        if not self.closing:
            self._write(frame(struct.pack("!H", code), CLOSE))
            self.closing = True
            asyncio.get_running_loop().call_later(CLOSE_WITHIN, self._give_up)

    def hang_up(self) -> None:
        """Finish closing, once the client has nothing more to say."""
        self.close(WSCloseCode.OK)
        self._transport.close()

    def data_received(self, data: bytes) -> None:
        reader = self._reader
        reader.unread += data
        try:
            while reader.unread and self._listener and (arrived := reader.next_frame()):
                if arrived[0] == CLOSE:
                    self._end()
                else:
                    self._listener(*arrived)
        except FrameError as error:
            self.close(error.close_code)
            self._end()
        if self._listener is None:
            self._transport.pause_reading()

    def connection_lost(self, exc: Exception | None) -> None:
        self._http.connection_lost(exc)
        self._end()

    def _end(self) -> None:
        self._listener = None
        if not self.ended.done():
            self.ended.set_result(None)

    def _write(self, frames: bytes) -> None:
        transport = self._transport
        if self.closing or transport.is_closing():
            return
        transport.write(frames)
        if transport.get_write_buffer_size() > MAX_UNREAD:
            self.stalled = self.closing = True
            transport.abort()

    def _give_up(self) -> None:
        # A transport's `close` waits to flush, which a client that does not read never allows.
        if not self._transport.is_closing() or self._transport.get_write_buffer_size():
            self._transport.abort()
