"""Assemble the pocket edition, as a static site and as a single HTML file."""

import hashlib
import json
import shutil
from base64 import b64encode
from html import escape
from importlib.metadata import version
from pathlib import Path
from string import Template
from typing import Any

from quickpaws.server.web_files import WEB, languages, stylesheet
from tools.pocket.parts import data_url, licences, make_parts, phrases
from tools.pocket.toolchain import HERE, SOURCE, BuildError, bundle, install

DESCRIPTION = "Specific and Hide and Eeek!, two quick games for the whole family."
_ICON_SIZES = (192, 512)
_SERVICE_WORKER = "service-worker.js"


def build(out: Path, source: str = "", parts: dict[str, bytes] | None = None) -> tuple[Path, Path]:
    """Build both forms in `out`, and return their paths. `parts` reuses an earlier build's."""
    install()
    parts = parts or make_parts()
    site, one_file = out / "pocket", out / "quickpaws.html"
    if site.exists() and any(site.iterdir()) and not (site / _SERVICE_WORKER).exists():
        raise BuildError(f"{site} holds something else, so it is left as it is.")
    names = {name: _hashed(f"{name}.bin", contents) for name, contents in parts.items()}
    described = {
        name: {"name": names[name], "size": len(contents), "sha256": _sha256(contents)}
        for name, contents in parts.items()
    }
    release = {"version": version("quickpaws"), "source": source, "parts": described}
    release["id"] = _release_id(release)
    app = bundle(SOURCE / "page/main.js", constants={"RELEASE": release})["main.js"]
    packed = {names[name]: parts[name] for name in ("files", "worker", "wasm", "library")}
    files = _site(str(release["id"]), app, packed)

    shutil.rmtree(site, ignore_errors=True)
    site.mkdir(parents=True)
    for name, contents in files.items():
        (site / name).write_bytes(contents)
    one_file.write_bytes(_one_file(str(release["id"]), app, packed))
    return site, one_file


def _release_id(release: dict[str, Any]) -> str:
    """Hash `release`, which has the gzipped parts' hashes, and the three source folders."""
    digest = hashlib.sha256(json.dumps(release).encode())
    for file in sorted([*HERE.rglob("*.*"), *SOURCE.rglob("*.*"), *WEB.rglob("*.*")]):
        if file.suffix != ".pyc":
            digest.update(file.read_bytes())
    return digest.hexdigest()[:12]


def _site(release: str, app: bytes, parts: dict[str, bytes]) -> dict[str, bytes]:
    style, fonts = _style(fonts_as="file")
    files = parts | fonts

    def add(name: str, contents: bytes) -> str:
        files[_hashed(name, contents)] = contents
        return _hashed(name, contents)

    icons = {n: add(f"icon-{n}.png", (HERE / f"icons/{n}.png").read_bytes()) for n in _ICON_SIZES}
    manifest = json.dumps(_manifest(icons), indent=2).encode()
    head = f"""<base href="./">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="{icons[192]}">"""
    body = f'<script src="{add("app.js", app)}"></script>'
    # The large latin-ext fonts are not cached for offline use. A system font replaces them offline.
    cached = [name for name in files if "latin-ext" not in name]
    integrity = {name: f"sha256-{_sha256(files[name])}" for name in cached}
    constants = {"SITE": {"id": release, "files": integrity}}
    return files | {
        "index.html": _page(release, style, head=head, body=body),
        "manifest.webmanifest": manifest,
        "licences.txt": licences().encode(),
        **bundle(SOURCE / _SERVICE_WORKER, constants=constants),
    }


def _one_file(release: str, app: bytes, parts: dict[str, bytes]) -> bytes:
    """Return the single HTML file, with the gzipped parts embedded as base64.

    The script follows the first part, so that the home page shows while the rest is being parsed.
    """
    first, *others = (
        f'<script type="text/plain" id="{name}">{b64encode(contents).decode()}</script>'
        for name, contents in parts.items()
    )
    body = "\n".join([first, f"<script>{app.decode()}</script>", *others])
    return _page(release, _style(fonts_as="dataurl")[0], head="", body=body, inline_app=app)


def _style(fonts_as: str) -> tuple[bytes, dict[str, bytes]]:
    joined = stylesheet() + (SOURCE / "page/pocket.css").read_text("utf-8")
    source = {"contents": joined, "resolveDir": str(WEB / "styles"), "loader": "css"}
    made = bundle(stdin=source, loader={".svg": "dataurl", ".woff2": fonts_as})
    return made.pop("stdin.css"), made


def _startup_check() -> bytes:
    keys = {"old": "pocket.trouble.old", "download": "pocket.trouble.download"}
    keys["retry"] = "common.retry"
    every = {one["code"]: phrases(one["code"]) for one in languages()}
    words = {
        code: {name: (every["en"] | known)[key] for name, key in keys.items()}
        for code, known in every.items()
    }
    return bundle(SOURCE / "page/startup-check.js", constants={"WORDS": words}, target="es5")[
        "startup-check.js"
    ]


def _page(release: str, style: bytes, *, head: str, body: str, inline_app: bytes = b"") -> bytes:
    startup_check = _startup_check()
    app = f"'sha256-{_sha256(inline_app)}'" if inline_app else "'self'"
    policy = (
        "default-src 'none'; "
        f"script-src 'sha256-{_sha256(startup_check)}' {app} 'wasm-unsafe-eval'; "
        f"style-src 'sha256-{_sha256(style)}' data:; worker-src 'self' blob:; "
        "img-src 'self' data: blob:; font-src 'self' data:; connect-src 'self' data: blob:; "
        "media-src data:; manifest-src 'self'; base-uri 'self'; form-action 'none'"
    )
    html = Template((SOURCE / "page/index.html").read_text("utf-8")).substitute(
        one_file=" data-one-file" if inline_app else "",
        policy=policy,
        description=escape(DESCRIPTION),
        logo=data_url("image/svg+xml", (WEB / "art/pieces/logo.svg").read_bytes()),
        head=head,
        style=style.decode(),
        startup_check=startup_check.decode(),
        body=body,
        release=release,
    )
    return html.encode()


def _manifest(icons: dict[int, str]) -> dict[str, Any]:
    return {
        "name": "Quickpaws",
        "description": DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#ffe9b3",
        "theme_color": "#ffe9b3",
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, name in icons.items()
        ],
    }


def _sha256(contents: bytes) -> str:
    return b64encode(hashlib.sha256(contents).digest()).decode()


def _hashed(name: str, contents: bytes) -> str:
    """Add a content hash to a file name, so that a cache cannot mix files from two releases.

    >>> _hashed("app.js", b"")
    'app-e3b0c44298fc.js'
    """
    stem, suffix = name.split(".")
    return f"{stem}-{hashlib.sha256(contents).hexdigest()[:12]}.{suffix}"
