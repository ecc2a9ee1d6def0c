"""The `quickpaws` command. Private: its commands and flags are public, its modules are not."""

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def _quickpaws() -> None:
    """Specific and Hide and Eeek!, played in a browser."""


def main() -> None:
    app()
