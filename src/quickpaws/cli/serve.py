"""`quickpaws serve`: start the server, and print the URLs at which it can be reached."""

import asyncio
import gc
import math
import os
import sys
import threading
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import platformdirs
import typer
from yarl import URL

from quickpaws.cli.console import Console
from quickpaws.cli.logs import logging_to_stderr
from quickpaws.cli.tunnel import Tunnel
from quickpaws.server.config import (
    DEFAULT_KEEP_CLASS_DAYS,
    DEFAULT_KEEP_DAYS,
    DEFAULT_MAX_TABLES,
    DEFAULT_PORT,
    Config,
    Share,
)


def _setting(name: str, meaning: str, **more: Any) -> Any:
    variable = "QUICKPAWS_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", help=meaning, envvar=variable, **more)


def _positive(number: float | None) -> float | None:
    if number is not None and not (math.isfinite(number) and number > 0):
        raise typer.BadParameter("it must be a number above 0")
    return number


def _web_address(text: str | None) -> str | None:
    if not text:
        return None
    with suppress(ValueError):
        url = URL(text)
        extras = url.user or url.password or set(text) & set("?#; ")
        fits_a_qr_code = len(str(url)) <= 500
        if url.scheme in ("http", "https") and url.host and fits_a_qr_code and not extras:
            return text
    raise typer.BadParameter("it must look like https://example.org/games/")


def serve(
    host: Annotated[str, _setting("host", "The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int, _setting("port", "0 takes any free one.", min=0, max=65535)
    ] = DEFAULT_PORT,
    data: Annotated[
        Path | None, _setting("data", "Where games are kept.", metavar="DIR", show_default="yours")
    ] = None,
    no_browser: Annotated[bool, _setting("no-browser", "Do not open a browser.")] = False,
    share: Annotated[
        bool, _setting("share", "Let anyone with the link in, through Cloudflare's cloudflared.")
    ] = False,
    public_url: Annotated[
        str | None,
        _setting("public-url", "The address in links.", metavar="URL", callback=_web_address),
    ] = None,
    database: Annotated[
        str | None, _setting("database", "Keep games in PostgreSQL instead.", metavar="URL")
    ] = None,
    trust_proxy: Annotated[bool, _setting("trust-proxy", "Believe X-Forwarded headers.")] = False,
    keep_days: Annotated[
        float | None,
        _setting(
            "keep-days",
            "How long a quiet table is kept.",
            callback=_positive,
            show_default=f"{DEFAULT_KEEP_DAYS:g}",
        ),
    ] = None,
    keep_class_days: Annotated[
        float | None,
        _setting(
            "keep-class-days",
            "How long a class is kept after its last lesson.",
            callback=_positive,
            show_default=f"--keep-days if given, or {DEFAULT_KEEP_CLASS_DAYS:g}",
        ),
    ] = None,
    max_tables: Annotated[
        int, _setting("max-tables", "How many tables and classes are stored.", min=1)
    ] = DEFAULT_MAX_TABLES,
    speed: Annotated[
        float, _setting("speed", "Play N times as fast, for demos and tests.", callback=_positive)
    ] = 1,
) -> None:
    """Start the server, and play in a browser."""
    # Imported here, so that the other commands start quickly.
    from quickpaws.server import app
    from quickpaws.server.addresses import origin_url
    from quickpaws.server.transport.listening import CannotListenError
    from quickpaws.storage import StoreError

    if share and public_url:
        raise typer.BadParameter("--share and --public-url each set the address in links: give one")
    folder = data or platformdirs.user_data_path("quickpaws", appauthor=False)
    config = Config(
        # `Path.expanduser` would raise an error for "~name" if there is no such user.
        data=Path(os.path.expanduser(folder)),  # noqa: PTH111
        database=database or None,
        host=host,
        port=port,
        public_url=public_url,
        share=Share() if share else None,
        trust_proxy=trust_proxy,
        speed=speed,
        keep_days=keep_days or DEFAULT_KEEP_DAYS,
        keep_class_days=keep_class_days or keep_days or DEFAULT_KEEP_CLASS_DAYS,
        max_tables=max_tables,
    )
    _allow_many_sockets()
    _collect_less_often()

    try:
        with (
            logging_to_stderr(),
            ThreadPoolExecutor(1) as printer,
            ExitStack() as until_stopped,
            asyncio.Runner(loop_factory=_new_loop) as runner,
        ):
            console = Console(printer)

            def on_ready(port: int) -> None:
                _announce(console, config, port, open_browser=not no_browser)
                if config.share:
                    tunnel = Tunnel(config.share, console.say, partial(_announce_link, console))
                    until_stopped.enter_context(tunnel.forwarding_to(origin_url(config, port)))

            runner.run(app.serve(config, on_ready))
    except (StoreError, CannotListenError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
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


def _announce(console: Console, config: Config, port: int, *, open_browser: bool) -> None:
    from quickpaws.server import addresses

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


def _announce_link(console: Console, link: URL) -> None:
    console.say(f"Shared at {link}")
    console.draw_qr(link)
    console.say(
        "Anyone with the link can come in, until you stop Quickpaws. It may take a minute to work."
        "\nTables' links and QR codes now hold it. Reload a page that still shows the old address."
    )
