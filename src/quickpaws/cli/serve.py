"""`quickpaws serve`: its flags, and the server's `Config` that they make."""

import math
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import platformdirs
import typer
from yarl import URL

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
    context: typer.Context,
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
    if context.obj:  # The desktop app takes the same flags, and passes its own way to run them.
        context.obj(config, open_browser=not no_browser)
        return
    # Imported here, so that the other commands start quickly.
    from quickpaws.cli.terminal import serve_in_terminal

    serve_in_terminal(config, open_browser=not no_browser)
