"""Start the server and open the browser, or open the copy that is running already."""

import logging
import sys
import threading
import webbrowser
from contextlib import closing
from importlib.metadata import version

from quickpaws.desktop.alert import alert
from quickpaws.desktop.flags import Flags, Usage, read_flags
from quickpaws.desktop.instance import Instance, Running
from quickpaws.desktop.serving import FolderGoneError, serve
from quickpaws.server.transport.listening import CannotListenError, PortInUseError
from quickpaws.storage import FolderInUseError, StoreError
from quickpaws.storage.sqlite.folder import unusable_error

logger = logging.getLogger("quickpaws")


class StartError(Exception):
    """The app cannot start or go on. The message says why, and what to do."""

    def __init__(self, message: object, status: int = 1) -> None:
        super().__init__(str(message))
        self.status = status


def launch(words: list[str]) -> None:
    flags = read_flags(words)
    if isinstance(flags, Usage):
        if flags.status:
            raise StartError(flags.text, flags.status)
        if sys.stdout:
            print(flags.text)
        else:
            alert("Quickpaws", flags.text, on_screen=True)
        return
    if flags.config.database:
        raise StartError(
            "The app keeps games in its data folder, and cannot use PostgreSQL. "
            "For that, install Quickpaws with pip, as the manual's page on servers says."
        )
    folder = flags.config.data
    try:
        instance = Instance(folder)
        running = instance.claim()
    except TimeoutError:
        raise StartError(
            "Quickpaws is running already, but does not answer. Restart the computer, and try "
            "again. Your games and classes are kept."
        ) from None
    except OSError as error:
        raise StartError(unusable_error(folder, error)) from None
    with closing(instance):
        if running:
            _reopen(running, flags)
        else:
            _serve(instance, flags)


def _reopen(running: Running, flags: Flags) -> None:
    _open(running, flags)
    if running.version != version("quickpaws"):
        alert(
            f"Quickpaws {running.version} is still running",
            f"To use {version('quickpaws')}, choose Grown-ups and then Quit in the browser, "
            "and start Quickpaws again.",
            on_screen=flags.open_browser,
        )


def _serve(instance: Instance, flags: Flags) -> None:
    def on_ready(running: Running) -> None:
        try:
            instance.publish(running)
        except OSError as error:  # The server must run on a full disk, so that data can be deleted.
            logger.warning("a second start will not find this one: %s", error)
        # Use a thread, because with some browsers `webbrowser.open` blocks until they exit.
        threading.Thread(target=_open, args=(running, flags), daemon=True).start()

    try:
        serve(flags.config, on_ready)
    except PortInUseError:
        raise StartError(
            f"Port {flags.config.port} is already in use. If another user of this computer has "
            "started Quickpaws, ask them to quit it. Otherwise restart the computer, and try again."
        ) from None
    except FolderInUseError:
        raise StartError(
            "Another Quickpaws is using your games and classes. It was started in a terminal "
            "window. Close that window, and try again."
        ) from None
    except FolderGoneError:
        raise StartError(
            "Its folder was moved, replaced or deleted while it was running, so it has stopped. "
            "Games and classes are saved. Double-click Quickpaws in its new place to carry on."
        ) from None
    except (CannotListenError, StoreError) as error:
        raise StartError(error) from None


def _open(running: Running, flags: Flags) -> None:
    """Give the launch secret to the user's browser, or else to the user."""
    if not (flags.open_browser and webbrowser.open(running.launch_url)):
        text = f"Open {running.launch_url} in a browser."
        alert("Quickpaws is running", text, on_screen=flags.open_browser)
