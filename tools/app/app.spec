# PyInstaller's description of the app. build.py runs it.

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

import quickpaws
from quickpaws.desktop.system import FROM_FINDER
from tools.app.build import ICON
from tools.app.contents import excluded_modules

found = Analysis(
    [str(Path(quickpaws.__file__).parent / "desktop/__main__.py")],
    datas=[
        *collect_data_files("quickpaws", excludes=["**/*.d.ts"]),
        *collect_data_files("chardet"),
        *copy_metadata("quickpaws"),
    ],
    # chardet's compiled modules import each other where PyInstaller cannot see it.
    hiddenimports=collect_submodules("chardet"),
    excludes=excluded_modules(),
)
# Every Linux desktop has GCC's libraries, in the version that its other libraries need.
binaries = [one for one in found.binaries if not one[0].startswith(("libgcc_s", "libstdc++"))]
# pip's record of the installation names a folder on the builder's computer.
datas = [one for one in found.datas if not one[0].endswith(("direct_url.json", "RECORD"))]
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="Quickpaws",
    console=False,
    icon=None if sys.platform == "linux" else str(ICON),
    upx=False,  # Virus scanners distrust packed programs.
)
folder = COLLECT(
    program, binaries, datas, name="Quickpaws", strip=sys.platform == "linux", upx=False
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Quickpaws.app",
        icon=str(ICON),
        bundle_identifier="app.quickpaws.desktop",
        version=version("quickpaws"),
        info_plist={
            "LSUIElement": True,  # The app has no window, so it needs no icon in the Dock.
            "LSEnvironment": {FROM_FINDER: "1"},
            "NSLocalNetworkUsageDescription": "Phones and tablets on your wifi join the games.",
        },
    )
