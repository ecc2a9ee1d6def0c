"""Gather the browser client's scripts, drawings, stylesheets, translations and card pictures.

Both the server and the build of the pocket edition (the version with no server) use this module.
"""

import hashlib
import json
from pathlib import Path

from quickpaws import art

WEB = Path(__file__).parent.parent / "web"
BUNDLE = Path(__file__).parent / "bundle"  # Written by scripts/client-bundle.
SOURCES_HASH = BUNDLE / "sources.sha256"
# These stylesheets are loaded by their own pages, so that a first visit does not download them.
SEPARATE_STYLESHEETS = (
    WEB / "desktop/desktop.css",
    WEB / "hunt/hunt.css",
    WEB / "classroom/turns.css",
    WEB / "editor/editor.css",
    WEB / "park/park.css",
    WEB / "games/specific/narrowing.css",
    *sorted(WEB.glob("projector/*.css")),
    *sorted(WEB.glob("practice/*.css")),
    *sorted(WEB.glob("print/*.css")),
)


def hash_scripts() -> str:
    """Hash the client's modules. They are read as text, since Git may change their line ends."""
    texts = sorted(file.read_text("utf-8") for file in WEB.rglob("*.js"))
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def bundle() -> dict[str, bytes]:
    """Return the bundled scripts by path, or nothing if a module was edited after bundling."""
    if SOURCES_HASH.read_text("utf-8") != hash_scripts():
        return {}
    files = sorted(BUNDLE.rglob("*.js"))
    return {f"bundle/{file.relative_to(BUNDLE).as_posix()}": file.read_bytes() for file in files}


def drawings() -> dict[str, str]:
    """Return the source of each SVG under web/art, by a name such as "animals/cow"."""
    files = sorted((WEB / "art").glob("*/*.svg"))
    return {f"{file.parent.name}/{file.stem}": file.read_bytes().decode() for file in files}


def stylesheet() -> str:
    """Join the stylesheets. base.css comes first, because it declares the order of the layers."""
    files = sorted(WEB.rglob("*.css"), key=lambda file: (file.name != "base.css", file))
    return "\n".join(file.read_text("utf-8") for file in files if file not in SEPARATE_STYLESHEETS)


def phrases(code: str, *, pocket: bool = False) -> dict[str, str]:
    """Merge a language's translation files, so that a page needs only one request for them."""
    files = sorted((WEB / "lang" / code).glob("*.json"))
    wanted = [file for file in files if pocket or file.stem != "pocket"]
    return {key: text for file in wanted for key, text in json.loads(file.read_bytes()).items()}


def languages() -> list[dict[str, str]]:
    files = sorted((WEB / "lang").glob("*/common.json"))
    return [{"code": f.parent.name, "name": json.loads(f.read_bytes())["language"]} for f in files]


def album_card(number: int) -> str:
    """Draw an elephant card as SVG, for the album in which a player collects cards.

    `salt` varies where the mouse is hidden on the card. The salt here is fixed, so the album does
    not reveal the hiding place in any real game.
    """
    return art.card(number, mouse=True, camouflage="easy", salt=0).svg
