"""Run the server in this process, with its event loop and its limits set for many players."""

import asyncio
import gc
import sys
from collections.abc import Callable
from contextlib import suppress

from quickpaws.server import app
from quickpaws.server.config import Config


def run_server(config: Config, on_ready: Callable[[int], None], *, uvloop: bool) -> None:
    """Serve until the process is told to stop. `on_ready` is given the port number.

    A refused start raises `StoreError` or `CannotListenError`, with a message for the user.
    """
    _allow_many_sockets()
    _collect_less_often()
    with asyncio.Runner(loop_factory=_new_uvloop if uvloop else None) as runner:
        runner.run(app.serve(config, on_ready))


def _new_uvloop() -> asyncio.AbstractEventLoop:
    import uvloop

    return uvloop.new_event_loop()


def _allow_many_sockets() -> None:
    """Raise the limit on open files, since each connection uses one.

    The default, 256 on macOS and 1,024 on Linux, is enough for only a few school classes.
    """
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return


def _collect_less_often() -> None:
    """Run the garbage collector less often.

    A full collection is slow, and the server creates few reference cycles for it to free.
    """
    gc.freeze()
    gc.set_threshold(20_000)
