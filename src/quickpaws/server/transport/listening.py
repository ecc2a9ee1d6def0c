"""Listen on a port, and refuse connections before the process runs out of file descriptors."""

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

WATCH_EVERY = 0.5  # Seconds between checks that the port is still open.
# How many file descriptors to keep spare below the process's limit on open files. The database
# needs some, and so does accepting a connection just to reply that the server is full.
RESERVED_FILES = 64
# Seconds between runs of the check that closes connections which occupy the spare descriptors.
DROP_EVERY = 1.0
WARN_EVERY = 60.0

logger = logging.getLogger("quickpaws")


class CannotListenError(Exception):
    """The address or port cannot be used. The message says why, and what to do."""


class PortInUseError(CannotListenError):
    pass


class ConnectionLimiter:
    """Refuses new connections when the process is nearly out of file descriptors.

    The operating system gives a new socket the lowest free descriptor. So a socket whose descriptor
    is close to the process's limit shows that few descriptors are left.
    """

    def __init__(self) -> None:
        self._warned_at = -inf

    def refuses(self, request: web.BaseRequest) -> bool:
        limit = _file_limit()
        if not _is_reserved(request.transport, limit):
            return False
        if time.monotonic() > self._warned_at + WARN_EVERY:
            self._warned_at = time.monotonic()
            logger.warning(
                "refusing new connections: nearly all of the %d open files allowed are in use; "
                "raise the limit with ulimit -n, or LimitNOFILE in systemd",
                limit,
            )
        return True


@asynccontextmanager
async def listening(runner: web.AppRunner, config: Config) -> AsyncIterator[int]:
    """Listen for the duration of the `with` block, and yield the port number."""
    assert runner.server
    await _listen(runner, config, config.port)
    port: int = min(runner.addresses, key=len)[1]
    tasks = [
        asyncio.create_task(_keep_listening(runner, config, port)),
        asyncio.create_task(_free_reserved_files(runner.server)),
    ]
    try:
        yield port
    finally:
        for task in tasks:
            task.cancel()


async def _free_reserved_files(server: web.Server) -> None:
    """Periodically abort connections that occupy one of the last few file descriptors.

    The last `RESERVED_FILES` descriptors below the process's limit must stay free. A connection
    that gets one is normally refused and closed at its first request, but a client that sends no
    request would keep the descriptor. So a connection still open at the next check is aborted.
    """
    found: list[asyncio.Transport] = []
    while True:
        await asyncio.sleep(DROP_EVERY)
        limit, connections = _file_limit(), server.connections
        for transport in found:
            if not transport.is_closing():
                transport.abort()
        # Looking at every connection costs CPU, so skip it while the server is far from the limit.
        nearly_full = len(connections) > limit / 2 - RESERVED_FILES
        transports = [connection.transport for connection in connections] if nearly_full else []
        found = [each for each in transports if each and _is_reserved(each, limit)]


def _is_reserved(transport: asyncio.Transport | None, limit: float) -> bool:
    socket = transport and transport.get_extra_info("socket")
    return bool(socket and limit - socket.fileno() <= min(RESERVED_FILES, limit / 2))


async def _listen(runner: web.AppRunner, config: Config, port: int) -> None:
    # asyncio binds "::" to IPv6 only, but the printed link is IPv4. An empty host binds both.
    host = "" if config.host == "::" else config.host
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
    except (OSError, UnicodeError) as error:
        raise _explain(error, config.host, port) from None


async def _keep_listening(runner: web.AppRunner, config: Config, port: int) -> None:
    """Reopen the port whenever it closes.

    On Windows, asyncio closes the listening socket after one failed accept (CPython bug 93821).
    """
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


def _explain(error: OSError | UnicodeError, host: str, port: int) -> CannotListenError:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        other = port + 1 if port < 65535 else port - 1
        return PortInUseError(
            f"Port {port} is already in use. Stop the program that has it, or add --port {other}."
        )
    if number == errno.EACCES:
        return CannotListenError(
            f"This user may not listen on port {port}. Choose one above 1023 with --port."
        )
    return CannotListenError(
        f"Cannot listen on {host}, which may not be this machine's address: {error}"
    )
