"""`quickpaws copy-store`: move a server's games from SQLite to PostgreSQL."""

from pathlib import Path
from typing import Annotated

import typer

from quickpaws.server.config import Config
from quickpaws.storage import StoreError
from quickpaws.storage.opening import copy_to_postgres


def copy_store(
    data: Annotated[
        Path,
        typer.Option(
            metavar="DIR", envvar="QUICKPAWS_DATA", help="The data folder of a stopped server."
        ),
    ],
    database: Annotated[
        str,
        typer.Option(
            metavar="URL", envvar="QUICKPAWS_DATABASE", help="The postgresql:// URL to copy into."
        ),
    ],
) -> None:
    """Copy every table, class and deck from a data folder into PostgreSQL, all or nothing."""
    try:
        copied = copy_to_postgres(data, database, Config(data=data).upgrade())
    except StoreError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    tables, classes = copied["table"], copied["class"]
    typer.echo(
        f"Copied {tables} table{'' if tables == 1 else 's'} and "
        f"{classes} class{'' if classes == 1 else 'es'}. Serve them with the same --database."
    )
