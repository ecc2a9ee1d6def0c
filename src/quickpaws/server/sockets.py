"""Join a WebSocket to a room's runner."""

from aiohttp import WSCloseCode, WSMsgType, web

from quickpaws.server import http
from quickpaws.server.config import (
    MAX_MESSAGE,
    MAX_NESTING,
    MAX_SOCKETS_A_ROOM,
    MESSAGE_BURST,
    MESSAGES_A_SECOND,
)
from quickpaws.server.hub import GONE, AnyRunner
from quickpaws.server.runner import clock
from quickpaws.server.throttle import Bucket
from quickpaws.server.wire import Wire
from quickpaws.table.messages import Cause, Refused
from quickpaws.table.room import Room, encode


async def accept(request: web.Request) -> tuple[web.WebSocketResponse, Wire]:
    http.check_origin(request)
    # Compression would cost more memory for each socket than a whole table does.
    socket = web.WebSocketResponse(max_msg_size=MAX_MESSAGE, compress=False, timeout=1)
    transport = request.transport
    if transport is None or not socket.can_prepare(request):
        raise http.HttpError(400, "this is a WebSocket; a proxy or filter may be blocking those")
    try:
        await socket.prepare(request)
    except ConnectionError:
        raise http.HttpError(400, "the connection closed") from None
    return socket, Wire(socket, transport)


async def serve_socket(request: web.Request, kind: type[Room]) -> web.StreamResponse:
    http.check_origin(request)
    runner = await http.find_any(request)
    socket, wire = await accept(request)
    # A browser hides a refused upgrade's status, so these refusals come over the socket.
    if runner is None or not isinstance(runner.room, kind):
        _turn_away(wire, "no-such-table", "there is nothing with that code", GONE)
    elif len(runner.wires) >= MAX_SOCKETS_A_ROOM:
        _turn_away(wire, "crowded", f"there is room for {MAX_SOCKETS_A_ROOM} connections")
    else:
        await _listen(request, runner, socket, wire)
    if wire.closing:
        await wire.closing
    return socket


async def _listen(
    request: web.Request, runner: AnyRunner, socket: web.WebSocketResponse, wire: Wire
) -> None:
    rate = MESSAGES_A_SECOND * max(request.app[http.HUB].config.speed, 1)
    bucket = Bucket(rate / 1000, MESSAGE_BURST, clock())
    link = runner.connect(wire)
    try:
        while (message := await socket.receive()).type in (WSMsgType.TEXT, WSMsgType.BINARY):
            now, data = clock(), message.data
            if not bucket.take(now):
                request.app[http.HUB].metrics.cut_off.inc()
                _turn_away(wire, "too-fast", f"the limit is {rate:g} messages a second")
                return
            if _too_deep(data):
                reason = f"a message may be nested {MAX_NESTING} deep"
                wire.send([encode(Refused("bad-message", reason))])
            else:
                runner.receive(link, data, now)
    finally:
        runner.disconnect(link)


def _too_deep(data: str | bytes) -> bool:
    raw = data.encode() if isinstance(data, str) else data
    return raw.count(b"[") + raw.count(b"{") > MAX_NESTING and http.nesting(raw) > MAX_NESTING


def _turn_away(
    wire: Wire, cause: Cause, reason: str, code: int = WSCloseCode.POLICY_VIOLATION
) -> None:
    wire.send([encode(Refused(cause, reason))])
    wire.close(code)
