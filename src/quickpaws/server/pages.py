"""The browser client's files."""

import gzip
import hashlib
import json
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from yarl import URL

from quickpaws.server import addresses, http
from quickpaws.storage import StoreError
from quickpaws.table.table import Table

WEB = Path(__file__).parent.parent / "web"

routes = web.RouteTableDef()

# Not `mimetypes`: on Windows it asks the registry, which may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".ts": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}


class _Packed(NamedTuple):
    plain: bytes
    zipped: bytes
    etag: str


@lru_cache(maxsize=1024)
def _pack(file: Path, changed: int, base: str) -> _Packed:
    plain = file.read_bytes()
    if base:
        plain = plain.replace(b'<base href="./"', f'<base href="{base}"'.encode())
    return _Packed(plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:16])


def _send(request: web.Request, file: Path, *, base: str = "", status: int = 200) -> web.Response:
    packed = _pack(file, file.stat().st_mtime_ns, base)
    headers = {
        "Content-Type": _TYPES[file.suffix],
        "Cache-Control": "no-cache",
        "ETag": f'W/"{packed.etag}"',
        "Vary": "Accept-Encoding",
    }
    if status == 200 and packed.etag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=packed.plain, status=status, headers=headers)
    headers["Content-Encoding"] = "gzip"
    return web.Response(body=packed.zipped, status=status, headers=headers)


def _base(request: web.Request) -> str:
    """Return the way back to the home page. It is relative, so that any sub-path works."""
    assert request.match_info.route.resource
    return "../" * (request.match_info.route.resource.canonical.count("/") - 1) or "./"


def _page(request: web.Request, status: int = 200) -> web.Response:
    return _send(request, WEB / "index.html", base=_base(request), status=status)


@routes.get("/")
@routes.get("/book")
@routes.get("/check")
@routes.get("/learn/{game}")
@routes.get("/practice")
@routes.get("/replay")
@routes.get("/teach")
async def page(request: web.Request) -> web.Response:
    return _page(request)


@routes.get("/t/{code}")
@routes.get("/t/{code}/")
@routes.get("/t/{code}/tv")
@routes.get("/c/{code}")
@routes.get("/c/{code}/")
@routes.get("/c/{code}/teacher")
async def room_page(request: web.Request) -> web.Response:
    try:
        runner = await http.find_any(request)
        if runner is None:
            raise http.HttpError(404, "there is no table or class with that code")
    except (http.HttpError, StoreError) as error:
        if "text/html" not in request.headers.get("Accept", ""):
            raise
        # The page's socket learns the cause, which is then shown in the visitor's language.
        return _page(request, http.status_of(error))
    # People type one kind of code into one box, so send each to its own page.
    folder = "t" if isinstance(runner.room, Table) else "c"
    _, asked, _, *rest = request.path.split("/")
    rest = rest if asked == folder and rest != [""] else []
    proper = "/".join([folder, runner.room.code, *rest])
    if request.path != f"/{proper}":
        query = request.rel_url.raw_query_string
        kept = f"?{query}" if query and query.isascii() else ""
        raise web.HTTPFound(_base(request) + proper + kept)
    return _page(request)


@routes.get("/static/{path:[a-zA-Z0-9_-]+(?:[./][a-zA-Z0-9_-]+)*}")
async def static(request: web.Request) -> web.Response:
    file = WEB / request.match_info["path"]
    try:
        if file.suffix in _TYPES and file.is_file():
            return _send(request, file)
    except OSError:
        pass
    raise web.HTTPNotFound


@routes.get("/api/languages")
async def languages(request: web.Request) -> web.Response:
    files = sorted((WEB / "lang").glob("*.json"))
    packed = {file.stem: _pack(file, file.stat().st_mtime_ns, "") for file in files}
    return http.json_response(
        [{"code": code, "name": json.loads(p.plain)["language"]} for code, p in packed.items()]
    )


async def add_security_headers(request: web.Request, response: web.StreamResponse) -> None:
    if isinstance(response, web.WebSocketResponse):
        return
    config = request.app[http.HUB].config
    ours = [addresses.seen_as(request, config), URL(config.public_url or "")]
    # Before 15.4, Safari's 'self' leaves out sockets. A policy cannot spell an IPv6 address.
    hosts = sorted({u.host_port_subcomponent or "" for u in ours if ":" not in (u.raw_host or ":")})
    sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
        f"font-src 'self'; manifest-src 'self'; connect-src 'self'{sockets}; "
        "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
