"""Run the server with the app's controls, its log file and a tunnel that can be switched."""

import asyncio
import logging
import secrets
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from importlib.metadata import version
from logging.handlers import RotatingFileHandler

from quickpaws.cli.hosting import run_server
from quickpaws.cli.logs import logging_to
from quickpaws.cli.tunnel.advice import DOWNLOADS, INSTALL_COMMAND
from quickpaws.cli.tunnel.process import Tunnel
from quickpaws.desktop import own_folder
from quickpaws.desktop.instance import Running
from quickpaws.server import addresses
from quickpaws.server.config import Config, Desktop, Share
from quickpaws.server.transport.listening import CannotListenError
from quickpaws.storage import StoreError

LOG = "quickpaws.log"
LOG_SIZE = 2**18

logger = logging.getLogger("quickpaws")


class FolderGoneError(Exception):
    """The server has stopped cleanly, because the app's folder is no longer where it was."""


def serve(asked: Config, on_ready: Callable[[Running], None]) -> None:
    """Serve until the user quits."""
    # The switch is for a faraway relative. Only --share sends pupils' names through Cloudflare.
    share = asked.share or Share(for_classes=False)
    tunnel: Tunnel
    folder_gone: asyncio.Task[None]

    def set_sharing(on: bool) -> None:
        if on:
            tunnel.start()
        else:
            tunnel.stop()

    desktop = Desktop(
        secret=secrets.token_urlsafe(),
        set_sharing=set_sharing,
        install={"url": DOWNLOADS, "command": INSTALL_COMMAND},
        quit=asyncio.Event(),
    )
    config = replace(asked, share=share, desktop=desktop)

    def on_listening(port: int) -> None:
        nonlocal tunnel, folder_gone
        folder_gone = asyncio.create_task(own_folder.until_gone())
        folder_gone.add_done_callback(lambda _: desktop.quit.set())
        tunnel = Tunnel(share, addresses.origin_url(config, port), _log_tunnel)
        until_stopped.callback(tunnel.stop)
        if asked.share:
            tunnel.start()
        on_ready(
            Running(str(addresses.own_url(config, port)), desktop.secret, version("quickpaws"))
        )

    log = RotatingFileHandler(
        config.data / LOG, maxBytes=LOG_SIZE, backupCount=1, encoding="utf-8", delay=True
    )
    outputs = [log, logging.StreamHandler()] if sys.stderr else [log]
    with closing(log), logging_to(*outputs), ExitStack() as until_stopped:
        try:
            # uvloop would add 15 MB to the app, and one class does not need its speed.
            run_server(config, on_listening, uvloop=False)
        except (CannotListenError, StoreError) as error:
            logger.error("could not start (%s)", type(error).__name__)
            raise
        except Exception:
            logger.exception("the server failed")
            raise
    if not folder_gone.cancelled():
        raise FolderGoneError


def _log_tunnel(share: Share) -> None:
    logger.info("the faraway link is %s. %s", share.state, share.error)
