"""The routes that preview a class list and add its pupils. Only the bundled pages use them."""

from aiohttp import web
from msgspec import Struct

from quickpaws.classroom.roster import class_list
from quickpaws.room.people import Name
from quickpaws.server.routes import replays
from quickpaws.server.routes.classes import as_teacher
from quickpaws.server.transport import http
from quickpaws.sheets import MAX_SHEET

routes = web.RouteTableDef()


class NewPupils(Struct, frozen=True):
    pupils: list[Name]


@routes.post("/api/classes/{code}/list")
async def read_class_list(request: web.Request) -> web.Response:
    """Return the names in an uploaded class list, for the teacher to check. Nothing is stored."""
    await as_teacher(request)
    sheet = await http.read_bytes(request, MAX_SHEET)
    names = await request.app[replays.READER].in_turn(lambda: class_list.names_in(sheet))
    return http.json_response({"names": names})


@routes.post("/api/classes/{code}/pupils")
async def add_pupils(request: web.Request) -> web.Response:
    runner = await as_teacher(request)
    names = (await http.read_json(request, NewPupils)).pupils
    added = await runner.ask(lambda room, now: room.add_names(names, now))
    return http.json_response({"added": added})
