"""The desktop app's private routes: its addresses, the faraway link's switch, and Quit."""

import asyncio
import hmac

from aiohttp import web
from msgspec import Struct
from yarl import URL

from quickpaws.links.qr import qr_svg
from quickpaws.server import addresses
from quickpaws.server.config import Desktop
from quickpaws.server.transport import http

routes = web.RouteTableDef()


class _Switch(Struct):
    on: bool


def _authorise(request: web.Request) -> Desktop:
    """Return the app's controls, or raise 401 or 403.

    The request's address is not enough, because a tunnel or a proxy also connects from loopback.
    """
    desktop = request.app[http.HUB].config.desktop
    assert desktop
    given = http.bearer_token(request, "the launch").encode(errors="replace")
    known = hmac.compare_digest(given, desktop.secret.encode())
    if not (known and addresses.at_this_computer(request)):
        raise http.HttpError(403, "only the browser that Quickpaws opened may do this")
    return desktop


def _link(url: URL) -> dict[str, str]:
    return {"url": str(url), "reach": addresses.reach(url), "qr": qr_svg(str(url)).decode()}


@routes.get("/api/desktop")
async def describe(request: web.Request) -> web.Response:
    return _status(request, _authorise(request))


def _status(request: web.Request, desktop: Desktop) -> web.Response:
    config = request.app[http.HUB].config
    assert config.share
    faraway = config.share.url
    return http.json_response(
        {
            "nearby": _link(addresses.direct_url(config, addresses.seen_as(request, config))),
            "faraway": faraway and _link(faraway),
            # A server with a public URL has an address for faraway players already.
            "sharing": None if config.public_url else config.share.state,
            "for_classes": config.share.for_classes,
            "error": config.share.error,
            "install": desktop.install,
        }
    )


@routes.post("/api/desktop/share")
async def switch_sharing(request: web.Request) -> web.Response:
    desktop, switch = _authorise(request), await http.read_json(request, _Switch)
    if request.app[http.HUB].config.public_url:
        raise http.HttpError(409, "--public-url sets the address in links already")
    await asyncio.to_thread(desktop.set_sharing, switch.on)
    return _status(request, desktop)


@routes.post("/api/desktop/quit")
async def quit_app(request: web.Request) -> web.Response:
    _authorise(request).quit.set()
    return http.json_response({})
