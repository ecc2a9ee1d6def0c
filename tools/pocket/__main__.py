"""Build the pocket edition: a static site, and the same in one file."""

import argparse
import sys
from pathlib import Path

from tools.pocket.build import build
from tools.pocket.toolchain import ROOT, BuildError


def main() -> None:
    parser = argparse.ArgumentParser("scripts/pocket", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder to build in")
    parser.add_argument("--source", default="", metavar="URL", help="where to get the server")
    arguments = parser.parse_args()
    if arguments.source and not arguments.source.startswith(("https://", "http://")):
        parser.error("--source must be a web address, starting with https://")
    try:
        site, one_file = build(arguments.out, arguments.source)
    except (BuildError, OSError) as error:
        sys.exit(f"The pocket edition could not be built. {error}")
    size = sum(file.stat().st_size for file in site.iterdir())
    print(f"{site}: {size / 1e6:.1f} MB. Copy this folder to any https host.")
    print(f"{one_file}: {one_file.stat().st_size / 1e6:.1f} MB. Double-click it to play.")


main()
