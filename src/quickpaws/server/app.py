"""Put the routes together, and run them until told to stop."""

import asyncio
import errno
import logging
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from quickpaws.server import check, classes, http, pages, replays, tables
from quickpaws.server.config import Config
from quickpaws.server.hub import Hub
from quickpaws.server.throttle import Guesses
from quickpaws.storage import Store
from quickpaws.storage.opening import open_store

HEALTH_TIMEOUT = 2.0

logger = logging.getLogger("quickpaws")
routes = web.RouteTableDef()


class CannotListenError(Exception):
    """The address or port cannot be used. The message says why, and what to do."""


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


def make_app(store: Store, config: Config) -> web.Application:
    app = web.Application(middlewares=[http.errors_as_json, pages.mend_pasted_links])
    hub = app[http.HUB] = Hub(
        store, config, {"table": tables.build_table, "class": classes.build_class}
    )
    app[http.GUESSES] = Guesses()
    app[replays.READER] = replays.Reader()
    for table in (
        routes,
        tables.routes,
        classes.routes,
        check.routes,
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
    # asyncio takes "::" for IPv6 alone, but the link that we give out is IPv4.
    host = "" if config.host == "::" else config.host
    try:
        await runner.setup()
        assert runner.server
        runner.server.request_handler = partial(_check_expect, runner.server.request_handler)
        try:
            await web.TCPSite(runner, host, config.port, backlog=1024).start()
        except (OSError, UnicodeError) as error:
            raise CannotListenError(_explain(error, config)) from None
        yield min(runner.addresses, key=len)[1]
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


def _explain(error: OSError | UnicodeError, config: Config) -> str:
    number, port = getattr(error, "errno", None), config.port
    if number == errno.EADDRINUSE:
        other = port + 1 if port < 65535 else port - 1
        return (
            f"Port {port} is already in use. Stop the program that has it, or add --port {other}."
        )
    if number == errno.EACCES:
        return f"This user may not listen on port {port}. Choose one above 1023 with --port."
    return f"Cannot listen on {config.host}, which may not be this machine's address: {error}"
