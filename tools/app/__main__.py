"""Build the Quickpaws app for this operating system: one folder, and the same as an archive."""

import argparse
import sys
from pathlib import Path

from tools.app import smoke
from tools.app.build import ROOT, archive, build, size_of
from tools.app.contents import BuildError


def main() -> None:
    parser = argparse.ArgumentParser("scripts/app", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder to build in")
    parser.add_argument("--check", action="store_true", help="then start the app, and play in it")
    arguments = parser.parse_args()
    try:
        folder = build(arguments.out.resolve())
        packed = archive(folder)
    except (BuildError, OSError) as error:
        sys.exit(f"The app could not be built. {error}")
    print(f"{folder}: {size_of(folder) / 1e6:.0f} MB. Double-click Quickpaws in it.")
    print(f"{packed}: {packed.stat().st_size / 1e6:.0f} MB. This is the file to give to others.")
    if arguments.check:
        smoke.check(folder)


main()
