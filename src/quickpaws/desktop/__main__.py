"""The desktop app's entry point."""

import sys

from quickpaws.desktop import system
from quickpaws.desktop.alert import alert


def main(words: list[str]) -> int:
    """Run the app, and return its exit status. Every failure is reported in words."""
    system.prepare_environment()
    try:
        # Imported here, so that a file missing from the app's folder is reported too.
        from quickpaws.cli.tunnel import watchdog
        from quickpaws.desktop.launch import StartError, launch

        try:
            if words[:1] == [watchdog.FLAG]:
                watchdog.main(words[1:])
            elif not system.detach_from_finder(words):
                launch(words)
            return 0
        except StartError as error:
            status, message = error.status, str(error)
    except Exception as error:
        status = 1
        message = (
            "Your games and classes are kept. If this happens again, download a new copy of "
            f"Quickpaws, and unpack its whole folder first.\n\n{type(error).__name__}: {error}"
        )
    alert("Quickpaws cannot run", message, on_screen="--no-browser" not in words)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
