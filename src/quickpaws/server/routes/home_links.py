"""The private route that makes the printed link to practice at home."""

from aiohttp import web

from quickpaws.links.home import LinkRequest, server_link
from quickpaws.server.transport import http

routes = web.RouteTableDef()


@routes.post("/api/home-link")
async def make_link(request: web.Request) -> web.Response:
    asked, config = await http.read_json(request, LinkRequest), request.app[http.HUB].config
    link = server_link(asked, config.public_url, shared=config.sharing)
    return http.json_response(link)
