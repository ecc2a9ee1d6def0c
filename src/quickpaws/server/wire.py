"""Send to one WebSocket without waiting for it."""

import asyncio
import struct
from functools import lru_cache

from aiohttp import WSCloseCode, WSMsgType

from quickpaws.server.config import MAX_UNREAD

CLOSE_WITHIN = 1.0  # Seconds for a client to read why it is being closed, and to answer.

_FINAL = 0x80


@lru_cache(maxsize=8)  # Most bodies go to everyone at a table, one after another.
def frame(body: bytes, kind: int = WSMsgType.TEXT) -> bytes:
    r"""Return a whole, unmasked frame (RFC 6455, section 5.2).

    >>> frame(b"{}"), frame(bytes(300))[:4]
    (b'\x81\x02{}', b'\x81~\x01,')
    """
    length = len(body)
    if length < 126:
        return bytes((_FINAL | kind, length)) + body
    if length < 2**16:
        return struct.pack("!BBH", _FINAL | kind, 126, length) + body
    return struct.pack("!BBQ", _FINAL | kind, 127, length) + body


class Wire:
    """aiohttp's own sends are coroutines that wait for a slow reader, one system call each.

    Writing whole frames to the transport needs no task or queue for each socket, and puts all
    of one update in one packet. aiohttp reads, and writes only to close on a broken frame.
    """

    __slots__ = ("_transport", "closing", "stalled")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self.closing = False
        self.stalled = False  # It was cut off because it had stopped reading.

    def send(self, bodies: list[bytes]) -> None:
        self._write(b"".join(map(frame, bodies)))

    def pong(self, body: bytes) -> None:
        self._write(frame(body, WSMsgType.PONG))

    def close(self, code: int = WSCloseCode.SERVICE_RESTART) -> None:
        """Begin to close. Hanging up at once could reset the connection, and lose the reason."""
        if not self.closing:
            self._write(frame(struct.pack("!H", code), WSMsgType.CLOSE))
            self.closing = True
            asyncio.get_running_loop().call_later(CLOSE_WITHIN, self._give_up)

    def hang_up(self) -> None:
        """Finish closing, once the client has nothing more to say."""
        self.close(WSCloseCode.OK)
        self._transport.close()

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
