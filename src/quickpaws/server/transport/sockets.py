"""Accept a WebSocket and pass its messages to a room, enforcing the size and rate limits."""

import logging
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from quickpaws.room.connection import Connection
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
from quickpaws.server.transport import http
from quickpaws.server.transport.throttle import Bucket
from quickpaws.server.transport.websocket import SendQueue, Socket, new_response
from quickpaws.storage import StoreError

SEND_QUEUE = web.AppKey("send_queue", SendQueue)

_DATA, _PING_PONG = (WSMsgType.TEXT, WSMsgType.BINARY), (WSMsgType.PING, WSMsgType.PONG)

logger = logging.getLogger("quickpaws")


class _RefusedError(Exception):
    """Ends a connection with a `refused` message and a close code."""

    def __init__(self, refusal: Refused, code: int = WSCloseCode.POLICY_VIOLATION) -> None:
        self.refusal, self.code = refusal, code


async def serve_socket(request: web.Request, kind: type[Room]) -> web.StreamResponse:
    """Connect a WebSocket to the room that the URL names, until either side closes it."""
    socket = await _accept(request)
    try:
        await _serve(request.app[http.HUB], await _find(request, kind), socket)
    except _RefusedError as error:
        socket.send([encode(error.refusal)])
        socket.close(error.code)
    finally:
        await socket.close()
    return socket.response


async def say_once(
    request: web.Request, body: bytes, code: int = WSCloseCode.OK
) -> web.StreamResponse:
    """Accept a WebSocket, send one message, and close it."""
    socket = await _accept(request)
    socket.send([body])
    await socket.close(code)
    return socket.response


async def _accept(request: web.Request) -> Socket:
    http.check_origin(request)
    response, transport = new_response(), request.transport
    # aiohttp raises ValueError for a handshake header that is not ASCII.
    with suppress(ValueError, ConnectionError):
        if transport and request.method == "GET" and response.can_prepare(request):
            await response.prepare(request)
            return Socket(response, transport, request.app[SEND_QUEUE])
    raise http.HttpError(400, "this is a WebSocket; a proxy or filter may be blocking those")


async def _find(request: web.Request, kind: type[Room]) -> AnyRunner:
    """Return the runner of the room that the URL names, if it can take another connection.

    Failures are reported over the socket, because browsers hide the status of a failed upgrade.
    """
    try:
        runner = await http.find_any(request)
    except http.HttpError as error:
        raise _RefusedError(Refused("too-fast", str(error))) from None
    except UnreadableError as error:
        raise _RefusedError(Refused("no-such-table", str(error)), GONE) from None
    except StoreError:
        raise _RefusedError(NOT_STORED, WSCloseCode.SERVICE_RESTART) from None
    if runner is None or not isinstance(runner.room, kind):
        raise _RefusedError(Refused("no-such-table", "there is nothing with that code"), GONE)
    if len(runner.sockets) >= MAX_SOCKETS_A_ROOM + runner.room.host_connections:
        reason = f"there is room for {MAX_SOCKETS_A_ROOM} connections"
        raise _RefusedError(Refused("crowded", reason))
    return runner


async def _serve(hub: Hub, runner: AnyRunner, socket: Socket) -> None:
    connection = runner.connect(socket)
    connection.over_limit = len(runner.sockets) > MAX_SOCKETS_A_ROOM
    try:
        await _read(hub, runner, socket, connection)
    finally:
        runner.disconnect(connection)
        if socket.stalled:
            _log_cut_off(hub, runner, "not reading")


async def _read(hub: Hub, runner: AnyRunner, socket: Socket, connection: Connection) -> None:
    """Pass each message to the runner with its time of arrival, until the socket closes."""
    rate = MESSAGES_A_SECOND * max(hub.config.speed, 1)
    bucket = Bucket(rate / 1000, MESSAGE_BURST, clock())
    while not socket.closing:
        kind, data, _ = await socket.response.receive()
        now = clock()
        if socket.closing or (kind not in _DATA and kind not in _PING_PONG):
            return
        if not bucket.take(now):
            _log_cut_off(hub, runner, "sending too fast")
            raise _RefusedError(Refused("too-fast", f"the limit is {rate:g} messages a second"))
        if kind not in _DATA:
            if kind is WSMsgType.PING:
                await socket.write([data], WSMsgType.PONG)
            continue
        body = data.encode() if isinstance(data, str) else data
        if len(body) > MAX_MESSAGE:
            reason = f"the message is larger than the limit of {MAX_MESSAGE // 1024} KiB"
            raise _RefusedError(Refused("bad-message", reason), WSCloseCode.MESSAGE_TOO_BIG)
        if body.count(b"[") + body.count(b"{") > MAX_NESTING and http.nesting(body) > MAX_NESTING:
            reason = f"the message is nested deeper than the limit of {MAX_NESTING}"
            socket.send([encode(Refused("bad-message", reason))])
        else:
            runner.receive(connection, body, now)


def _log_cut_off(hub: Hub, runner: AnyRunner, why: str) -> None:
    hub.metrics.cut_off.inc()
    logger.info("%s: a connection was cut off for %s", runner.room.code, why)
