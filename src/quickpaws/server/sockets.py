"""Join a WebSocket to a room's runner."""

import asyncio
import logging
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from quickpaws.room.messages import Refused, encode
from quickpaws.room.room import Room
from quickpaws.server import deck_shelf, http
from quickpaws.server.config import (
    MAX_MESSAGE,
    MAX_NESTING,
    MAX_SOCKETS_A_ROOM,
    MESSAGE_BURST,
    MESSAGES_A_SECOND,
)
from quickpaws.server.hub import GONE, AnyRunner, Hub, UnreadableError
from quickpaws.server.runner import NOT_STORED, clock
from quickpaws.server.throttle import Bucket
from quickpaws.server.wire import Wire
from quickpaws.storage import StoreError

# Past this, aiohttp closes with 1009 unread. Short of it, we can say what the limit is.
_LARGEST_READ = 16 * MAX_MESSAGE
_MESSAGES = (WSMsgType.TEXT, WSMsgType.BINARY)
_FRAMES = (*_MESSAGES, WSMsgType.PING, WSMsgType.PONG)

logger = logging.getLogger("quickpaws")


class _TurnAwayError(Exception):
    def __init__(self, refusal: Refused, code: int = WSCloseCode.POLICY_VIOLATION) -> None:
        self.refusal, self.code = refusal, code


async def serve_socket(request: web.Request, kind: type[Room]) -> web.StreamResponse:
    socket, wire = await _accept(request)
    try:
        runner = await _find(request, kind)
        # In a task of its own, or each message would resume every middleware on its way in.
        await asyncio.create_task(_listen(request.app[http.HUB], runner, socket, wire))
    except _TurnAwayError as error:
        await _last_word(socket, wire, encode(error.refusal), error.code)
    finally:
        wire.hang_up()
    return socket


async def say_once(
    request: web.Request, body: bytes, code: int = WSCloseCode.OK
) -> web.StreamResponse:
    """Open a socket, send one message and close."""
    socket, wire = await _accept(request)
    try:
        await _last_word(socket, wire, body, code)
    finally:
        wire.hang_up()
    return socket


async def _last_word(socket: web.WebSocketResponse, wire: Wire, body: bytes, code: int) -> None:
    wire.send([body])
    wire.close(code)
    while (await socket.receive()).type in _FRAMES:
        pass


async def _accept(request: web.Request) -> tuple[web.WebSocketResponse, Wire]:
    http.check_origin(request)
    # Compression would cost more memory for each socket than a whole table does.
    socket = web.WebSocketResponse(
        max_msg_size=_LARGEST_READ, compress=False, autoping=False, autoclose=False, timeout=1
    )
    transport = request.transport
    with suppress(ValueError, ConnectionError):  # The first is a handshake that is not ASCII.
        if transport and request.method == "GET" and socket.can_prepare(request):
            await socket.prepare(request)
            return socket, Wire(transport)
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
    if len(runner.wires) >= MAX_SOCKETS_A_ROOM:
        reason = f"there is room for {MAX_SOCKETS_A_ROOM} connections"
        raise _TurnAwayError(Refused("crowded", reason))
    return runner


async def _listen(hub: Hub, runner: AnyRunner, socket: web.WebSocketResponse, wire: Wire) -> None:
    rate = MESSAGES_A_SECOND * max(hub.config.speed, 1)
    bucket = Bucket(rate / 1000, MESSAGE_BURST, clock())
    connection = runner.connect(wire)
    try:
        while (message := await socket.receive()).type in _FRAMES:
            now = clock()
            if not bucket.take(now):
                _note_cut_off(hub, runner, "sending too fast")
                raise _TurnAwayError(
                    Refused("too-fast", f"the limit is {rate:g} messages a second")
                )
            if message.type is WSMsgType.PING:
                wire.pong(bytes(message.data))
            elif message.type in _MESSAGES and not wire.closing:
                data = message.data.encode() if message.type is WSMsgType.TEXT else message.data
                if _within_limits(data, wire):
                    if b'"deck"' in data:
                        await _lend_deck(hub, runner, data)
                    runner.receive(connection, data, now)
    finally:
        runner.disconnect(connection)
        if wire.stalled:
            _note_cut_off(hub, runner, "not reading")


async def _lend_deck(hub: Hub, runner: AnyRunner, data: bytes) -> None:
    try:
        await deck_shelf.lend(hub, runner.room, data)
    except StoreError:
        raise _TurnAwayError(NOT_STORED, WSCloseCode.SERVICE_RESTART) from None


def _within_limits(data: bytes, wire: Wire) -> bool:
    if len(data) > MAX_MESSAGE:
        reason = f"the message is larger than the limit of {MAX_MESSAGE // 1024} KiB"
        raise _TurnAwayError(Refused("bad-message", reason), WSCloseCode.MESSAGE_TOO_BIG)
    if data.count(b"[") + data.count(b"{") > MAX_NESTING and http.nesting(data) > MAX_NESTING:
        reason = f"the message is nested deeper than the limit of {MAX_NESTING}"
        wire.send([encode(Refused("bad-message", reason))])
        return False
    return True


def _note_cut_off(hub: Hub, runner: AnyRunner, why: str) -> None:
    hub.metrics.cut_off.inc()
    logger.info("%s: a connection was cut off for %s", runner.room.code, why)
