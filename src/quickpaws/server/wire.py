"""Send to one WebSocket without waiting for it."""

import asyncio
import struct

from aiohttp import WSCloseCode, web

from quickpaws.server.config import MAX_UNREAD

_TEXT = 0x81


def frame_header(length: int) -> bytes:
    r"""Return the start of a whole, unmasked text frame (RFC 6455, section 5.2).

    >>> frame_header(5), frame_header(300)
    (b'\x81\x05', b'\x81~\x01,')
    """
    if length < 126:
        return bytes((_TEXT, length))
    if length < 2**16:
        return struct.pack("!BBH", _TEXT, 126, length)
    return struct.pack("!BBQ", _TEXT, 127, length)


class Wire:
    """aiohttp's own sends are coroutines that wait for a slow reader, one system call each.

    Writing whole frames to the transport needs no task or queue for each socket, and puts all
    of one update in one packet.
    """

    __slots__ = ("_socket", "_transport", "closing")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        self.closing: asyncio.Task[None] | None = None

    def send(self, bodies: list[bytes]) -> bool:
        """Return False if the client had stopped reading, and has been cut off."""
        transport = self._transport
        if self.closing or self._socket.closed or transport.is_closing():
            return True
        transport.write(b"".join([part for b in bodies for part in (frame_header(len(b)), b)]))
        if transport.get_write_buffer_size() > MAX_UNREAD:
            transport.abort()
            return False
        return True

    def close(self, code: int = WSCloseCode.SERVICE_RESTART) -> None:
        self.closing = self.closing or asyncio.create_task(self._close(code))

    async def _close(self, code: int) -> None:
        await self._socket.close(code=code, drain=False)
        # Closing waits to flush, which a client that does not read would never allow.
        if self._transport.get_write_buffer_size():
            self._transport.abort()
