"""Create or load a table. Shared by the server and the pocket (in-browser) edition."""

import secrets
from random import Random
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from quickpaws.bots import Level
from quickpaws.games.appearance import USUAL_DECK, Outline
from quickpaws.games.game import Millis
from quickpaws.room.messages import encode
from quickpaws.storage import Stored
from quickpaws.table.lobby import lobby
from quickpaws.table.table import Table


class NewTable(Struct, frozen=True):
    game: str
    options: dict[str, Any] = {}
    bots: tuple[Level, ...] = ()
    start: bool = False
    deck: str = USUAL_DECK


def new_table(request: NewTable, outline: Outline | UnsetType = UNSET) -> tuple[bytes, str]:
    """Return a new table's serialized setup and its host token. A stored deck has an outline."""
    host_token = secrets.token_urlsafe(24)
    setup = lobby.new_setup(
        request.game, request.options, request.bots, host_token, request.deck, outline
    )
    if request.start:
        lobby.check_ready(setup)
    return encode(setup), host_token


def load_table(code: str, stored: Stored, now: Millis, rng: Random, speed: float = 1) -> Table:
    table = Table(code, stored, now, rng, speed)
    # Loading a game in progress validates its options by replaying its log. A table in the lobby
    # has no game to replay, so check the stored options here.
    lobby.check_options(table.setup.game, table.setup.options)
    return table
