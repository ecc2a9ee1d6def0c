"""The HTTP routes under /api/tables."""

from functools import partial
from typing import Any, NamedTuple

from aiohttp import web
from msgspec import Struct

from quickpaws.games.game import Millis
from quickpaws.record import RecordError
from quickpaws.room.codes import LENGTH
from quickpaws.room.people import Token, hashed
from quickpaws.server import addresses
from quickpaws.server.rooms.runner import Runner
from quickpaws.server.routes import decks, replays
from quickpaws.server.transport import http, sockets
from quickpaws.table import log, replay
from quickpaws.table.lobby.presence import NOT_IN_CLASS
from quickpaws.table.opening import NewTable, new_table
from quickpaws.table.summary import summarize
from quickpaws.table.table import Table

routes = web.RouteTableDef()


class SeatLink(Struct, frozen=True):
    token: Token


async def _open(request: web.Request) -> Runner[Table]:
    """Load the table that the URL names. A class's table needs a pupil's or the teacher's token."""
    runner = await http.find(request, Table, "table")
    if runner.room.setup.in_class:
        token = hashed(http.bearer_token(request, "the teacher's or a pupil's"))
        parent = await request.app[http.HUB].load(runner.room.code[:LENGTH])
        if parent is None or token not in parent.room.register.members:
            raise http.HttpError(403, NOT_IN_CLASS)
    return runner


@routes.post("/api/tables")
async def create_table(request: web.Request) -> web.Response:
    hub, body = request.app[http.HUB], await http.read_json(request, NewTable)
    setup, host_token = new_table(body, await decks.outline(hub, body.deck))
    code = await hub.create("table", setup)
    await decks.keep(hub, code, body.deck)
    http.made_here(request, code)
    if body.start and (runner := await hub.load(code)):
        await runner.ask(Table.start)
    url = str(http.link_to(request, "t", code))
    return http.json_response({"code": code, "url": url, "host_token": host_token}, 201)


@routes.get("/api/tables/{code}")
async def describe_table(request: web.Request) -> web.Response:
    def describe(table: Table, now: Millis) -> dict[str, Any]:
        actions = table.game.position.step if table.game else 0
        return {"game": table.setup.game, "status": table.status, "actions": actions}

    runner = await _open(request)
    code = runner.room.code
    url = http.link_to(request, "t", code)
    where = {"url": str(url), "reach": addresses.reach(url)}
    return http.json_response({"code": code, **await runner.ask(describe), **where})


@routes.get("/api/tables/{code}/summary")
async def summarize_table(request: web.Request) -> web.Response:
    """Return a table's faces and scores for the home page, or a null `game` if it is gone.

    A missing table is not a 404, which the page could not tell from a proxy's own 404.
    """
    runner = await http.find_any(request)
    if runner is None or not isinstance(table := runner.room, Table) or table.setup.in_class:
        return http.json_response({"game": None})
    return http.json_response(await runner.ask(lambda room, now: summarize(table)))


class _Finished(NamedTuple):
    code: str
    record: bytes
    ending: log.Ending


async def _last_finished(request: web.Request) -> _Finished:
    table = (await _open(request)).room
    stored = await request.app[http.HUB].store.read(table.code)
    game = replay.last_finished(stored.log if stored else ())
    if game is None:
        raise http.HttpError(409, replay.UNFINISHED)
    if table.setup.in_class:
        game = game.without_names()
    deck = await decks.load(request.app[http.HUB], game.deck_id)
    return _Finished(table.code, game.record(deck), game.ending())


@routes.get("/api/tables/{code}/record")
async def get_record(request: web.Request) -> web.Response:
    code, record, _ = await _last_finished(request)
    return http.download(record, "application/x-ndjson", f"quickpaws-{code}.jsonl")


@routes.get("/api/tables/{code}/replay")
async def get_replay(request: web.Request) -> web.Response:
    _, record, ending = await _last_finished(request)
    try:
        return await replays.respond(request, partial(replay.as_played, record, ending))
    except RecordError as error:
        raise http.HttpError(422, error.cause) from None


@routes.get("/api/tables/{code}/qr.svg")
async def draw_qr(request: web.Request) -> web.Response:
    runner = await _open(request)
    return http.qr_response(http.link_to(request, "t", runner.room.code))


@routes.post("/api/tables/{code}/seat-qr")
async def draw_seat_qr(request: web.Request) -> web.Response:
    """Return a seat link's QR code. This is a POST to keep the token out of access logs."""
    runner, seat = await _open(request), await http.read_json(request, SeatLink)
    url = http.link_to(request, "t", runner.room.code).with_fragment(f"seat={seat.token}")
    return http.json_response({"svg": http.qr_response(url).text})


@routes.get("/api/tables/{code}/socket")
async def table_socket(request: web.Request) -> web.StreamResponse:
    return await sockets.serve_socket(request, Table)
