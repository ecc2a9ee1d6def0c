"""Extra limits for `--share`, which exposes a family's computer to anyone with the link."""

import time
from typing import NamedTuple

from aiohttp import web

from quickpaws.server import addresses
from quickpaws.server.transport import http
from quickpaws.server.transport.throttle import BucketsByAddress


class Limit(NamedTuple):
    noun: str  # The plural name of what is created, for the error message.
    at_once: int
    interval: int  # Seconds between creations after the first `at_once`.


# These limits apply to each client address. They let every pupil of a class that shares one
# address create a few tables.
LIMITS = {
    "/api/tables": Limit("tables", 100, 60),
    "/api/classes": Limit("classes", 10, 600),
    "/api/decks": Limit("decks", 20, 600),
}


class Guard:
    """Middleware that rate-limits the routes in `LIMITS`, and keeps `/metrics` local."""

    def __init__(self) -> None:
        self._buckets = {
            path: BucketsByAddress(1 / limit.interval, limit.at_once)
            for path, limit in LIMITS.items()
        }

    @web.middleware
    async def check(self, request: web.Request, handler: http.Handler) -> web.StreamResponse:
        resource = request.match_info.route.resource
        path = resource.canonical if resource else None
        if path == "/metrics" and not addresses.at_this_computer(request):
            raise http.HttpError(403, "while shared, only the server's computer can read /metrics")
        if request.method != "POST" or path not in LIMITS:
            return await handler(request)

        visitor = addresses.visitor(request, request.app[http.HUB].config)
        bucket = self._buckets[path].of(visitor, time.monotonic())
        # Take the token before running the handler, or concurrent requests would all pass.
        if not bucket.take(time.monotonic()):
            return _refusal(LIMITS[path])
        made = False
        try:
            response = await handler(request)
            made = response.status < 400
            return response
        finally:
            if not made:
                bucket.refund()


def _refusal(limit: Limit) -> web.Response:
    error = f"this address has made too many {limit.noun}; try again in {limit.interval} s"
    response = http.json_response({"error": error, "cause": "made-too-many"}, 429)
    response.headers["Retry-After"] = str(limit.interval)
    return response
