"""Write /library.zip, with the bytecode of every module that the pocket edition can import.

This script runs under Pyodide. Compiling in the browser would make start-up four times as long.
"""

import importlib
import importlib.util
import marshal
import re
import sys
import zipfile
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType

ENTRIES = [f"quickpaws.pyodide.{name}" for name in ("routes", "runner", "deck_routes")]
ENTRIES += ["quickpaws.pyodide.link_routes", "quickpaws.pyodide.projector_routes"]
# These modules are imported inside a function, or by C code.
ENTRIES += ["quickpaws.sheets.workbook", "chardet", "importlib.readers", "_pylong", "_strptime"]
# Codecs are imported by name at run time. zipfile and the spreadsheet readers need these.
CODECS = ["ascii", "cp437", "cp1252", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le"]
CODECS += ["utf_32", "utf_32_be", "utf_32_le", "unicode_escape", "raw_unicode_escape"]
LATE_IMPORT = re.compile(r"^ +(?:import (\w[\w.]*)|from (\w[\w.]*) import )", re.MULTILINE)
# Large modules that are imported only for features not used here, such as the network.
EXCLUDED = {"_pyrepl", "argparse", "doctest", "email", "getopt", "gettext", "http", "micropip"}
EXCLUDED |= {"multiprocessing", "pdb", "pydoc", "rlcompleter", "tarfile", "unittest", "urllib"}
EXCLUDED |= {"_pydatetime", "calendar", "importlib", "pickle", "tomllib", "tracemalloc"}
UNCHECKED_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def sources() -> dict[str, bytes]:
    """Return the source of every available module, by its path in the zip."""
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard:
        found = {name: standard.read(name) for name in standard.namelist()}
    with zipfile.ZipFile("/msgspec.whl") as wheel:
        wheel.extractall("/wheel")
        found |= {name: wheel.read(name) for name in wheel.namelist()}
    for file in Path("/source").rglob("*.py"):
        found[str(file.relative_to("/source"))] = file.read_bytes()
    return found


def late_imports(source: bytes) -> set[str]:
    """Return the names of the modules that `source` imports inside functions or other blocks."""
    return {name for found in LATE_IMPORT.findall(source.decode()) for name in found if name}


def compiled(path: str, source: bytes) -> CodeType:
    # Docstrings are stripped, except from Pyodide's own modules, which read theirs at run time.
    keep = path.startswith(("pyodide/", "_pyodide/"))
    return compile(source, path, "exec", dont_inherit=True, optimize=0 if keep else 2)


def chardet_data() -> dict[str, bytes]:
    """Return chardet's data files, by their paths in the zip, with its language models left empty.

    The models are 600 kB, and rank 8-bit encodings. Quickpaws accepts only one of those.
    """
    names = ("chardet/models/idf.bin", "chardet/models/confusion.bin")
    files = {name: Path("/source", name).read_bytes() for name in names}
    return files | {"chardet/models/models.bin": b""}


def loaded(available: dict[str, bytes]) -> set[str]:
    paths = (name.replace(".", "/") for name in sys.modules)
    return {f"{path}{end}" for path in paths for end in (".py", "/__init__.py")} & available.keys()


def main() -> None:
    available = sources()
    sys.path += ["/source", "/wheel"]
    # The package's __init__ imports the public Python API, which would only delay the first table.
    available["quickpaws/__init__.py"] = b""
    sys.modules["quickpaws"] = ModuleType("quickpaws")
    sys.modules["quickpaws"].__path__ = ["/source/quickpaws"]
    for name in [*ENTRIES, *(f"encodings.{codec}" for codec in CODECS)]:
        importlib.import_module(name)
    # Reading a file imports the modules that chardet needs to open its data files.
    importlib.import_module("quickpaws.sheets").read_sheets("Zoé".encode("cp1252"))
    for path in loaded(available):
        if path.startswith(("pyodide/", "_pyodide/", "asyncio/")):
            continue  # These modules are imported, but their functions are never called.
        for name in late_imports(available[path]):
            if name.partition(".")[0] not in EXCLUDED:
                with suppress(ImportError):  # The module exists only on other platforms.
                    importlib.import_module(name)
    with zipfile.ZipFile("/library.zip", "w") as library:
        for path in sorted({*loaded(available), "sitecustomize.py"}):
            pyc = UNCHECKED_PYC + marshal.dumps(compiled(path, available[path]))
            folder = "site-packages/" if path.startswith("msgspec/") else ""
            library.writestr(zipfile.ZipInfo(f"{folder}{path}c"), pyc)
        for path in available:
            if path.endswith(".so"):
                library.writestr(zipfile.ZipInfo(f"site-packages/{path}"), available[path])
        for path, contents in chardet_data().items():
            library.writestr(zipfile.ZipInfo(path), contents)


main()
