"""The `quickpaws` command line. Its commands and flags are public, but its modules are private."""

import sys

import typer

from quickpaws.cli.copy_store import copy_store
from quickpaws.cli.deck import deck
from quickpaws.cli.replay import replay
from quickpaws.cli.serve import serve
from quickpaws.cli.simulate import simulate

app = typer.Typer(
    help="Specific and Hide and Eeek!, played in a browser. With no command, it serves.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (serve, replay, deck, simulate, copy_store):
    app.command()(_command)


def main() -> None:
    words = sys.argv[1:]
    bare = not words or (words[0].startswith("-") and words[0] not in ("-h", "--help"))
    app(["serve", *words] if bare else words, prog_name="quickpaws")
