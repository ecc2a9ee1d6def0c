"""The HTTP routes under /api/classes."""

import secrets
from typing import Any

from aiohttp import web
from msgspec import Struct

from quickpaws.classroom import keys
from quickpaws.classroom.classroom import Classroom
from quickpaws.classroom.register import new_register
from quickpaws.classroom.roster import roll_call
from quickpaws.games.appearance import USUAL_DECK
from quickpaws.room.messages import encode
from quickpaws.room.people import Name
from quickpaws.server import addresses
from quickpaws.server.rooms.runner import Runner
from quickpaws.server.routes import decks, teachers
from quickpaws.server.transport import http, sockets
from quickpaws.table.lobby.lobby import options_for_deck
from quickpaws.table.setup import Settings

routes = web.RouteTableDef()


class NewClass(Struct, frozen=True):
    game: str
    options: dict[str, Any] = {}
    deck: str = USUAL_DECK
    pupils: list[Name] = []
    # The teacher's secret key, which opens all of their classes. The new class's code and teacher
    # token are derived from the key. This field is not in the public API.
    key: str | None = None


async def as_teacher(request: web.Request) -> Runner[Classroom]:
    token = http.bearer_token(request, "the teacher's")
    runner = await http.find(request, Classroom, "class")
    if not runner.room.register.is_teacher(token):
        raise http.HttpError(403, "that is not the teacher's token for this class")
    return runner


@routes.post("/api/classes")
async def create_class(request: web.Request) -> web.Response:
    hub, body = request.app[http.HUB], await http.read_json(request, NewClass)
    wanted, token = None, secrets.token_urlsafe(24)
    if body.key is not None:
        key = keys.read_key(body.key)
        wanted = await teachers.unused_code(hub.store, key)
        token = keys.token_for(key, wanted)
    register = new_register(body.game, body.options, token)
    register.settings = Settings(deck=body.deck, outline=await decks.outline(hub, body.deck))
    register.options = options_for_deck(body.game, register.options, register.settings)
    roll_call.add_names(register, body.pupils)
    code = await hub.create("class", encode(register), wanted)
    await decks.keep(hub, code, body.deck)
    http.made_here(request, code)
    url = str(http.class_link_to(request, "c", code))
    return http.json_response({"code": code, "url": url, "teacher_token": token}, 201)


@routes.post("/api/classes/{code}/key")
async def accept_key(request: web.Request) -> web.Response:
    """Let a teacher's key (one secret for all of their classes) open this existing class.

    The response's `needs_code` is true if the class's code cannot be derived from the key. The
    teacher must then enter the class's code as well as the key to find the class.
    """
    runner = await as_teacher(request)
    body = await http.read_json(request, teachers.Key)
    key, code = keys.read_key(body.key), runner.room.code
    await runner.ask(lambda room, now: room.accept_key(keys.token_for(key, code)))
    return http.json_response({"needs_code": code not in keys.codes_of(key)})


@routes.get("/api/classes/{code}")
async def describe_class(request: web.Request) -> web.Response:
    code = (await http.find(request, Classroom, "class")).room.code
    url = http.class_link_to(request, "c", code)
    return http.json_response({"code": code, "url": str(url), "reach": addresses.reach(url)})


@routes.delete("/api/classes/{code}")
async def delete_class(request: web.Request) -> web.Response:
    await request.app[http.HUB].delete((await as_teacher(request)).room.code)
    return web.Response(status=204)


@routes.get("/api/classes/{code}/qr.svg")
async def draw_qr(request: web.Request) -> web.Response:
    runner = await http.find(request, Classroom, "class")
    return http.qr_response(http.class_link_to(request, "c", runner.room.code))


@routes.get("/api/classes/{code}/socket")
async def class_socket(request: web.Request) -> web.StreamResponse:
    return await sockets.serve_socket(request, Classroom)
