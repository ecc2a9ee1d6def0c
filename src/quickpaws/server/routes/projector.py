"""The private route of the projector game. It stores nothing."""

from aiohttp import web

from quickpaws.games.game import RuleError
from quickpaws.projector.model import Progress
from quickpaws.projector.play import scene_after
from quickpaws.server.transport import http

routes = web.RouteTableDef()


@routes.post("/api/projector")
async def draw_scene(request: web.Request) -> web.Response:
    progress = await http.read_json(request, Progress)
    try:
        response = http.json_response(scene_after(progress))
    except RuleError as error:
        raise http.HttpError(400, str(error)) from None
    response.enable_compression()
    return response
