"""Build the aiohttp application, and serve it until SIGINT, SIGTERM or the desktop app's Quit."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import chain

from aiohttp import WSCloseCode, web
from aiohttp.http import HttpProcessingError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from quickpaws.room.messages import Refused, encode
from quickpaws.server.config import Config
from quickpaws.server.rooms.hub import Hub
from quickpaws.server.routes import (
    check,
    class_lists,
    classes,
    copies,
    deck_uploads,
    decks,
    desktop,
    home_links,
    hunt,
    pages,
    projector,
    replays,
    reports,
    tables,
    teachers,
)
from quickpaws.server.transport import http, routing, sockets
from quickpaws.server.transport.listening import ConnectionLimiter, listening
from quickpaws.server.transport.sharing import GUARD, Guard
from quickpaws.server.transport.throttle import Guesses
from quickpaws.server.transport.websocket import SendQueue
from quickpaws.storage.opening import open_store
from quickpaws.storage.store import Store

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
        # Refuse over the socket, because browsers hide the status of a failed upgrade.
        return await sockets.say_once(
            request, encode(Refused("busy", reason)), WSCloseCode.TRY_AGAIN_LATER
        )
    if request.match_info.handler in (health, metrics):
        # Serve /healthz and /metrics as usual, or a load balancer would mark a full node as down.
        response = await handler(request)
    else:
        response = http.json_response({"error": reason}, 503)
        response.headers["Retry-After"] = "5"
    response.force_close()
    return response


def make_app(store: Store, config: Config) -> web.Application:
    pages.load_client()
    middlewares = [http.errors_as_json, refuse_when_full, pages.trim_pasted_links]
    app = web.Application(middlewares=middlewares)
    if config.share:
        guard = app[GUARD] = Guard()
        app.middlewares.append(guard.check)
    app[CONNECTION_LIMITER] = ConnectionLimiter()
    hub = app[http.HUB] = Hub(store, config)
    app[http.GUESSES] = Guesses()
    app[sockets.SEND_QUEUE] = SendQueue()
    app[replays.READER] = replays.Reader()
    app[copies.QUEUE] = copies.Queue()
    route_tables = (
        routes,
        tables.routes,
        classes.routes,
        reports.routes,
        class_lists.routes,
        teachers.routes,
        copies.routes,
        check.routes,
        decks.routes,
        deck_uploads.routes,
        desktop.routes if config.desktop else (),
        home_links.routes,
        hunt.routes,
        projector.routes,
        replays.routes,
        pages.routes,
    )
    routing.add_routes(app, chain(*route_tables))
    app.on_response_prepare.append(pages.add_security_headers)
    app.on_startup.append(lambda _: hub.open())
    app.on_shutdown.append(lambda _: hub.close())
    return app


@asynccontextmanager
async def serving(config: Config) -> AsyncIterator[int]:
    """Run a server for the duration of the `with` block, and yield its port number."""
    store = await open_store(config.data, config.database, config.upgrade())
    runner = web.AppRunner(
        make_app(store, config), access_log=None, auto_decompress=False, shutdown_timeout=2
    )
    try:
        await runner.setup()
        async with listening(runner, config) as port:
            yield port
    finally:
        await runner.cleanup()
        await store.close()


async def serve(config: Config, on_ready: Callable[[int], None]) -> None:
    loop = asyncio.get_running_loop()
    stop = config.desktop.quit if config.desktop else asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows' event loop has no signal handlers.
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    logging.getLogger("aiohttp.server").addFilter(_is_server_error)
    # This logger's only warning quotes a client's header, which could contain a token.
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
    async with serving(config) as port:
        # Do not log the database URL, which may contain a password.
        where = "PostgreSQL" if config.database else config.data
        logger.info("listening on %s port %d, with games in %s", config.host, port, where)
        on_ready(port)
        await stop.wait()
    logger.info("stopped")


def _is_server_error(record: logging.LogRecord) -> bool:
    """Return False for a log record about a malformed request, so that it is not logged.

    Such a request already gets a 400 response, and its log record could quote a secret token.
    """
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)
