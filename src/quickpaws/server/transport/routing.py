"""Register routes so that a bad `Expect` header is refused with a JSON error.

aiohttp handles `Expect` before any middleware runs, and its default handler fails with a 500 if
the value is not UTF-8. That handler can be replaced only route by route, so it still applies to a
request that has no path, such as `OPTIONS *`.
"""

from collections.abc import Iterable

from aiohttp import HttpVersion11, web

from quickpaws.server.transport import http


def add_routes(app: web.Application, routes: Iterable[web.AbstractRouteDef]) -> None:
    """Add all of an app's routes, followed by a catch-all route for every other request."""
    for route in [*routes, web.route("*", "/{path:(?s:.*)}", _unmatched)]:
        assert isinstance(route, web.RouteDef)
        kwargs = {**route.kwargs, "expect_handler": _expect}
        app.add_routes([web.route(route.method, route.path, route.handler, **kwargs)])


async def _expect(request: web.Request) -> web.Response | None:
    if request.headers["Expect"].lower() != "100-continue":
        return http.json_response({"error": "the only Expect header known is 100-continue"}, 417)
    if request.version == HttpVersion11 and request.transport:
        request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
    return None


async def _unmatched(request: web.Request) -> web.Response:
    """Raise 405 if the path has a route for another method, and otherwise 404."""
    allowed: set[str] = set()
    for resource in request.app.router.resources():
        if resource is not request.match_info.route.resource:
            _, methods = await resource.resolve(request)
            allowed |= methods
    raise web.HTTPMethodNotAllowed(request.method, allowed) if allowed else web.HTTPNotFound
