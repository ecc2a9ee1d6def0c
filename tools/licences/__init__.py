"""The licence texts that no installed package supplies, and the file that a build lists them in."""

from pathlib import Path

from quickpaws.server.web_files import WEB

TEXTS = Path(__file__).parent
_OURS = {"Quickpaws": TEXTS.parents[1] / "LICENSE", "Andika (the font)": WEB / "fonts/LICENSE.txt"}


def join(introduction: str, bundled: dict[str, Path]) -> str:
    """Return the introduction, then Quickpaws's own licences and `bundled`, each under its name."""
    files = _OURS | bundled
    texts = [f"{name}\n{'=' * len(name)}\n\n{f.read_text('utf-8')}" for name, f in files.items()]
    return "\n\n".join([introduction, *texts])
