"""The routes for the /check page, which tests a pupil's device and network before a lesson."""

from aiohttp import web

from quickpaws.server import addresses
from quickpaws.server.transport import http, sockets

routes = web.RouteTableDef()


@routes.get("/api/check")
async def describe_check(request: web.Request) -> web.Response:
    url = http.class_link_to(request, "check")
    return http.json_response({"url": str(url), "reach": addresses.reach(url)})


@routes.get("/api/check/qr.svg")
async def draw_qr(request: web.Request) -> web.Response:
    return http.qr_response(http.class_link_to(request, "check"))


@routes.get("/api/check/socket")
async def check_socket(request: web.Request) -> web.StreamResponse:
    # Send a message, because a school's web filter may allow the handshake but block the data.
    return await sockets.say_once(request, b'{"type":"reached"}')
