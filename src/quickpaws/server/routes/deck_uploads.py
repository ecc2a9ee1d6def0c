"""The routes for uploading a deck, as a spreadsheet or a deck file."""

from collections.abc import Callable
from typing import TypeVar

from aiohttp import web

from quickpaws.decks.deck import MAX_DECK
from quickpaws.decks.upload import read_upload, too_large
from quickpaws.decks.word_list import read_word_list
from quickpaws.server.routes import decks, replays
from quickpaws.server.transport import http

_Read = TypeVar("_Read")

routes = web.RouteTableDef()


@routes.post("/api/decks")
async def add_deck(request: web.Request) -> web.Response:
    hub = request.app[http.HUB]
    deck = (await _read(request, read_upload)).deck
    sizes = await decks.new_sizes(hub, {deck.id: len(deck.encode())})
    if (refusal := await decks.refuse_if_full(hub, sizes)) is not None:
        return refusal
    return http.json_response({"id": await decks.put(hub, deck)}, 201)


@routes.post("/api/decks/read")
async def read_for_editor(request: web.Request) -> web.Response:
    """Parse an uploaded file for the deck editor, without storing it."""
    return http.json_response(await _read(request, read_upload))


@routes.post("/api/decks/words")
async def read_words_for_editor(request: web.Request) -> web.Response:
    """Parse a list of words for the deck editor."""
    return http.json_response(await _read(request, read_word_list))


async def _read(request: web.Request, reader: Callable[[bytes], _Read]) -> _Read:
    try:
        data = await http.read_bytes(request, MAX_DECK)
    except http.HttpError as error:
        raise too_large() if error.status == 413 else error from None
    return await request.app[replays.READER].in_turn(lambda: reader(data))
