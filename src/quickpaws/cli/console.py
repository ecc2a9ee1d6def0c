"""What `quickpaws serve` tells the person at the computer."""

import io
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import segno
import typer
from yarl import URL

# Numbers in the 256-colour table, which a terminal's theme leaves alone.
_WHITE, _BLACK = 231, 16


class Console:
    """Prints in order on one thread, since printing waits for as long as the console is paused."""

    def __init__(self, printer: ThreadPoolExecutor) -> None:
        self._printer = printer

    def say(self, text: str) -> None:
        self._printer.submit(typer.echo, text)

    def draw_qr(self, url: URL) -> None:
        """An old console has no block characters. There the print fails, and the rest goes on."""
        picture = io.StringIO()
        segno.make(str(url), micro=False).terminal(picture, compact=True, border=2)
        # The blocks are the code's light parts, so dark text on a light terminal would invert it.
        rows = picture.getvalue().splitlines()
        self.say("".join(typer.style(row, fg=_WHITE, bg=_BLACK) + "\n" for row in rows))


@contextmanager
def open_console() -> Iterator[Console]:
    with ThreadPoolExecutor(1) as printer:
        yield Console(printer)
