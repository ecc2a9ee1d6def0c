"""The routes that preview a class list and add its pupils. Only the bundled pages use them."""

import copy

import msgspec
from aiohttp import web
from msgspec import Struct

from quickpaws.classroom.class_list.preview import Choices, preview
from quickpaws.room.people import Name
from quickpaws.server.routes import replays
from quickpaws.server.routes.classes import as_teacher
from quickpaws.server.transport import http
from quickpaws.sheets import MAX_SHEET
from quickpaws.sheets.reading import too_large

routes = web.RouteTableDef()


class NewPupils(Struct, frozen=True):
    pupils: list[Name]
    since: int = 0  # The preview's `next_id`.


@routes.post("/api/classes/{code}/list")
async def preview_class_list(request: web.Request) -> web.Response:
    """Return the preview of the class list in the body. The query may have `choices`, as JSON."""
    runner = await as_teacher(request)
    try:
        choices = msgspec.json.decode(request.query.get("choices", "{}"), type=Choices)
    except (ValueError, RecursionError) as error:
        raise http.HttpError(400, f"the choices cannot be read: {error}") from None
    try:
        data = await http.read_bytes(request, MAX_SHEET)
    except http.HttpError as error:
        raise too_large() if error.status == 413 else error from None
    # The pupils are copied, because the class can change while another thread reads the list.
    pupils = [copy.copy(pupil) for pupil in runner.room.register.pupils]
    reader = request.app[replays.READER]
    return http.json_response(await reader.in_turn(lambda: preview(data, choices, pupils)))


@routes.post("/api/classes/{code}/pupils")
async def add_pupils(request: web.Request) -> web.Response:
    runner = await as_teacher(request)
    body = await http.read_json(request, NewPupils)
    added = await runner.ask(lambda room, now: room.add_names(body.pupils, now, body.since))
    return http.json_response({"added": added})
