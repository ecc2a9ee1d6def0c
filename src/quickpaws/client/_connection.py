"""A WebSocket connection to a table, with clock synchronization and automatic reconnection."""

import asyncio
import json
import secrets
import time
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any

import aiohttp
from yarl import URL

from quickpaws.games.game import Millis
from quickpaws.room.codes import read_code
from quickpaws.room.messages import encode
from quickpaws.room.requests import PROTOCOL, Hello, Pong, Request

RETRY_EVERY = 0.5
RECONNECT_TIMEOUT = 60.0
# Reconnect after this many seconds without a message. The server pings more often than this, so a
# longer silence means that the connection is broken.
RECEIVE_TIMEOUT = 10.0


class TableError(Exception):
    """The bot could not take or keep its seat. The message names the cause."""


def clock() -> Millis:
    return time.perf_counter() * 1000


def read_link(link: str) -> URL:
    """Return the WebSocket URL for a table's link.

    >>> read_link("https://example.org/games/t/bcd-fgh")
    URL('https://example.org/games/api/tables/BCDFGH/socket')
    """
    with suppress(ValueError):
        url = URL(link.strip())
        home, found, typed = url.path.rstrip("/").rpartition("/t/")
        if url.scheme in ("http", "https") and url.host and found and (code := read_code(typed)):
            return url.with_path(f"{home}/api/tables/{code}/socket")
    raise TableError(f"{link!r} is not a table's link, such as http://localhost:7297/t/BCDFGH")


class TableConnection:
    def __init__(self, link: str) -> None:
        self._url = read_link(link)
        self.token = secrets.token_urlsafe(24)
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._offset: Millis = 0
        self.disconnects = 0  # The number of times that the socket has dropped.

    def until(self, server_time: Millis) -> float:
        """Return the seconds left before a time on the server's clock."""
        return (server_time + self._offset - clock()) / 1000

    async def send(self, request: Request) -> None:
        """Send `request` to the server.

        While disconnected, discard the request, because it would be out of date after reconnecting.
        """
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_frame(encode(request), aiohttp.WSMsgType.TEXT)

    async def messages(self) -> AsyncGenerator[dict[str, Any], None]:
        received_at = None
        async with aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(connect=RECEIVE_TIMEOUT)
        ) as session:
            while True:
                failure = "it closed the connection"
                try:
                    async with session.ws_connect(self._url) as self._socket:
                        await self.send(Hello(PROTOCOL, (self.token,)))
                        while message := await self._receive(self._socket):
                            received_at = time.monotonic()
                            yield message
                except (aiohttp.ClientError, OSError, ValueError) as error:
                    failure = str(error) or "it does not answer"
                self._socket = None
                self.disconnects += 1
                if received_at is None or time.monotonic() - received_at > RECONNECT_TIMEOUT:
                    raise TableError(f"cannot reach a table at {self._url.origin()}: {failure}")
                await asyncio.sleep(RETRY_EVERY)

    async def _receive(self, socket: aiohttp.ClientWebSocketResponse) -> dict[str, Any] | None:
        frame = await socket.receive(timeout=RECEIVE_TIMEOUT)
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return None
        message: dict[str, Any] = json.loads(frame.data)
        if message["type"] == "ping":
            offset = message["offset"]
            self._offset = clock() - message["sent_at"] if offset is None else offset
            await self.send(Pong(message["id"], clock()))
        return message
