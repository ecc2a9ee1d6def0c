"""Extra limits for `--share`, which exposes a family's computer to anyone with the link."""

import time
from typing import NamedTuple

from aiohttp import web

from quickpaws.server import addresses
from quickpaws.server.transport import http
from quickpaws.server.transport.throttle import Bucket, BucketsByAddress


class Limit(NamedTuple):
    noun: str  # The plural name of what is created, for the error message.
    at_once: int
    # Seconds to wait for each further creation, once the burst of `at_once` is used up.
    interval: int


# These limits apply to each client IP address. A whole school class may share one address, so the
# limits are high enough for every pupil to create a few tables.
LIMITS = {
    "/api/tables": Limit("tables", 100, 60),
    "/api/classes": Limit("classes", 10, 600),
    "/api/decks": Limit("decks", 20, 600),
}
_COUNTED_AS = {"/api/copies": "/api/classes"}


class Guard:
    """Middleware that rate-limits the routes in `LIMITS`, and blocks remote use of `/metrics`."""

    def __init__(self) -> None:
        self._buckets = {
            path: BucketsByAddress(1 / limit.interval, limit.at_once)
            for path, limit in LIMITS.items()
        }

    def bucket(self, request: web.Request, path: str) -> Bucket:
        visitor = addresses.visitor(request, request.app[http.HUB].config)
        return self._buckets[path].of(visitor, time.monotonic())

    @web.middleware
    async def check(self, request: web.Request, handler: http.Handler) -> web.StreamResponse:
        if not request.app[http.HUB].config.sharing:
            return await handler(request)
        resource = request.match_info.route.resource
        path = _COUNTED_AS.get(resource.canonical, resource.canonical) if resource else None
        if path == "/metrics" and not addresses.at_this_computer(request):
            raise http.HttpError(403, "while shared, only the server's computer can read /metrics")
        if request.method != "POST" or path not in LIMITS:
            return await handler(request)

        bucket = self.bucket(request, path)
        # Take a rate-limit token before running the handler. Otherwise concurrent requests would
        # all pass the limit before any of them was counted.
        if not bucket.take(time.monotonic()):
            return _refusal(LIMITS[path])
        made = False
        try:
            response = await handler(request)
            made = response.status == 201
            return response
        finally:
            if not made:
                bucket.refund()


GUARD = web.AppKey("guard", Guard)


def count_decks(request: web.Request, count: int) -> web.Response | None:
    """Count the new decks in a copy of a class. Return a refusal if the visitor may add none.

    A copy may hold more decks than the visitor has left, or a large class could never be opened.
    """
    if not request.app[http.HUB].config.sharing or not count:
        return None
    bucket = request.app[GUARD].bucket(request, "/api/decks")
    taken = [bucket.take(time.monotonic()) for _ in range(count)]
    return None if any(taken) else _refusal(LIMITS["/api/decks"])


def _refusal(limit: Limit) -> web.Response:
    error = f"this address has made too many {limit.noun}; try again in {limit.interval} s"
    response = http.json_response({"error": error, "cause": "made-too-many"}, 429)
    response.headers["Retry-After"] = str(limit.interval)
    return response
