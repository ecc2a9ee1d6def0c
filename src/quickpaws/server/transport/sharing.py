"""What `--share` holds back, since it opens a family's computer to anyone with the link."""

import time
from typing import NamedTuple

from aiohttp import web

from quickpaws.server import addresses
from quickpaws.server.transport import http
from quickpaws.server.transport.throttle import BucketsByAddress


class Limit(NamedTuple):
    things: str
    at_once: int
    then_every: int  # Seconds.


# For each address. A whole class behind one address can each make a few tables.
LIMITS = {
    "/api/tables": Limit("tables", 100, 60),
    "/api/classes": Limit("classes", 10, 600),
    "/api/decks": Limit("decks", 20, 600),
}


class Guard:
    def __init__(self) -> None:
        self._buckets = {
            path: BucketsByAddress(1 / limit.then_every, limit.at_once)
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
        # Taken before the work, or requests sent together would all pass.
        if not bucket.take(time.monotonic()):
            return _refusal(LIMITS[path])
        made = False
        try:
            response = await handler(request)
            made = response.status < 400
            return response
        finally:
            if not made:
                bucket.give_back()


def _refusal(limit: Limit) -> web.Response:
    error = f"this address has made too many {limit.things}; try again in {limit.then_every} s"
    response = http.json_response({"error": error, "cause": "made-too-many"}, 429)
    response.headers["Retry-After"] = str(limit.then_every)
    return response
