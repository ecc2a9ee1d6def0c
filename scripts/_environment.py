"""Make a virtual environment for this checkout and keep it up to date.

This file must parse on old versions of Python, so that it can report that they are too old.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def prepare(name: str, extra: str = "", *, pinned: bool = False, editable: bool = True) -> Path:
    """Bring the environment `name` up to date, and return its Python.

    It gets the project's dependencies and, if `editable`, the project with its metadata.
    """
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Quickpaws needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
            f"Get one from https://www.python.org/downloads/ and run {sys.argv[0]} with it."
        )
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / f"installed-{extra or 'base'}"
    try:
        wanted = _fingerprint(["pyproject.toml", *(["constraints.txt"] if pinned else [])])
        if python.exists() and _read(stamp) == wanted:
            return python
        folder.mkdir(exist_ok=True)
        # Lock with SQLite, since no package is installed yet. Its file lock works on every
        # operating system, and is released when the process exits.
        with closing(sqlite3.connect(folder / "lock", timeout=1800)) as lock:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            if not python.exists() or _read(stamp) != wanted:
                say(f"Setting up {name}. This needs the internet, and later runs skip it.")
                _create(folder, python)
                _install(python, extra, pinned, editable)
                stamp.write_text(wanted, encoding="utf-8")
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Cannot set up {folder}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    return python


def put_source_on_path() -> None:
    """Let every Python that this process starts import the checkout's code.

    An editable install is not enough. Python skips its .pth file if the path has an accent on
    Windows, or if iCloud marks the file as hidden.
    """
    if os.pathsep in str(ROOT):
        sys.exit(f'Python cannot run from {ROOT}. Move it to a path with no "{os.pathsep}" in it.')
    folders = [str(ROOT / "src"), str(ROOT), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))


def run_module(python: Path, module: str, arguments: list[str]) -> NoReturn:
    """Run one of this checkout's modules in place of this script."""
    put_source_on_path()
    # -P keeps the current folder off sys.path, so that files there cannot shadow real modules.
    command = [str(python), "-P", "-m", module, *arguments]
    if os.name == "nt":
        # Windows has no exec. Ctrl+C also reaches the child, so ignore it here and wait.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(python, command)


def _fingerprint(files: list[str]) -> str:
    digest = hashlib.sha256(ascii((str(ROOT), sys.version_info[:2])).encode())
    for file in files:
        digest.update((ROOT / file).read_bytes())
    return digest.hexdigest()


def _create(folder: Path, python: Path) -> None:
    """Recreate the virtual environment, unless it works and the checkout has not moved."""
    made_for = folder / "made-for"
    here = _fingerprint([])
    if python.exists() and _read(made_for) in (None, here) and not _failure(python, "-m", "pip"):
        return
    for old in folder.iterdir():
        if old.is_dir() and not old.is_symlink():
            shutil.rmtree(old)
        elif old.name != "lock":
            old.unlink()
    failure = _failure(sys.executable, "-m", "venv", folder)
    if failure:
        sys.exit(
            f"{failure}\n\nPython could not make a virtual environment. "
            "On Debian or Ubuntu, run: sudo apt install python3-venv"
        )
    made_for.write_text(here, encoding="utf-8")


def _install(python: Path, extra: str, pinned: bool, editable: bool) -> None:
    options = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    if pinned:
        options += ["--constraint", "constraints.txt"]
    wanted = ["--editable", f".[{extra}]" if extra else "."] if editable else _dependencies(extra)
    failure = _failure(python, "-m", "pip", "install", *options, *wanted)
    if failure:
        sys.exit(
            f"{failure}\n\nThe packages that Quickpaws needs could not be installed. "
            "Check the internet connection and the message above, then try again."
        )


def _dependencies(extra: str) -> list[str]:
    import tomllib  # Imported here, because a Python that is too old lacks it.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *(project["optional-dependencies"][extra] if extra else [])]


def _failure(*command: str | Path) -> str:
    """Run a command. Return its output if it fails, or "" if it succeeds."""
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode == 0:
        return ""
    return (done.stdout + done.stderr).strip() or f"Exit status {done.returncode}."


def _read(file: Path) -> str | None:
    return file.read_text(encoding="utf-8") if file.exists() else None
