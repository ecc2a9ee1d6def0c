"""Make up for what a bundled program, started with a double click, inherits from each system."""

import ctypes
import os
import subprocess
import sys

# macOS sets this variable only when Finder starts the app, because Info.plist asks it to.
FROM_FINDER = "QUICKPAWS_FROM_FINDER"


def prepare_environment() -> None:
    """Let the app find cloudflared, and keep its libraries from the programs that it starts."""
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), *_cloudflared_folders()])
    if not getattr(sys, "frozen", False):
        return
    # PyInstaller puts the app's libraries on the search path. A browser that inherited that path
    # could load them in place of the system's, and crash.
    if sys.platform == "win32":
        os.add_dll_directory(sys.prefix)
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    elif original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
    # With this set, a copy of the app that this one starts sets up that search path for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _cloudflared_folders() -> list[str]:
    """Return the folders in which installers put cloudflared.

    Finder gives an app a minimal PATH, and Windows does not update the PATH of a running program.
    """
    if sys.platform == "darwin":
        return ["/opt/homebrew/bin", "/usr/local/bin"]
    programs = [os.environ.get(name) for name in ("PROGRAMFILES(X86)", "PROGRAMFILES")]
    return [f"{folder}\\cloudflared" for folder in programs if folder]


def detach_from_finder(words: list[str]) -> bool:
    """If Finder started this process, start a detached copy and return True.

    Finder does not start an app that is still running, so a second double click would do nothing.
    """
    if not os.environ.pop(FROM_FINDER, None):
        return False
    subprocess.Popen([sys.executable, *words], stdin=subprocess.DEVNULL, start_new_session=True)
    return True
