"""The private routes that draw cards for Find the mouse, on screen and on paper."""

from typing import cast

from aiohttp import web

from quickpaws.galleries.hunt import hunt_cards, printed_cards
from quickpaws.games.appearance import Camouflage
from quickpaws.server.transport import http

routes = web.RouteTableDef()


@routes.get("/api/hunt/{number:[1-9][0-9]?|100}")
async def draw_card(request: web.Request) -> web.Response:
    return _compressed(hunt_cards(int(request.match_info["number"])))


@routes.get("/api/mice/{sheet:[1-9][0-9]{0,3}}/{camouflage:easy|medium|hard}")
async def draw_sheet(request: web.Request) -> web.Response:
    camouflage = cast(Camouflage, request.match_info["camouflage"])
    return _compressed(printed_cards(int(request.match_info["sheet"]), camouflage))


def _compressed(cards: object) -> web.Response:
    response = http.json_response(cards)
    response.enable_compression()
    return response
