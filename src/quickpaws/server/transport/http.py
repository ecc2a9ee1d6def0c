"""Helpers for all routes: JSON error responses, reading bodies, and finding a room by its code."""

import asyncio
import errno
import logging
import re
import time
from collections.abc import Awaitable, Callable
from itertools import accumulate
from typing import TypeAlias, TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError
from yarl import URL

from quickpaws.games.validation import explain
from quickpaws.links.qr import qr_svg
from quickpaws.room.codes import read_code
from quickpaws.room.messages import RefusalError
from quickpaws.room.room import Room
from quickpaws.server import addresses
from quickpaws.server.config import BODY_TIMEOUT, MAX_BODY, MAX_NESTING
from quickpaws.server.rooms.hub import Hub, UnreadableError
from quickpaws.server.rooms.runner import AnyRunner, Runner
from quickpaws.server.transport.throttle import Guesses
from quickpaws.sheets import SheetError
from quickpaws.storage import DiskFullError, StoreError

HUB = web.AppKey("hub", Hub)
GUESSES = web.AppKey("guesses", Guesses)

Handler: TypeAlias = Callable[[web.Request], Awaitable[web.StreamResponse]]
logger = logging.getLogger("quickpaws")
_Body = TypeVar("_Body")
_Room = TypeVar("_Room", bound=Room)


class HttpError(Exception):
    def __init__(self, status: int, cause: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(cause)
        self.status, self.headers = status, headers


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body), status=status, content_type="application/json"
    )


def status_of(error: HttpError | StoreError) -> int:
    if isinstance(error, HttpError):
        return error.status
    return 422 if isinstance(error, UnreadableError) else 503


@web.middleware
async def errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    hub, headers = request.app[HUB], None
    try:
        if request.method not in ("GET", "HEAD"):
            check_origin(request)
        return await handler(request)
    except HttpError as error:
        status, cause, headers = error.status, str(error), error.headers
    except RefusalError as refusal:
        status, cause = 429 if refusal.cause == "crowded" else 400, str(refusal)
    except SheetError as error:
        return json_response(error.as_json(), 400)
    except UnreadableError as error:
        status, cause = status_of(error), str(error)
    except StoreError as error:
        logger.warning("%s %s: %s", request.method, request.rel_url.raw_path, error)
        if isinstance(error, DiskFullError):
            cause = "the server's disk is full, so it cannot store that"
            return json_response({"error": cause, "cause": "disk-full"}, status_of(error))
        status, cause = status_of(error), "the server cannot use its store just now; try again"
    except web.HTTPError as error:
        status, cause = error.status, f"{error.reason.lower()}: {request.method} {request.raw_path}"
        headers = {"Allow": error.headers["Allow"]} if "Allow" in error.headers else None
    except web.HTTPException:
        raise
    except Exception as error:
        if not (isinstance(error, OSError) and error.errno in (errno.EMFILE, errno.ENFILE)):
            hub.metrics.faults.inc()
            raise
        logger.warning("%s %s: %s", request.method, request.rel_url.raw_path, error.strerror)
        status, cause = 503, "the server has too many files open; try again"
    response = json_response({"error": cause.encode(errors="replace").decode()}, status)
    response.headers.update(headers or {})
    return response


def check_origin(request: web.Request) -> None:
    if not addresses.same_origin(request, request.app[HUB].config):
        raise HttpError(
            403, "this request comes from another site; behind a proxy, set --public-url"
        )


def bearer_token(request: web.Request, whose: str) -> str:
    """Return the token in the Authorization header. `whose` is for the error if there is none."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        cause = f'send {whose} token as "Authorization: Bearer TOKEN"'
        raise HttpError(401, cause, {"WWW-Authenticate": "Bearer"})
    return token.strip()


async def read_bytes(request: web.Request, limit: int, seconds: float | None = None) -> bytes:
    seconds = seconds or BODY_TIMEOUT
    too_large = HttpError(413, f"the body is larger than the limit of {limit // 1024} KiB")
    if (request.content_length or 0) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            while chunk := await request.content.readany():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except TimeoutError:
        raise HttpError(408, f"the body took longer than {seconds:g} s to arrive") from None
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise HttpError(400, "the body is cut short or badly encoded") from None
    return bytes(body)


def nesting(json: bytes) -> int:
    """Return the deepest nesting of arrays and objects in JSON text, without parsing it.

    >>> nesting(b'{"a": [1, "[[["]}')
    2
    """
    brackets = re.sub(rb'"(?:[^"\\]|\\.)*+"?|[^][{}]', b"", json, flags=re.DOTALL)
    return max(accumulate(1 if byte in b"[{" else -1 for byte in brackets), default=0)


async def read_json(request: web.Request, shape: type[_Body]) -> _Body:
    body = await read_bytes(request, MAX_BODY)
    if nesting(body) > MAX_NESTING:
        raise HttpError(400, f"the body is nested deeper than the limit of {MAX_NESTING}")
    try:
        return msgspec.json.decode(body, type=shape)
    except msgspec.ValidationError as error:
        raise HttpError(400, explain(error, shape)) from None
    except (ValueError, msgspec.DecodeError) as error:
        raise HttpError(400, f"the body is not JSON ({error})") from None


async def find_any(request: web.Request) -> AnyRunner | None:
    """Load the table or class that the URL names. Raise 429 after too many wrong codes."""
    hub, guesses = request.app[HUB], request.app[GUESSES]
    code = read_code(request.match_info["code"])
    address = addresses.visitor(request, hub.config)

    def check_limit() -> None:
        if not guesses.may_try(address, code or "", time.monotonic()):
            raise HttpError(429, "too many wrong codes; wait a moment", {"Retry-After": "2"})

    check_limit()
    runner = await hub.load(code) if code else None
    # Check again after the `await`. Concurrent requests can all pass the first check before any of
    # their wrong codes has been counted.
    check_limit()
    if runner:
        guesses.hit(address, runner.room.code)
    else:
        guesses.miss(address, time.monotonic())
    return runner


async def find(request: web.Request, kind: type[_Room], noun: str) -> Runner[_Room]:
    runner = await find_any(request)
    if runner is None or not isinstance(runner.room, kind):
        raise HttpError(404, f"there is no {noun} with that code")
    return runner


def made_here(request: web.Request, code: str) -> None:
    """Record that this client created the room `code`.

    The client can then open that room even if its address is rate-limited for trying too many wrong
    room codes.
    """
    request.app[GUESSES].hit(addresses.visitor(request, request.app[HUB].config), code)


def link_to(request: web.Request, *path: str) -> URL:
    config = request.app[HUB].config
    return addresses.shared_url(config, addresses.seen_as(request, config)).joinpath(*path)


def class_link_to(request: web.Request, *path: str) -> URL:
    """Return a link for pupils' devices, which may have to avoid the tunnel."""
    config = request.app[HUB].config
    if config.share and not config.share.for_classes:
        return addresses.direct_url(config, addresses.seen_as(request, config)).joinpath(*path)
    return link_to(request, *path)


def download(body: bytes, content_type: str, filename: str) -> web.Response:
    """Return a response of UTF-8 text that a browser saves as a file."""
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)


def qr_response(url: URL) -> web.Response:
    return web.Response(body=qr_svg(str(url)), content_type="image/svg+xml")
