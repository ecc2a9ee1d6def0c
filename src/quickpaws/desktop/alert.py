"""Show a message to a user who has no terminal."""

import ctypes
import html
import subprocess
import sys
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

_WARNING_ON_TOP = 0x30 | 0x10000 | 0x40000  # MB_ICONWARNING, MB_SETFOREGROUND and MB_TOPMOST.
_APPLESCRIPT = """on run argv
    activate
    display alert (item 1 of argv) message (item 2 of argv)
end run"""
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<body style="max-width: 36em; margin: 4em auto; font: 1.2em sans-serif; background: #fff8ea">
<h1>{title}</h1>
<p style="white-space: pre-wrap">{text}</p>
"""


def alert(title: str, text: str, *, on_screen: bool) -> None:
    """Print a message, and with `on_screen` also show it until the user closes it."""
    if sys.stderr:
        print(f"{title}. {text}", file=sys.stderr, flush=True)
    if on_screen and not _show_dialog(title, text):
        _show_page(title, text)


def _show_dialog(title: str, text: str) -> bool:
    """Show the system's message box. Return False if the system has none."""
    if sys.platform == "win32":
        return bool(ctypes.windll.user32.MessageBoxW(None, text, title, _WARNING_ON_TOP))
    commands = [
        ["osascript", "-e", _APPLESCRIPT, title, text],
        ["zenity", "--warning", "--no-markup", "--width=420", f"--title={title}", f"--text={text}"],
        ["kdialog", "--title", title, "--sorry", text],
    ]
    for command in commands:
        with suppress(FileNotFoundError):
            # The exit status is ignored, because it also says how the user closed the dialog.
            subprocess.run(command, stdin=subprocess.DEVNULL)
            return True
    return False


def _show_page(title: str, text: str) -> None:
    page = _PAGE.format(title=html.escape(title), text=html.escape(text))
    # The file is not deleted, because the browser may read it after this process has ended.
    with tempfile.NamedTemporaryFile(prefix="quickpaws-", suffix=".html", delete=False) as file:
        file.write(page.encode(errors="replace"))
    webbrowser.open(Path(file.name).as_uri())
