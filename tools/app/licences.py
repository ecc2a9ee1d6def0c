"""Gather the licences of everything in the app's folder."""

import re
from importlib.metadata import Distribution, distribution
from pathlib import Path

from tools.app.contents import BuildError, packages
from tools.licences import TEXTS, join

_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_NATIVE_LIBRARY = re.compile(r"lib.*\.so(\.\d+)*|.*\.(dll|dylib)", re.IGNORECASE)
# The native libraries that a build of Python may need, by the start of the file's name. All are
# covered by `_PYTHON_TEXTS` or by `_INTRODUCTION`.
_KNOWN_LIBRARIES = re.compile(
    r"(lib)?(python3|ssl|crypto|expat|ffi|z\b|zlib|mpdec|bz2|lzma|sqlite3)"
    r"|vcruntime|msvcp|ucrtbase|api-ms-win",
    re.IGNORECASE,
)
_PYTHON_TEXTS = ("Python", "Python-incorporated", "bzip2", "liblzma")
_INTRODUCTION = """\
The Quickpaws app bundles Python and the packages below, unchanged but for being compiled.

Python's own libraries include OpenSSL, Expat, libffi, zlib and mpdecimal, whose licences are under
"Python-incorporated", and SQLite, which is in the public domain. On Windows the app includes
Microsoft's redistributable C runtime. The program that starts the app
is PyInstaller's bootloader."""


def licences(folder: Path) -> str:
    """Return the text for Licences.txt. Raise `BuildError` if a licence is unknown or missing."""
    libraries = {file.name for file in folder.rglob("*") if _NATIVE_LIBRARY.fullmatch(file.name)}
    if unknown := sorted(name for name in libraries if not _KNOWN_LIBRARIES.match(name)):
        raise BuildError(f"Add the licence of {', '.join(unknown)} to tools/app/licences.py.")
    files = {name: TEXTS / f"{name}.txt" for name in _PYTHON_TEXTS}
    for package in (*packages().values(), distribution("pyinstaller")):
        if package.name != "quickpaws":
            files |= _files_of(package)
    return join(_INTRODUCTION, files)


def _files_of(package: Distribution) -> dict[str, Path]:
    found = {
        f"{package.name} {package.version}: {'/'.join(file.parts[1:])}": Path(file.locate())
        for file in package.files or ()
        if _LICENCE_FILE.match(file.name) and file.suffix not in (".py", ".pyc")
    }
    if not found:
        raise BuildError(f"The package {package.name} has no licence file.")
    return found
