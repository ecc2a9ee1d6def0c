"""The browser client's files."""

import errno
import gzip
import hashlib
import json
import time
import unicodedata
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from aiohttp import web
from yarl import URL

from quickpaws.server import addresses, web_files
from quickpaws.server.transport import http
from quickpaws.server.web_files import WEB
from quickpaws.storage import StoreError
from quickpaws.table.table import Table

routes = web.RouteTableDef()

# Not `mimetypes`: on Windows it asks the registry, which may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".ts": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
    ".png": "image/png",
    ".woff2": "font/woff2",
}


# What a page from before an upgrade gets for a script, since today's might not fit its others.
# The wait keeps the page as it is until the reload, and its seat is in the browser's storage.
_RELOAD = b"location.reload();\nawait new Promise(() => {});\n"


class _Packed(NamedTuple):
    plain: bytes
    zipped: bytes
    etag: str


@lru_cache(maxsize=1024)
def _pack(plain: bytes) -> _Packed:
    return _Packed(plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:16])


@lru_cache(maxsize=1024)
def _read(file: Path, changed: int) -> bytes:
    return file.read_bytes()


def _contents(file: Path) -> bytes:
    return _read(file, file.stat().st_mtime_ns)


@lru_cache(maxsize=1)
def _edition_at(second: int) -> str:
    digest = hashlib.sha256()
    for file in sorted(WEB.rglob("*.*")):
        with suppress(OSError):  # An editor's passing file.
            digest.update(_contents(file))
    return digest.hexdigest()[:12]


def _edition() -> str:
    """Return the client's version for URLs. A browser may cache files under it for good."""
    return _edition_at(int(time.monotonic()))


@lru_cache(maxsize=1)
def _drawings(edition: str) -> bytes:
    return json.dumps(web_files.drawings()).encode()


@lru_cache(maxsize=16)
def _phrases(edition: str, code: str) -> bytes:
    return json.dumps(web_files.phrases(code), ensure_ascii=False).encode()


def _send(request: web.Request, plain: bytes, suffix: str, status: int = 200) -> web.Response:
    packed = _pack(plain)
    edition = request.match_info.get("edition")
    lasting = edition is not None and edition == _edition()
    headers = {
        "Content-Type": _TYPES[suffix],
        "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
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
    html = _contents(WEB / "index.html").decode()
    html = html.replace('<base href="./"', f'<base href="{_base(request)}"')
    html = html.replace('"static/', f'"static/@{_edition()}/')
    return _send(request, html.encode(), ".html", status)


def _trimmed(text: str) -> str:
    """Drop the punctuation, spaces and invisible characters at the end.

    >>> _trimmed("BCDFGH).\\u200b")
    'BCDFGH'
    """
    end = len(text)
    while end and unicodedata.category(text[end - 1]).startswith(("P", "Z", "Cf", "Sm")):
        end -= 1
    return text[:end]


@web.middleware
async def mend_pasted_links(request: web.Request, handler: http.Handler) -> web.StreamResponse:
    """A chat app often takes the end of the sentence for part of a link."""
    if request.method in ("GET", "HEAD") and not request.path.startswith(("/api/", "/static/")):
        last = request.rel_url.name
        if (meant := _trimmed(last)) != last:
            raise _redirect(request, "./" + quote(meant, safe="", errors="replace"))
    return await handler(request)


def _redirect(request: web.Request, relative: str) -> web.HTTPFound:
    query = request.rel_url.raw_query_string
    return web.HTTPFound(relative + (f"?{query}" if query and query.isascii() else ""))


@routes.get("/")
@routes.get("/book")
@routes.get("/check")
@routes.get("/decks")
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
        raise _redirect(request, _base(request) + proper)
    return _page(request)


@routes.get("/static/art/elephants/{number:[1-9][0-9]?|100}.svg")
@routes.get("/static/@{edition:[0-9a-f]+}/art/elephants/{number:[1-9][0-9]?|100}.svg")
async def elephant(request: web.Request) -> web.Response:
    card = web_files.album_card(int(request.match_info["number"]))
    return _send(request, card.encode(), ".svg")


@routes.get("/static/{path:[a-zA-Z0-9_-]+(?:[./][a-zA-Z0-9_-]+)*}")
@routes.get("/static/@{edition:[0-9a-f]+}/{path:[a-zA-Z0-9_-]+(?:[./][a-zA-Z0-9_-]+)*}")
async def static(request: web.Request) -> web.Response:
    file = WEB / request.match_info["path"]
    if file.suffix == ".js" and request.match_info.get("edition", _edition()) != _edition():
        if file == WEB / "main.js":  # Nothing is loaded yet, so the new release will do.
            raise web.HTTPFound(f"../@{_edition()}/main.js")
        return _send(request, _RELOAD, ".js")
    if file == WEB / "art.json":
        return _send(request, _drawings(_edition()), ".json")
    try:
        if file.parent == WEB / "lang" and file.suffix == ".json" and file.with_suffix("").is_dir():
            return _send(request, _phrases(_edition(), file.stem), ".json")
        if file.suffix in _TYPES and file.is_file():
            return _send(request, _contents(file), file.suffix)
    except OSError as error:
        if error.errno in (errno.EMFILE, errno.ENFILE):
            raise
    raise web.HTTPNotFound


@routes.get("/api/languages")
async def languages(request: web.Request) -> web.Response:
    return http.json_response(web_files.languages())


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
        f"media-src data:; font-src 'self'; manifest-src 'self'; connect-src 'self'{sockets}; "
        "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
