"""Start the server and open the browser, or open the copy that is running already."""

import asyncio
import logging
import secrets
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing
from dataclasses import replace
from importlib.metadata import version
from logging.handlers import RotatingFileHandler

from quickpaws.cli.hosting import run_server
from quickpaws.cli.logs import logging_to
from quickpaws.cli.tunnel.advice import DOWNLOADS, INSTALL_COMMAND
from quickpaws.cli.tunnel.process import Tunnel
from quickpaws.desktop.alert import alert
from quickpaws.desktop.flags import Flags, Usage, read_flags
from quickpaws.desktop.instance import Instance, Running
from quickpaws.server import addresses
from quickpaws.server.config import Desktop, Share
from quickpaws.server.transport.listening import CannotListenError
from quickpaws.storage import StoreError

LOG = "quickpaws.log"
LOG_SIZE = 2**18

logger = logging.getLogger("quickpaws")


class StartError(Exception):
    """The app cannot start. The message says why, and what to do."""

    def __init__(self, message: object, status: int = 1) -> None:
        super().__init__(str(message))
        self.status = status


def launch(words: list[str]) -> None:
    flags = read_flags(words)
    if isinstance(flags, Usage):
        if flags.status:
            raise StartError(flags.text, flags.status)
        if sys.stdout:
            print(flags.text)
        else:
            alert("Quickpaws", flags.text, on_screen=True)
        return
    if flags.config.database:
        raise StartError(
            "The app keeps games in its data folder, and cannot use PostgreSQL. "
            "For that, install Quickpaws with pip, as the manual's page on servers says."
        )
    folder = flags.config.data
    try:
        instance = Instance(folder)
        running = instance.claim()
    except TimeoutError:
        raise StartError(
            "Quickpaws is running already, but does not answer. Restart the computer, and try "
            "again. Your games and classes are kept."
        ) from None
    except FileExistsError:
        raise StartError(f"The data folder {folder} is a file, not a folder.") from None
    except OSError as error:
        raise StartError(f"Cannot use the data folder {folder}: {error.strerror}.") from None
    with closing(instance):
        if running:
            _reopen(running, flags)
        else:
            _serve(instance, flags)


def _reopen(running: Running, flags: Flags) -> None:
    _open(running, flags)
    if running.version != version("quickpaws"):
        alert(
            f"Quickpaws {running.version} is still running",
            f"To use {version('quickpaws')}, choose Grown-ups and then Quit in the browser, "
            "and start Quickpaws again.",
            on_screen=flags.open_browser,
        )


def _serve(instance: Instance, flags: Flags) -> None:
    share = Share()
    tunnel: Tunnel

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
    config = replace(flags.config, share=share, desktop=desktop)

    def on_ready(port: int) -> None:
        nonlocal tunnel
        tunnel = Tunnel(share, addresses.origin_url(config, port), _log_tunnel)
        until_stopped.callback(tunnel.stop)
        if flags.config.share:
            tunnel.start()
        running = Running(
            str(addresses.own_url(config, port)), desktop.secret, version("quickpaws")
        )
        try:
            instance.publish(running)
        except OSError as error:  # The server must run on a full disk, so that data can be deleted.
            logger.warning("a second start will not find this one: %s", error)
        # Use a thread, because with some browsers `webbrowser.open` blocks until they exit.
        threading.Thread(target=_open, args=(running, flags), daemon=True).start()

    log = RotatingFileHandler(
        config.data / LOG, maxBytes=LOG_SIZE, backupCount=1, encoding="utf-8", delay=True
    )
    outputs = [log, logging.StreamHandler()] if sys.stderr else [log]
    with closing(log), logging_to(*outputs), ExitStack() as until_stopped:
        try:
            # uvloop would add 15 MB to the app, and one class does not need its speed.
            run_server(config, on_ready, uvloop=False)
        except CannotListenError as error:
            raise StartError(f"{error}\n\nIf in doubt, restart the computer.") from None
        except StoreError as error:
            raise StartError(error) from None
        except Exception:
            logger.exception("the server failed")
            raise


def _open(running: Running, flags: Flags) -> None:
    """Give the launch secret to the user's browser, or else to the user."""
    if not (flags.open_browser and webbrowser.open(running.launch_url)):
        text = f"Open {running.launch_url} in a browser."
        alert("Quickpaws is running", text, on_screen=flags.open_browser)


def _log_tunnel(share: Share) -> None:
    logger.info("the faraway link is %s. %s", share.state, share.error)
