"""Read the flags of `quickpaws serve`, without printing to a terminal that may not exist."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import typer

from quickpaws.cli.serve import serve
from quickpaws.server.config import Config


class Flags(NamedTuple):
    config: Config
    open_browser: bool


class Usage(NamedTuple):
    """The command's answer to `--help` or to a bad flag."""

    text: str
    status: int


def read_flags(words: list[str]) -> Flags | Usage:
    command = typer.Typer(add_completion=False, rich_markup_mode=None)
    command.command(context_settings={"help_option_names": ["-h", "--help"]})(serve)
    found: list[Flags] = []
    said, status = io.StringIO(), 0

    def keep(config: Config, *, open_browser: bool) -> None:
        found.append(Flags(config, open_browser))

    with redirect_stdout(said), redirect_stderr(said):
        try:
            command(words, prog_name="Quickpaws", obj=keep)
        except SystemExit as ending:
            status = int(ending.code or 0)
    return found[0] if found else Usage(said.getvalue().strip(), status)
