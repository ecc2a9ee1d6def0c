"""The private routes behind Save a copy and Open a copy."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from quickpaws.classroom import keys
from quickpaws.classroom.copies import envelope, reading
from quickpaws.classroom.copies.envelope import MAX_COPY, CopyError
from quickpaws.classroom.register import Register
from quickpaws.room.messages import RefusalError
from quickpaws.server.rooms import copies
from quickpaws.server.routes import classes, decks, teachers
from quickpaws.server.transport import http, sharing

# Each upload is held in memory, so only a few are accepted at once.
MAX_UPLOADS = 3
UPLOAD_TIMEOUT = 300.0  # Seconds. The largest copy then needs 2 Mbit/s.

routes = web.RouteTableDef()


class Queue:
    """Limits the copies that are being uploaded, and lets one be read or written at a time."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self._uploads = 0

    @contextmanager
    def upload(self) -> Iterator[None]:
        if self._uploads >= MAX_UPLOADS:
            raise http.HttpError(503, f"{MAX_UPLOADS} copies are being opened; try again soon")
        self._uploads += 1
        try:
            yield
        finally:
            self._uploads -= 1


QUEUE = web.AppKey("copy_queue", Queue)


@routes.get("/api/classes/{code}/copy")
async def save_copy(request: web.Request) -> web.Response:
    code = (await classes.as_teacher(request)).room.code
    try:
        async with request.app[QUEUE].turn:
            data = await copies.save(request.app[http.HUB], code)
    except CopyError as error:
        cause = "class-too-large" if error.cause == "too-large" else "class-damaged"
        return http.json_response({"error": str(error), "cause": cause}, 422)
    if data is None:
        raise http.HttpError(404, "there is no class with that code")
    return web.Response(body=data, headers={"Cache-Control": "no-store"})


@routes.post("/api/copies")
async def open_copy(request: web.Request) -> web.Response:
    """Store the copy in the body as a new class, under the key in the `Authorization` header.

    If that key already has a class from the same file, answer with that class and 200 instead of
    201, unless the query has `again`.
    """
    key = keys.read_key(http.bearer_token(request, "the teacher's key as a"))
    queue = request.app[QUEUE]
    try:
        with queue.upload():
            data = await _read_body(request)
            async with queue.turn:
                return await _open(request, data, key)
    except CopyError as error:
        answer = {"error": str(error), "cause": f"copy-{error.cause}"}
        return http.json_response(answer, 413 if error.cause == "too-large" else 400)


async def _read_body(request: web.Request) -> bytes:
    try:
        return await http.read_bytes(request, MAX_COPY, UPLOAD_TIMEOUT)
    except http.HttpError as error:
        raise envelope.too_large() if error.status == 413 else error from None


async def _open(request: web.Request, data: bytes, key: str) -> web.Response:
    hub = request.app[http.HUB]
    register, deck_sizes = await asyncio.to_thread(reading.check, data)
    if "again" not in request.query:
        for code, existing in (await teachers.classes_of(hub.store, key)).items():
            if existing.origin == register.origin:
                return _opened(request, code, existing, key, made=False)
    new_decks = await decks.new_sizes(hub, deck_sizes)
    if (refusal := await decks.refuse_if_full(hub, new_decks)) is not None:
        return refusal
    if (refusal := sharing.count_decks(request, len(new_decks))) is not None:
        return refusal
    wanted = await teachers.unused_code(hub.store, key)
    try:
        code = await copies.open_as_class(hub, data, key, wanted)
    except RefusalError as error:  # The server holds its limit of tables and classes.
        return http.json_response({"error": str(error), "cause": "server-full"}, 429)
    return _opened(request, code, register, key, made=True)


def _opened(
    request: web.Request, code: str, register: Register, key: str, *, made: bool
) -> web.Response:
    http.made_here(request, code)
    about = {**teachers.summary(code, register), "token": keys.token_for(key, code)}
    return http.json_response({"class": about, "made": made}, 201 if made else 200)
