"""Join a WebSocket to a room's runner."""

import logging
from contextlib import suppress

from aiohttp import WSCloseCode, web

from quickpaws.room.messages import Refused, encode
from quickpaws.room.room import Room
from quickpaws.server.config import (
    MAX_MESSAGE,
    MAX_NESTING,
    MAX_SOCKETS_A_ROOM,
    MESSAGE_BURST,
    MESSAGES_A_SECOND,
)
from quickpaws.server.rooms.hub import GONE, Hub, UnreadableError
from quickpaws.server.rooms.runner import NOT_STORED, AnyRunner, clock
from quickpaws.server.transport import frames, http
from quickpaws.server.transport.throttle import Bucket
from quickpaws.server.transport.websocket import Socket
from quickpaws.storage import StoreError

logger = logging.getLogger("quickpaws")


class _TurnAwayError(Exception):
    def __init__(self, refusal: Refused, code: int = WSCloseCode.POLICY_VIOLATION) -> None:
        self.refusal, self.code = refusal, code


async def serve_socket(request: web.Request, kind: type[Room]) -> web.StreamResponse:
    socket, wire = await _accept(request)
    try:
        await _Gate(request.app[http.HUB], await _find(request, kind), wire).serve()
    except _TurnAwayError as error:
        await _last_word(wire, encode(error.refusal), error.code)
    finally:
        wire.hang_up()
    return socket


async def say_once(
    request: web.Request, body: bytes, code: int = WSCloseCode.OK
) -> web.StreamResponse:
    """Open a socket, send one message and close."""
    socket, wire = await _accept(request)
    try:
        await _last_word(wire, body, code)
    finally:
        wire.hang_up()
    return socket


async def _last_word(wire: Socket, body: bytes, code: int) -> None:
    wire.send([body])
    wire.close(code)
    wire.listen(lambda kind, body: None)
    await wire.ended


async def _accept(request: web.Request) -> tuple[web.WebSocketResponse, Socket]:
    http.check_origin(request)
    # Compression would cost more memory for each socket than a whole table does.
    socket = web.WebSocketResponse(compress=False, timeout=1)
    transport = request.transport
    with suppress(ValueError, ConnectionError):  # The first is a handshake that is not ASCII.
        if transport and request.method == "GET" and socket.can_prepare(request):
            await socket.prepare(request)
            return socket, Socket(transport)
    raise http.HttpError(400, "this is a WebSocket; a proxy or filter may be blocking those")


async def _find(request: web.Request, kind: type[Room]) -> AnyRunner:
    """A browser hides a refused upgrade's status, so these refusals go over the socket."""
    try:
        runner = await http.find_any(request)
    except http.HttpError as error:
        raise _TurnAwayError(Refused("too-fast", str(error))) from None
    except UnreadableError as error:
        raise _TurnAwayError(Refused("no-such-table", str(error)), GONE) from None
    except StoreError:
        raise _TurnAwayError(NOT_STORED, WSCloseCode.SERVICE_RESTART) from None
    if runner is None or not isinstance(runner.room, kind):
        raise _TurnAwayError(Refused("no-such-table", "there is nothing with that code"), GONE)
    if len(runner.sockets) >= MAX_SOCKETS_A_ROOM + runner.room.places_for_host:
        reason = f"there is room for {MAX_SOCKETS_A_ROOM} connections"
        raise _TurnAwayError(Refused("crowded", reason))
    return runner


class _Gate:
    """Passes one socket's messages to its room, as long as they keep within the limits."""

    __slots__ = ("_bucket", "_connection", "_hub", "_rate", "_runner", "_wire")

    def __init__(self, hub: Hub, runner: AnyRunner, wire: Socket) -> None:
        self._hub, self._runner, self._wire = hub, runner, wire
        self._rate = MESSAGES_A_SECOND * max(hub.config.speed, 1)
        self._bucket = Bucket(self._rate / 1000, MESSAGE_BURST, clock())
        self._connection = runner.connect(wire)
        self._connection.over_limit = len(runner.sockets) > MAX_SOCKETS_A_ROOM

    async def serve(self) -> None:
        try:
            self._wire.listen(self._take)
            await self._wire.ended
        finally:
            self._runner.disconnect(self._connection)
            if self._wire.stalled:
                self._note_cut_off("not reading")

    def _take(self, kind: int, body: bytes) -> None:
        wire, now = self._wire, clock()
        if wire.closing:
            return
        if not self._bucket.take(now):
            self._note_cut_off("sending too fast")
            self._turn_away(Refused("too-fast", f"the limit is {self._rate:g} messages a second"))
        elif kind not in (frames.TEXT, frames.BINARY):
            if kind == frames.PING:
                wire.pong(body)
        elif len(body) > MAX_MESSAGE:
            reason = f"the message is larger than the limit of {MAX_MESSAGE // 1024} KiB"
            self._turn_away(Refused("bad-message", reason), WSCloseCode.MESSAGE_TOO_BIG)
        elif body.count(b"[") + body.count(b"{") > MAX_NESTING and http.nesting(body) > MAX_NESTING:
            reason = f"the message is nested deeper than the limit of {MAX_NESTING}"
            wire.send([encode(Refused("bad-message", reason))])
        else:
            self._runner.receive(self._connection, body, now)

    def _turn_away(self, refusal: Refused, code: int = WSCloseCode.POLICY_VIOLATION) -> None:
        self._wire.send([encode(refusal)])
        self._wire.close(code)

    def _note_cut_off(self, why: str) -> None:
        self._hub.metrics.cut_off.inc()
        logger.info("%s: a connection was cut off for %s", self._runner.room.code, why)
