"""Terminal output of `quickpaws serve`: messages and the QR code."""

import io
from concurrent.futures import ThreadPoolExecutor

import segno
import typer
from yarl import URL

# Indexes into the 256-colour palette, which terminal themes do not override.
_WHITE, _BLACK = 231, 16


class Console:
    """Prints in order on a worker thread, since printing blocks while the terminal is paused."""

    def __init__(self, printer: ThreadPoolExecutor) -> None:
        self._printer = printer

    def say(self, text: str) -> None:
        self._printer.submit(typer.echo, text)

    def draw_qr(self, url: URL) -> None:
        """Print `url` as a QR code. If the terminal cannot encode block characters, skip it."""
        picture = io.StringIO()
        segno.make(str(url), micro=False).terminal(picture, compact=True, border=2)
        # The block characters draw the QR code's light squares. Force white on black, or a light
        # terminal theme would invert the code.
        rows = picture.getvalue().splitlines()
        self.say("".join(typer.style(row, fg=_WHITE, bg=_BLACK) + "\n" for row in rows))
