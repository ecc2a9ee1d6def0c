"""Run PyInstaller, and put its output in one folder with the licences and a note for the user."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.app.contents import BuildError
from tools.app.licences import licences

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
ICON = HERE / "icon.png"  # web/art/pieces/logo.svg, at 512 by 512.
MAX_SIZE = 70_000_000
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
# The program's path in the app's folder.
PROGRAM = {"windows": "Quickpaws.exe", "macos": "Quickpaws.app/Contents/MacOS/Quickpaws"}.get(
    SYSTEM, "Quickpaws"
)
_LICENCES, _READ_ME = "Licences.txt", "Read me.txt"


def build(out: Path) -> Path:
    """Build the app in `out`, and return its folder. A failed build leaves the last one there."""
    folder = out / "app/Quickpaws"
    if folder.exists() and any(folder.iterdir()) and not (folder / _LICENCES).exists():
        raise BuildError(f"{folder} holds something else, so it is left as it is.")
    with tempfile.TemporaryDirectory() as temporary:
        made = _run_pyinstaller(Path(temporary))
        (made / _LICENCES).write_text(licences(made), encoding="utf-8")
        shutil.copyfile(HERE / "read-me.txt", made / _READ_ME)
        if SYSTEM == "linux":  # A Linux program cannot hold its own icon.
            shutil.copyfile(ICON, made / "icon.png")
        if (size := size_of(made)) > MAX_SIZE:
            raise BuildError(f"It is {size / 1e6:.0f} MB, and the limit is {MAX_SIZE / 1e6:.0f}.")
        if folder.exists():
            shutil.rmtree(folder)
        shutil.copytree(made, folder, symlinks=True)
    return folder


def archive(folder: Path) -> Path:
    """Pack the app's folder. Only Windows gets a ZIP, since Python's would lose symbolic links."""
    name, kind = folder.parent / f"Quickpaws-{SYSTEM}", "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))


def size_of(folder: Path) -> int:
    return sum(file.lstat().st_size for file in folder.rglob("*") if not file.is_dir())


def _run_pyinstaller(temporary: Path) -> Path:
    dist = temporary / "dist"
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", str(HERE / "app.spec")]
    command += ["--distpath", str(dist), "--workpath", str(temporary / "work")]
    paths = os.pathsep.join([str(ROOT), str(ROOT / "src")])
    if subprocess.call(command, env={**os.environ, "PYTHONPATH": paths}):
        raise BuildError("PyInstaller's message is above.")
    if SYSTEM != "macos":
        return dist / "Quickpaws"
    shutil.rmtree(dist / "Quickpaws")  # The bundle beside it, Quickpaws.app, has the same files.
    return dist
