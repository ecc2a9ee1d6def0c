"""Turn a record into frames that the browser can step through, since it holds no rules."""

import asyncio
import gzip
from collections.abc import Callable
from typing import Any, Literal, TypeVar

from aiohttp import web

from quickpaws.galleries import open_gallery
from quickpaws.games.scenery import USUAL_SCENERY, Scenery
from quickpaws.record import FORMAT, RecordError, known_scenery, steps
from quickpaws.room.messages import encode
from quickpaws.server import http
from quickpaws.server.config import MAX_UPLOAD, MAX_UPLOADS_WAITING
from quickpaws.table.log import Ending

MAX_FRAMES = 10_000

_Result = TypeVar("_Result")

routes = web.RouteTableDef()


def frames(record: bytes, scenery: Scenery = USUAL_SCENERY, salt: int = 0) -> dict[str, Any]:
    """A record does not say how its pictures were drawn, but the table that played it knows."""
    gallery = None
    played: list[dict[str, Any]] = []
    for step in steps(record):
        if len(played) > MAX_FRAMES:
            raise RecordError(step.line, f"the browser shows at most {MAX_FRAMES} actions")
        view, ms = step.game.view(step.state), getattr(step.action, "ms", None)
        played.append({"view": view, "events": step.events, "ms": ms})
        gallery = gallery or open_gallery(step.game, scenery, salt)
        gallery.observe(step.state, step.events)
    assert gallery, "a record without a header is refused"
    return {
        "header": known_scenery(step.header),
        "frames": played[1:],
        "pictures": gallery.draw_for_replay(),
    }


def as_played(record: bytes, ending: Ending) -> dict[str, Any]:
    """A table's own game, with the pictures and the players that its screens showed."""
    sitting = ending.sitting
    try:
        shown = frames(record, sitting, sitting.salt) if sitting else frames(record)
    except RecordError as error:
        raise http.HttpError(422, error.cause) from None
    return {**shown, "players": ending.players, "record": record.decode()}


def _kind_of_fault(record: bytes, error: RecordError) -> Literal["foreign", "cut", "unplayable"]:
    """Sort a refusal into one of the few kinds that the page has words for in every language."""
    first_line = record.lstrip().partition(b"\n")[0].replace(b"\0", b"")  # UTF-16 has NULs.
    if f'"{FORMAT}"'.encode() not in first_line:
        return "foreign"
    on_last_line = error.line == len(record.rstrip().splitlines())
    return "cut" if on_last_line and "cut short" in error.cause else "unplayable"


class Reader:
    """Reads one file at a time, since each thread takes time from every live table."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def read(self, make: Callable[[], dict[str, Any]], *, zipped: bool) -> bytes:
        def work() -> bytes:
            body = encode(make())
            return gzip.compress(body, compresslevel=3) if zipped else body

        return await self.in_turn(work)

    async def in_turn(self, work: Callable[[], _Result]) -> _Result:
        if self._waiting >= MAX_UPLOADS_WAITING:
            raise http.HttpError(429, f"{MAX_UPLOADS_WAITING} files are waiting; try again soon")
        self._waiting += 1
        try:
            async with self._turn:
                return await asyncio.to_thread(work)
        finally:
            self._waiting -= 1


READER = web.AppKey("reader", Reader)


async def respond(request: web.Request, make: Callable[[], dict[str, Any]]) -> web.Response:
    zipped = "gzip" in request.headers.get("Accept-Encoding", "")
    body = await request.app[READER].read(make, zipped=zipped)
    headers = {"Content-Encoding": "gzip"} if zipped else {}
    return web.Response(body=body, content_type="application/json", headers=headers)


@routes.post("/api/replay")
async def replay(request: web.Request) -> web.Response:
    record = await http.read_bytes(request, MAX_UPLOAD)
    try:
        return await respond(request, lambda: frames(record))
    except RecordError as error:
        kind = _kind_of_fault(record, error)
        return http.json_response({"error": error.cause, "line": error.line, "kind": kind}, 400)
