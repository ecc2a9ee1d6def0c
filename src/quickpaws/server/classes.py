"""The routes of classes."""

import secrets
from random import SystemRandom
from typing import Any

from aiohttp import web
from msgspec import Struct

from quickpaws.classroom.classroom import Classroom
from quickpaws.classroom.register import new_register
from quickpaws.classroom.spreadsheet import to_csv
from quickpaws.room.messages import encode
from quickpaws.server import addresses, conductor, http, sockets
from quickpaws.server.hub import Hub
from quickpaws.server.runner import Runner, clock
from quickpaws.storage import Stored

routes = web.RouteTableDef()
_SEPARATORS = {"comma": ",", "semicolon": ";"}


class NewClass(Struct, frozen=True):
    game: str
    options: dict[str, Any] = {}


def build_class(hub: Hub, code: str, stored: Stored) -> Classroom:
    room = Classroom(code, stored, clock(), SystemRandom(), hub.config.speed)
    conductor.conduct(hub, room)
    return room


async def _as_teacher(request: web.Request) -> Runner[Classroom]:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        cause = 'send the teacher\'s token as "Authorization: Bearer TOKEN"'
        raise http.HttpError(401, cause, {"WWW-Authenticate": "Bearer"})
    runner = await http.find(request, Classroom, "class")
    if not runner.room.is_teacher(token.strip()):
        raise http.HttpError(403, "that is not the teacher's token for this class")
    return runner


@routes.post("/api/classes")
async def make_class(request: web.Request) -> web.Response:
    hub, wish = request.app[http.HUB], await http.read_json(request, NewClass)
    token = secrets.token_urlsafe(24)
    code = await hub.create("class", encode(new_register(wish.game, wish.options, token)))
    http.made_here(request, code)
    url = str(http.link_to(request, "c", code))
    return http.json_response({"code": code, "url": url, "teacher_token": token}, 201)


@routes.get("/api/classes/{code}")
async def describe_class(request: web.Request) -> web.Response:
    code = (await http.find(request, Classroom, "class")).room.code
    url = http.link_to(request, "c", code)
    return http.json_response({"code": code, "url": str(url), "reach": addresses.reach(url)})


@routes.delete("/api/classes/{code}")
async def delete_class(request: web.Request) -> web.Response:
    await request.app[http.HUB].delete((await _as_teacher(request)).room.code)
    return web.Response(status=204)


@routes.get("/api/classes/{code}/report")
async def give_report(request: web.Request) -> web.Response:
    runner = await _as_teacher(request)
    return http.json_response(await conductor.read_report(request.app[http.HUB], runner))


@routes.get("/api/classes/{code}/report.csv")
async def give_spreadsheet(request: web.Request) -> web.Response:
    runner = await _as_teacher(request)
    separator = _SEPARATORS.get(request.query.get("separator", "comma"))
    if separator is None:
        raise http.HttpError(400, 'the separator is "comma" or "semicolon"')
    report = await conductor.read_report(request.app[http.HUB], runner)
    return web.Response(
        body=to_csv(report, separator),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": f'attachment; filename="class-{runner.room.code}.csv"'},
    )


@routes.get("/api/classes/{code}/qr.svg")
async def draw_qr(request: web.Request) -> web.Response:
    runner = await http.find(request, Classroom, "class")
    return http.qr_response(http.link_to(request, "c", runner.room.code))


@routes.get("/api/classes/{code}/socket")
async def class_socket(request: web.Request) -> web.StreamResponse:
    return await sockets.serve_socket(request, Classroom)
