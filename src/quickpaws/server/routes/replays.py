"""The route that replays an uploaded game record, and the queue for parsing uploads."""

import asyncio
import gzip
from collections.abc import Callable
from typing import Any, TypeVar

from aiohttp import web

from quickpaws.record import RecordError
from quickpaws.room.messages import encode
from quickpaws.server.config import MAX_UPLOAD, MAX_UPLOADS_WAITING
from quickpaws.server.transport import http
from quickpaws.table.replay import fault, frames

_Result = TypeVar("_Result")

routes = web.RouteTableDef()


class Reader:
    """Parses uploaded files in a background thread.

    Files are parsed one at a time, because each busy thread slows down every game in progress.
    """

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._waiting = 0

    async def in_turn(self, work: Callable[[], _Result]) -> _Result:
        """Run `work` in a thread after all earlier work. Raise 429 if the queue is full."""
        if self._waiting >= MAX_UPLOADS_WAITING:
            raise http.HttpError(429, f"{MAX_UPLOADS_WAITING} files are waiting; try again soon")
        self._waiting += 1
        try:
            async with self._lock:
                return await asyncio.to_thread(work)
        finally:
            self._waiting -= 1


READER = web.AppKey("reader", Reader)


async def respond(request: web.Request, make: Callable[[], dict[str, Any]]) -> web.Response:
    """Call `make` in a thread, and respond with its result as JSON, gzipped if accepted."""
    zipped = "gzip" in request.headers.get("Accept-Encoding", "")

    def work() -> bytes:
        body = encode(make())
        return gzip.compress(body, compresslevel=3) if zipped else body

    body = await request.app[READER].in_turn(work)
    headers = {"Content-Encoding": "gzip"} if zipped else {}
    return web.Response(body=body, content_type="application/json", headers=headers)


@routes.post("/api/replay")
async def replay(request: web.Request) -> web.Response:
    record = await http.read_bytes(request, MAX_UPLOAD)
    try:
        return await respond(request, lambda: frames(record))
    except RecordError as error:
        return http.json_response(fault(record, error), 400)
