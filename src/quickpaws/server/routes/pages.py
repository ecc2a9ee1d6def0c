"""Serve the browser client's pages and static files.

The files are read once and served from memory. `web.FileResponse` would compress a file again for
every request, and would answer a failed `open` with a 404 that browsers cache as immutable.
"""

import gzip
import hashlib
import json
import unicodedata
from functools import cache, lru_cache
from pathlib import PurePosixPath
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

# `mimetypes` is not used: on Windows it reads the registry, which may map .js to text/plain.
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

# The script that is served when a page loaded from another version of the client requests a
# JavaScript file. Versions must not be mixed, so the script reloads the page. The endless `await`
# stops the importing code from running meanwhile. Players keep their seats, because their tokens
# are in the browser's storage.
_RELOAD = b"location.reload();\nawait new Promise(() => {});\n"

_SOURCE_SCRIPT = '<script type="module" src="static/main.js"></script>'
# main.js imports the other two files. Preloading them saves a round trip.
_BUNDLE_SCRIPTS = """<script type="module" src="static/bundle/main.js"></script>
    <link rel="modulepreload" href="static/bundle/first-game.js">
    <link rel="modulepreload" href="static/bundle/rolldown-runtime.js">"""


class _Client(NamedTuple):
    files: dict[str, bytes]  # Each file's contents, by its path under /static/.
    version: str  # A hash of all the files. A URL that contains it may be cached forever.


@cache
def load_client() -> _Client:
    """Read and hash the client's files, once for each process."""
    paths = [path for path in sorted(WEB.rglob("*")) if path.suffix in _TYPES and path.is_file()]
    files = {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
    files["art.json"] = json.dumps(web_files.drawings()).encode()
    files["styles/all.css"] = web_files.stylesheet().encode()
    files |= web_files.bundle()
    for language in web_files.languages():
        phrases = json.dumps(web_files.phrases(language["code"]), ensure_ascii=False)
        files[f"lang/{language['code']}.json"] = phrases.encode()
    return _Client(files, hashlib.sha256(b"".join(files.values())).hexdigest()[:12])


@lru_cache(maxsize=1024)
def _gzip_and_etag(body: bytes) -> tuple[bytes, str]:
    return gzip.compress(body, mtime=0), hashlib.sha256(body).hexdigest()[:16]


def _send(request: web.Request, body: bytes, suffix: str, status: int = 200) -> web.Response:
    zipped, etag = _gzip_and_etag(body)
    versioned = request.match_info.get("version") == load_client().version
    headers = {
        "Content-Type": _TYPES[suffix],
        "Cache-Control": "max-age=31536000, immutable" if versioned else "no-cache",
        "ETag": f'W/"{etag}"',
        "Vary": "Accept-Encoding",
    }
    if status == 200 and etag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = zipped, "gzip"
    return web.Response(body=body, status=status, headers=headers)


def _base(request: web.Request) -> str:
    """Return the home page's URL relative to this route, which works under any path prefix."""
    assert request.match_info.route.resource
    return "../" * (request.match_info.route.resource.canonical.count("/") - 1) or "./"


def _page(request: web.Request, status: int = 200) -> web.Response:
    files, version = load_client()
    html = files["index.html"].decode()
    if "bundle/main.js" in files:
        html = html.replace(_SOURCE_SCRIPT, _BUNDLE_SCRIPTS)
    if request.app[http.HUB].config.desktop and addresses.at_this_computer(request):
        html = html.replace("<html ", "<html data-desktop ")
    html = html.replace('<base href="./"', f'<base href="{_base(request)}"')
    html = html.replace('"static/', f'"static/@{version}/')
    return _send(request, html.encode(), ".html", status)


def _trimmed(text: str) -> str:
    """Strip trailing punctuation, spaces and invisible characters.

    >>> _trimmed("BCDFGH).\\u200b")
    'BCDFGH'
    """
    end = len(text)
    while end and unicodedata.category(text[end - 1]).startswith(("P", "Z", "Cf", "Sm")):
        end -= 1
    return text[:end]


@web.middleware
async def trim_pasted_links(request: web.Request, handler: http.Handler) -> web.StreamResponse:
    """Redirect a URL that ends in punctuation, which chat apps often include in a link."""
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
@routes.get("/hunt")
@routes.get("/learn/{game}")
@routes.get("/park")
@routes.get("/practice")
@routes.get("/print")
@routes.get("/projector")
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
        # Send the page despite the error. The page's WebSocket will then get the same error, and
        # the page will show it in the user's language.
        return _page(request, http.status_of(error))
    # Table codes and class codes are typed into the same box, so redirect to the right page.
    folder = "t" if isinstance(runner.room, Table) else "c"
    _, asked, _, *rest = request.path.split("/")
    rest = rest if asked == folder and rest != [""] else []
    proper = "/".join([folder, runner.room.code, *rest])
    if request.path != f"/{proper}":
        raise _redirect(request, _base(request) + proper)
    return _page(request)


@routes.get("/static/art/elephants/{number:[1-9][0-9]?|100}.svg")
@routes.get("/static/@{version:[0-9a-f]+}/art/elephants/{number:[1-9][0-9]?|100}.svg")
async def elephant(request: web.Request) -> web.Response:
    card = web_files.album_card(int(request.match_info["number"]))
    return _send(request, card.encode(), ".svg")


@routes.get("/static/{path:[a-zA-Z0-9_-]+(?:[./][a-zA-Z0-9_-]+)*}")
@routes.get("/static/@{version:[0-9a-f]+}/{path:[a-zA-Z0-9_-]+(?:[./][a-zA-Z0-9_-]+)*}")
async def static(request: web.Request) -> web.Response:
    files, version = load_client()
    path = request.match_info["path"]
    if path.endswith(".js") and request.match_info.get("version", version) != version:
        # main.js is the entry point, so the page has run no script from the other version yet.
        if path in ("main.js", "bundle/main.js") and path in files:
            raise web.HTTPFound(f"{'../' * path.count('/')}../@{version}/{path}")
        return _send(request, _RELOAD, ".js")
    if path not in files:
        raise web.HTTPNotFound
    return _send(request, files[path], PurePosixPath(path).suffix)


@routes.get("/api/languages")
async def languages(request: web.Request) -> web.Response:
    return http.json_response(web_files.languages())


async def add_security_headers(request: web.Request, response: web.StreamResponse) -> None:
    if isinstance(response, web.WebSocketResponse):
        return
    config = request.app[http.HUB].config
    ours = [addresses.seen_as(request, config), URL(config.public_url or "")]
    # List the hosts, because 'self' does not cover WebSockets in Safari before 15.4. IPv6 addresses
    # are left out, since a Content Security Policy has no syntax for them.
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
