"""Store, load and serve teachers' decks. A deck is kept for as long as a room uses it."""

import re
from collections.abc import Mapping, Sequence

from aiohttp import web
from msgspec import UNSET, UnsetType

from quickpaws.decks import BUILT_IN, Deck, read_deck
from quickpaws.decks.deck import ID_PATTERN
from quickpaws.decks.outline import outline_of
from quickpaws.games.appearance import Outline
from quickpaws.room.room import no_such_deck
from quickpaws.server.config import DECK_FILE
from quickpaws.server.rooms.hub import Hub
from quickpaws.server.transport import http

routes = web.RouteTableDef()


async def put(hub: Hub, deck: Deck) -> str:
    """Store a deck and return its id. The deck expires within a day unless a room uses it."""
    name = deck.id
    await hub.store.put_deck(name, {DECK_FILE: deck.encode()}, expires=hub.expiry(used=False))
    return name


async def new_sizes(hub: Hub, sizes: Mapping[str, int]) -> list[int]:
    """Given sizes by deck id, return the sizes of the decks that are not yet stored."""
    return [size for name, size in sizes.items() if await _stored(hub, name) is None]


async def refuse_if_full(hub: Hub, sizes: Sequence[int]) -> web.Response | None:
    """Return a refusal if new decks of these sizes would pass the server's limits."""
    config, (count, size) = hub.config, await hub.store.count_decks()
    fits = count + len(sizes) <= config.max_decks and size + sum(sizes) <= config.max_deck_bytes
    if fits or not sizes:
        return None
    reason = (
        f"the server holds its limit of {config.max_decks} decks or "
        f"{config.max_deck_bytes // 2**20} MiB of them; unused ones go within a day"
    )
    return http.json_response({"error": reason, "cause": "too-many-decks"}, 429)


async def load(hub: Hub, name: str) -> Deck | None:
    if name in BUILT_IN:
        return BUILT_IN[name]
    stored = await _stored(hub, name)
    return None if stored is None else read_deck(stored)


async def outline(hub: Hub, name: str) -> Outline | UnsetType:
    """Return the outline that a new room stores, or raise `RefusalError` if there is no deck."""
    if name in BUILT_IN:
        return UNSET
    if deck := await load(hub, name):
        return outline_of(deck)
    raise no_such_deck(name)


async def keep(hub: Hub, code: str, name: str) -> None:
    """Keep a deck for as long as the room with this code exists."""
    if name not in BUILT_IN and not await hub.store.keep_deck(code, name):
        raise no_such_deck(name)


@routes.get("/api/decks/{id}")
async def get_deck(request: web.Request) -> web.Response:
    stored = await _stored(request.app[http.HUB], request.match_info["id"])
    if stored is None:
        reason = str(no_such_deck(request.match_info["id"]))
        return http.json_response({"error": reason, "cause": "no-such-deck"}, 404)
    # A deck never changes, but browsers must revalidate it, because it can expire.
    headers = {"Cache-Control": "private, no-cache", "ETag": f'"{request.match_info["id"]}"'}
    if request.match_info["id"] in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    return web.Response(body=stored, content_type="application/json", headers=headers)


async def _stored(hub: Hub, name: str) -> bytes | None:
    return await hub.store.deck_file(name, DECK_FILE) if re.fullmatch(ID_PATTERN, name) else None
