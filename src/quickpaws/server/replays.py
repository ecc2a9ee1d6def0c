"""Turn a record into frames that the browser can step through, since it holds no rules."""

import asyncio
from typing import Any

from aiohttp import web

from quickpaws.games.game import Showing
from quickpaws.record import RecordError, steps
from quickpaws.server import http
from quickpaws.server.config import MAX_UPLOAD
from quickpaws.table.setup import Sitting
from quickpaws.table.showing import pictures

MAX_FRAMES = 10_000

routes = web.RouteTableDef()


def frames(record: bytes) -> dict[str, Any]:
    shown: dict[int, Showing] = {}
    played: list[dict[str, Any]] = []
    for step in steps(record):
        if len(played) > MAX_FRAMES:
            raise RecordError(step.line, f"the browser shows at most {MAX_FRAMES} actions")
        view, ms = step.game.view(step.state), getattr(step.action, "ms", None)
        played.append({"view": view, "events": step.events, "ms": ms})
        shown.update((card.card, card) for card in step.game.showing(step.state))
    # A record does not say how its mice were drawn.
    drawn = pictures(0, Sitting((), "medium", salt=0), shown.values()).pictures
    return {"header": step.header, "frames": played[1:], "pictures": drawn}


@routes.post("/api/replay")
async def replay(request: web.Request) -> web.Response:
    record = await http.read_bytes(request, MAX_UPLOAD)
    try:
        response = http.json_response(await asyncio.to_thread(frames, record))
    except RecordError as error:
        return http.json_response({"error": error.cause, "line": error.line}, 400)
    response.enable_compression()
    return response
