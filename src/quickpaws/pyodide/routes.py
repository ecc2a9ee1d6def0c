"""The pocket edition's request handlers. pocket/worker/routes.js does their I/O."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeAlias

import msgspec
from msgspec import UNSET

from quickpaws.decks import BUILT_IN, read_deck
from quickpaws.decks.outline import outline_of
from quickpaws.galleries.hunt import hunt_cards, printed_cards
from quickpaws.games.appearance import Camouflage
from quickpaws.pyodide.rows import decode_table
from quickpaws.record import RecordError
from quickpaws.room.codes import new_code
from quickpaws.room.messages import RefusalError, encode
from quickpaws.room.room import no_such_deck
from quickpaws.table.log import LoggedGame
from quickpaws.table.opening import NewTable, new_table
from quickpaws.table.replay import UNFINISHED, as_played, fault, frames, last_finished

Response: TypeAlias = tuple[int, str]  # An HTTP status and a body.
_Arguments = ParamSpec("_Arguments")


class _UnfinishedError(Exception):
    pass


def _route(handler: Callable[_Arguments, Response]) -> Callable[_Arguments, Response]:
    @wraps(handler)
    def handle_errors(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> Response:
        try:
            return handler(*arguments, **named)
        except RefusalError as refusal:
            return json_response(400, {"error": str(refusal), "cause": refusal.cause})
        except _UnfinishedError:
            return json_response(409, {"error": UNFINISHED})
        except RecordError as error:
            return json_response(422, {"error": error.cause})

    return handle_errors


@_route
def make_table(body: memoryview, deck: str | None) -> Response:
    """Create a table, and return its code, host token and `setup`. The caller stores `setup`.

    `deck` is the JSON of the stored deck that the request names, if the browser has one.
    """
    request = msgspec.json.decode(body, type=NewTable)
    if request.deck not in BUILT_IN and not deck:
        raise no_such_deck(request.deck)
    setup, host_token = new_table(request, outline_of(read_deck(deck.encode())) if deck else UNSET)
    return json_response(
        201, {"code": new_code(), "host_token": host_token, "setup": setup.decode()}
    )


@_route
def last_deck(table: str) -> Response:
    """Return the id of the deck used in the table's last finished game.

    The JavaScript caller loads that deck, and passes it to `last_record` or `last_replay`.
    """
    return 200, _last_game(table).deck_id


@_route
def last_record(table: str, deck: str | None) -> Response:
    return 200, _record(_last_game(table), deck).decode()


@_route
def last_replay(table: str, deck: str | None) -> Response:
    game = _last_game(table)
    return json_response(200, as_played(_record(game, deck), game.ending()))


def replay(body: memoryview) -> Response:
    record = bytes(body)
    try:
        return json_response(200, frames(record))
    except RecordError as error:
        return json_response(400, fault(record, error))


def hunt_card(number: str) -> Response:
    return json_response(200, hunt_cards(int(number)))


def mice_sheet(sheet: str, camouflage: Camouflage) -> Response:
    return json_response(200, printed_cards(int(sheet), camouflage))


def _last_game(table: str) -> LoggedGame:
    game = last_finished(decode_table(table).log)
    if game is None:
        raise _UnfinishedError
    return game


def _record(game: LoggedGame, deck: str | None) -> bytes:
    return game.record(read_deck(deck.encode()) if deck else None)


def json_response(status: int, body: object) -> Response:
    return status, encode(body).decode()
