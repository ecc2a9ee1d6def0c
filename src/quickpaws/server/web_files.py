"""The client's files that are joined or drawn, for the server and the pocket edition's build."""

import json
from pathlib import Path

from quickpaws import art

WEB = Path(__file__).parent.parent / "web"


def drawings() -> dict[str, str]:
    files = sorted((WEB / "art").glob("*/*.svg"))
    return {f"{file.parent.name}/{file.stem}": file.read_bytes().decode() for file in files}


def phrases(code: str, *, pocket: bool = False) -> dict[str, str]:
    """Join a language's files, so that a page asks for it once."""
    files = sorted((WEB / "lang" / code).glob("*.json"))
    wanted = [file for file in files if pocket or file.stem != "pocket"]
    return {key: text for file in wanted for key, text in json.loads(file.read_bytes()).items()}


def languages() -> list[dict[str, str]]:
    files = sorted((WEB / "lang").glob("*/common.json"))
    return [{"code": f.parent.name, "name": json.loads(f.read_bytes())["language"]} for f in files]


def album_card(number: int) -> str:
    """Draw a card for the album. It uses no game's salt, so it gives no mouse away."""
    return art.card(number, mouse=True, camouflage="easy", salt=0).svg
