"""Build the pocket edition's four large files, gzipped because some hosts do not compress."""

import gzip
import json
from base64 import b64encode
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import files as package_files
from pathlib import Path

from quickpaws.server import web_files
from quickpaws.server.web_files import WEB
from tools.licences import TEXTS, join
from tools.pocket.toolchain import (
    HERE,
    MODULES,
    PURE_PACKAGES,
    SOURCE,
    bundle,
    pyodide_info,
    python_library,
)

# The phrase "pocket.instead.KEY" replaces the phrase KEY, whose usual text mentions a server.
_INSTEAD = "pocket.instead."
_ALBUM_CARDS = range(1, 101)


def make_parts() -> dict[str, bytes]:
    makers: dict[str, Callable[[], bytes]] = {
        "library": python_library,
        "wasm": (MODULES / "pyodide/pyodide.asm.wasm").read_bytes,
        "worker": _worker,
        "files": _client_files,
    }
    with ThreadPoolExecutor() as pool:
        packed = pool.map(lambda make: gzip.compress(make(), mtime=0), makers.values())
        return dict(zip(makers, packed, strict=True))


def phrases(code: str) -> dict[str, str]:
    usual = web_files.phrases(code, pocket=True)
    return usual | {k.removeprefix(_INSTEAD): v for k, v in usual.items() if k.startswith(_INSTEAD)}


def licences() -> str:
    files = {file.stem: file for file in sorted(TEXTS.glob("*.txt"))}
    files["idb"] = MODULES / "idb/LICENSE"
    for package in ("msgspec", *PURE_PACKAGES):
        own = [file for file in package_files(package) or () if file.name.startswith("LICEN")]
        files |= {f"{package}: {file.name}": Path(file.locate()) for file in own}
    return join((HERE / "bundled.txt").read_text("utf-8"), files)


def data_url(kind: str, contents: bytes) -> str:
    return f"data:{kind};base64,{b64encode(contents).decode()}"


def _worker() -> bytes:
    lock_file = json.dumps({"info": pyodide_info(), "packages": {}})
    node_only = ["node:*", "ws"]
    made = bundle(SOURCE / "worker/main.js", constants={"LOCK_FILE": lock_file}, external=node_only)
    return made["main.js"]


def _client_files() -> bytes:
    """Return a JSON object of the static files that the client would fetch, keyed by path."""
    languages = web_files.languages()
    joined = {"art.json": web_files.drawings(), "api/languages": languages}
    joined |= {f"lang/{one['code']}.json": phrases(one["code"]) for one in languages}
    files = {path: json.dumps(value, ensure_ascii=False) for path, value in joined.items()}
    files |= {f"art/elephants/{n}.svg": web_files.album_card(n) for n in _ALBUM_CARDS}
    for kind in ("mp4", "webm"):
        video = (WEB / f"core/blank.{kind}").read_bytes()
        files[f"core/blank.{kind}"] = data_url(f"video/{kind}", video)
    patterns = ("**/*.csv", "decks/**/*.svg", "lang/*/on-demand/*.json")
    texts = (*(file for one in patterns for file in WEB.glob(one)), *web_files.SEPARATE_STYLESHEETS)
    files |= {file.relative_to(WEB).as_posix(): file.read_bytes().decode() for file in texts}
    files["licences.txt"] = licences()
    return json.dumps(files, ensure_ascii=False).encode()
