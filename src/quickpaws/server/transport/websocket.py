"""Wrap aiohttp's WebSocket so that a room can send to it and close it without awaiting."""

import asyncio
import sys

from aiohttp import WSCloseCode, WSMsgType, web

from quickpaws.server.config import MAX_MESSAGE, MAX_UNREAD

CLOSE_WITHIN = 1.0  # Seconds that the closing handshake may take before the connection is dropped.
# The message size, in bytes, at which aiohttp closes the socket without reading the message. It is
# above MAX_MESSAGE, so that a moderately oversized message gets an error that states the limit.
LARGEST_READ = 16 * MAX_MESSAGE


def new_response() -> web.WebSocketResponse:
    """Return an unprepared WebSocket response with the settings that `Socket` relies on."""
    return web.WebSocketResponse(
        compress=False,  # One socket's compressor would use more memory than a whole table.
        autoping=False,  # Answer pings in our own code, so that they count towards the rate limit.
        autoclose=False,  # Queued messages must be sent before the reply to a close frame.
        max_msg_size=LARGEST_READ,
        writer_limit=sys.maxsize,  # Never wait for a slow client. MAX_UNREAD bounds its buffer.
    )


class SendQueue:
    """Outgoing messages for all sockets, written on the event loop's next iteration.

    Writing to a socket never waits for its client, so one task can serve every socket. That
    costs less CPU and memory than a writer task for each.
    """

    def __init__(self) -> None:
        self._batches: list[tuple[Socket, list[bytes]]] = []
        # This reference keeps the task from being garbage-collected while it runs.
        self._writer: asyncio.Task[None] | None = None

    def put(self, socket: "Socket", bodies: list[bytes]) -> None:
        if not self._batches:
            self._writer = asyncio.create_task(self.flush())
        self._batches.append((socket, bodies))

    async def flush(self) -> None:
        batches, self._batches = self._batches, []
        for socket, bodies in batches:
            await socket.write(bodies)


class Socket:
    """An open WebSocket. A client that leaves `MAX_UNREAD` sent bytes unread is disconnected."""

    __slots__ = ("_queue", "_transport", "closing", "response", "stalled")

    def __init__(
        self, response: web.WebSocketResponse, transport: asyncio.Transport, queue: SendQueue
    ) -> None:
        self.response = response
        self.closing: asyncio.Task[None] | None = None  # The task that `close` started.
        self.stalled = False  # True if the client was disconnected for not reading.
        self._transport, self._queue = transport, queue

    def send(self, bodies: list[bytes]) -> None:
        """Queue text messages, unless the socket is closing."""
        if not self.closing:
            self._queue.put(self, bodies)

    def close(self, code: int = WSCloseCode.OK) -> asyncio.Task[None]:
        """Start a task that sends the queued messages and closes the socket. Return the task.

        If the socket is already closing, `code` is ignored and the existing task is returned.
        """
        self.closing = self.closing or asyncio.create_task(self._close(code))
        return self.closing

    async def write(self, bodies: list[bytes], kind: WSMsgType = WSMsgType.TEXT) -> None:
        """Put frames in the transport's buffer at once, and enforce the buffer's limit."""
        try:
            for body in bodies:
                await self.response.send_frame(body, kind)
        except ConnectionError:
            return  # The request's handler sees the disconnection when it next reads.
        if self._transport.get_write_buffer_size() > MAX_UNREAD:
            self.stalled = True
            self.close()
            self._transport.abort()

    async def _close(self, code: int) -> None:
        asyncio.get_running_loop().call_later(CLOSE_WITHIN, self._abort_if_open)
        await self._queue.flush()
        await self.response.close(code=code)

    def _abort_if_open(self) -> None:
        # A transport that is closing stays open until its write buffer is empty. That never happens
        # if the client has stopped reading, so abort in that case too.
        if not self._transport.is_closing() or self._transport.get_write_buffer_size():
            self._transport.abort()
