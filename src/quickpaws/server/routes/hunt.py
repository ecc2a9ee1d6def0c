"""The private route that draws a card for Find the mouse."""

from aiohttp import web

from quickpaws.galleries.hunt import hunt_cards
from quickpaws.server.transport import http

routes = web.RouteTableDef()


@routes.get("/api/hunt/{number:[1-9][0-9]?|100}")
async def draw_card(request: web.Request) -> web.Response:
    response = http.json_response(hunt_cards(int(request.match_info["number"])))
    response.enable_compression()
    return response
