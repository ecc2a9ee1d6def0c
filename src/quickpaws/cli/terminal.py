"""Run the server from a terminal, and print the URLs at which it can be reached."""

import logging
import sys
import threading
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import typer

from quickpaws.cli.console import Console
from quickpaws.cli.hosting import run_server
from quickpaws.cli.logs import logging_to
from quickpaws.cli.tunnel.advice import describe
from quickpaws.cli.tunnel.process import Tunnel
from quickpaws.server import addresses
from quickpaws.server.config import Config, Share
from quickpaws.server.transport.listening import CannotListenError
from quickpaws.storage import StoreError


def serve_in_terminal(config: Config, *, open_browser: bool) -> None:
    try:
        with (
            logging_to(logging.StreamHandler()),
            ThreadPoolExecutor(1) as printer,
            ExitStack() as until_stopped,
        ):
            console = Console(printer)

            def on_ready(port: int) -> None:
                _announce(console, config, port, open_browser=open_browser)
                if config.share:
                    origin = addresses.origin_url(config, port)
                    tunnel = Tunnel(config.share, origin, partial(_announce_tunnel, console))
                    until_stopped.callback(tunnel.stop)
                    tunnel.start()

            run_server(config, on_ready, uvloop=sys.platform != "win32")
    except (StoreError, CannotListenError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


def _announce(console: Console, config: Config, port: int, *, open_browser: bool) -> None:
    own = addresses.own_url(config, port)
    shared = addresses.shared_url(config, own)
    console.say(f"Quickpaws is running at {own}")
    if addresses.reach(shared) != "device":
        where = "on this network " if addresses.reach(shared) == "network" else ""
        console.say(f"Phones and tablets {where}can open {shared}")
        console.draw_qr(shared)
    elif not config.share:
        console.say("Only this computer can reach it.")
    console.say("Press Ctrl+C to stop. Games are saved as they are played.")
    if open_browser:
        # Use a thread, because with some browsers `webbrowser.open` blocks until they exit.
        threading.Thread(target=webbrowser.open, args=(str(own),), daemon=True).start()


def _announce_tunnel(console: Console, share: Share) -> None:
    if share.url:
        console.say(f"Shared at {share.url}")
        console.draw_qr(share.url)
    console.say(describe(share))
