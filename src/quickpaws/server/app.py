"""Put the routes together, and run them until told to stop."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import WSCloseCode, web
from aiohttp.http import HttpProcessingError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from quickpaws.room.messages import Refused, encode
from quickpaws.server.config import Config
from quickpaws.server.rooms.hub import Hub
from quickpaws.server.routes import check, classes, deck_shelf, deck_uploads, pages, replays, tables
from quickpaws.server.transport import http, sockets
from quickpaws.server.transport.listening import ConnectionLimiter, listening
from quickpaws.server.transport.sharing import Guard
from quickpaws.server.transport.throttle import Guesses
from quickpaws.server.transport.websocket import SendQueue
from quickpaws.storage import Store
from quickpaws.storage.opening import open_store

HEALTH_TIMEOUT = 2.0
CONNECTION_LIMITER = web.AppKey("connection_limiter", ConnectionLimiter)

logger = logging.getLogger("quickpaws")
routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    try:
        await asyncio.wait_for(request.app[http.HUB].store.ping(), HEALTH_TIMEOUT)
    except TimeoutError:
        raise http.HttpError(503, "the store is not answering") from None
    return http.json_response({"status": "ok"})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    body = generate_latest(request.app[http.HUB].metrics.registry)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})


@web.middleware
async def refuse_when_full(request: web.Request, handler: http.Handler) -> web.StreamResponse:
    if not request.app[CONNECTION_LIMITER].refuses(request):
        return await handler(request)
    reason = "the server has no room for another connection; try again"
    response: web.StreamResponse
    if request.headers.get("Upgrade", "").lower() == "websocket":
        # Say it over the socket, since a browser hides a refused upgrade's status.
        return await sockets.say_once(
            request, encode(Refused("busy", reason)), WSCloseCode.TRY_AGAIN_LATER
        )
    if request.match_info.handler in (health, metrics):
        response = await handler(request)  # Or a proxy would take a full node for a dead one.
    else:
        response = http.json_response({"error": reason}, 503)
        response.headers["Retry-After"] = "5"
    response.force_close()
    return response


def make_app(store: Store, config: Config) -> web.Application:
    middlewares = [http.errors_as_json, refuse_when_full, pages.mend_pasted_links]
    app = web.Application(middlewares=middlewares)
    if config.share:
        app.middlewares.append(Guard().check)
    app[CONNECTION_LIMITER] = ConnectionLimiter()
    hub = app[http.HUB] = Hub(store, config)
    app[http.GUESSES] = Guesses()
    app[sockets.SEND_QUEUE] = SendQueue()
    app[replays.READER] = replays.Reader()
    for table in (
        routes,
        tables.routes,
        classes.routes,
        check.routes,
        deck_shelf.routes,
        deck_uploads.routes,
        replays.routes,
        pages.routes,
    ):
        app.add_routes(table)
    app.on_response_prepare.append(pages.add_security_headers)
    app.on_startup.append(lambda _: hub.open())
    app.on_shutdown.append(lambda _: hub.close())
    return app


@asynccontextmanager
async def serving(config: Config) -> AsyncIterator[int]:
    """Run a server, and give the port that it listens on."""
    store = await open_store(config.data, config.database, config.class_extension)
    runner = web.AppRunner(
        make_app(store, config), access_log=None, auto_decompress=False, shutdown_timeout=2
    )
    try:
        await runner.setup()
        assert runner.server
        runner.server.request_handler = partial(_check_expect, runner.server.request_handler)
        runner.app[CONNECTION_LIMITER].watch(runner.server)
        async with listening(runner, config) as port:
            yield port
    finally:
        await runner.cleanup()
        await store.close()


async def serve(config: Config, on_ready: Callable[[int], None]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows.
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    # Its one warning quotes a client's header.
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
    async with serving(config) as port:
        where = "PostgreSQL" if config.database else config.data  # A URL may hold a password.
        logger.info("listening on %s port %d, with games in %s", config.host, port, where)
        on_ready(port)
        await stop.wait()
    logger.info("stopped")


def _check_expect(
    handler: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]], request: web.BaseRequest
) -> Awaitable[web.StreamResponse]:
    """aiohttp answers `Expect` before any middleware, and with a 500 if it is not UTF-8."""

    async def refuse() -> web.StreamResponse:
        return http.json_response({"error": "the only Expect header known is 100-continue"}, 417)

    known = request.headers.get("Expect", "").lower() in ("", "100-continue")
    return handler(request) if known else refuse()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Keep malformed requests out of the log: they get a 400, and may quote a token."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)
