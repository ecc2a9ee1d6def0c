"""Keep a port open, and turn visitors away before the process runs out of files."""

import asyncio
import errno
import logging
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import inf

from aiohttp import web

from quickpaws.server.config import Config

WATCH_EVERY = 0.5
# Of the files that the process may open, the last are left for the store and the pages. Those
# before them serve only to tell visitors that the server is full.
FILES_LEFT_FREE, FILES_FOR_REFUSALS = 16, 48
REFUSE_WITHIN = 2.0
WARN_EVERY = 60.0

logger = logging.getLogger("quickpaws")


class CannotListenError(Exception):
    """The address or port cannot be used. The message says why, and what to do."""


class ConnectionLimiter:
    """Refuses new connections when the process is nearly out of files.

    A new socket gets the lowest free descriptor, so its number tells how many are open.
    """

    def __init__(self) -> None:
        self._refused: set[asyncio.BaseTransport] = set()
        self._warned_at = -inf

    def watch(self, server: web.Server) -> None:
        register = server.connection_made

        def connection_made(handler: web.RequestHandler, transport: asyncio.Transport) -> None:
            register(handler, transport)
            self._admit(transport)

        server.connection_made = connection_made  # type: ignore[method-assign]

    def refuses(self, request: web.BaseRequest) -> bool:
        return request.transport in self._refused

    def _admit(self, transport: asyncio.Transport) -> None:
        limit = _file_limit()
        left = limit - transport.get_extra_info("socket").fileno()
        if left > min(FILES_LEFT_FREE + FILES_FOR_REFUSALS, limit / 2):
            return
        if time.monotonic() > self._warned_at + WARN_EVERY:
            self._warned_at = time.monotonic()
            logger.warning(
                "refusing new connections: nearly all of the %d open files allowed are in use; "
                "raise the limit with ulimit -n, or LimitNOFILE in systemd",
                limit,
            )
        self._refused.add(transport)
        wait = REFUSE_WITHIN if left > FILES_LEFT_FREE else 0
        asyncio.get_running_loop().call_later(wait, self._drop, transport)

    def _drop(self, transport: asyncio.Transport) -> None:
        self._refused.remove(transport)
        transport.abort()


@asynccontextmanager
async def listening(runner: web.AppRunner, config: Config) -> AsyncIterator[int]:
    """Listen until the block ends, and give the port."""
    await _listen(runner, config, config.port)
    port: int = min(runner.addresses, key=len)[1]
    watcher = asyncio.create_task(_keep_listening(runner, config, port))
    try:
        yield port
    finally:
        watcher.cancel()


async def _listen(runner: web.AppRunner, config: Config, port: int) -> None:
    # asyncio takes "::" for IPv6 alone, but the link that we give out is IPv4.
    host = "" if config.host == "::" else config.host
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
    except (OSError, UnicodeError) as error:
        raise CannotListenError(_explain(error, config.host, port)) from None


async def _keep_listening(runner: web.AppRunner, config: Config, port: int) -> None:
    """On Windows, asyncio closes the socket for good after one failed accept (cpython 93821)."""
    failing = False
    while True:
        await asyncio.sleep(WATCH_EVERY)
        if _is_listening(runner):
            continue
        for site in runner.sites:
            await site.stop()
        try:
            await _listen(runner, config, port)
            logger.warning("the system closed port %d, and it is open again", port)
            failing = False
        except CannotListenError as error:
            if not failing:
                logger.error("the system closed port %d. %s", port, error)
            failing = True


def _is_listening(runner: web.AppRunner) -> bool:
    try:
        return bool(runner.addresses)
    except OSError:
        return False


def _file_limit() -> float:
    if sys.platform == "win32":
        return inf
    import resource

    limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return inf if limit == resource.RLIM_INFINITY else limit


def _explain(error: OSError | UnicodeError, host: str, port: int) -> str:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        other = port + 1 if port < 65535 else port - 1
        return (
            f"Port {port} is already in use. Stop the program that has it, or add --port {other}."
        )
    if number == errno.EACCES:
        return f"This user may not listen on port {port}. Choose one above 1023 with --port."
    return f"Cannot listen on {host}, which may not be this machine's address: {error}"
