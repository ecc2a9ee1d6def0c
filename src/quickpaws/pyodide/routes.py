"""The answers to the routes that one device needs. The worker reads and writes the store."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeAlias

import msgspec

from quickpaws.decks import BUILT_IN, read_deck
from quickpaws.pyodide.rows import decode_table
from quickpaws.record import RecordError
from quickpaws.room.codes import new_code
from quickpaws.room.messages import RefusalError, encode
from quickpaws.room.room import no_such_deck
from quickpaws.table.log import LoggedGame
from quickpaws.table.opening import NewTable, lay_table
from quickpaws.table.replay import UNFINISHED, as_played, fault, frames, last_finished

Answer: TypeAlias = tuple[int, str]  # An HTTP status and a body.
_Arguments = ParamSpec("_Arguments")


class _UnfinishedError(Exception):
    pass


def _route(answer: Callable[_Arguments, Answer]) -> Callable[_Arguments, Answer]:
    @wraps(answer)
    def refusing(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> Answer:
        try:
            return answer(*arguments, **named)
        except RefusalError as refusal:
            return json_answer(400, {"error": str(refusal), "cause": refusal.cause})
        except _UnfinishedError:
            return json_answer(409, {"error": UNFINISHED})
        except RecordError as error:
            return json_answer(422, {"error": error.cause})

    return refusing


@_route
def make_table(body: memoryview, held_decks: list[str]) -> Answer:
    """The worker stores the `setup`, and gives the rest to the page."""
    wish = msgspec.json.decode(body, type=NewTable)
    if wish.deck not in BUILT_IN and wish.deck not in held_decks:
        raise no_such_deck(wish.deck)
    setup, host_token = lay_table(wish)
    return json_answer(201, {"code": new_code(), "host_token": host_token, "setup": setup.decode()})


@_route
def last_deck(table: str) -> Answer:
    """Name the deck that `last_record` and `last_replay` need."""
    return 200, _last_game(table).deck_id


@_route
def last_record(table: str, deck: str | None) -> Answer:
    return 200, _record(_last_game(table), deck).decode()


@_route
def last_replay(table: str, deck: str | None) -> Answer:
    game = _last_game(table)
    return json_answer(200, as_played(_record(game, deck), game.ending()))


def replay(body: memoryview) -> Answer:
    record = bytes(body)
    try:
        return json_answer(200, frames(record))
    except RecordError as error:
        return json_answer(400, fault(record, error))


def _last_game(table: str) -> LoggedGame:
    game = last_finished(decode_table(table).log)
    if game is None:
        raise _UnfinishedError
    return game


def _record(game: LoggedGame, deck: str | None) -> bytes:
    return game.record(read_deck(deck.encode()) if deck else None)


def json_answer(status: int, body: object) -> Answer:
    return status, encode(body).decode()
