"""Choose the Python packages that the app bundles, the same whatever else is installed."""

from importlib.metadata import Distribution, distribution, packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

# Dependencies of Quickpaws that the app does not use: those of `quickpaws simulate`, and uvloop.
_UNUSED_PACKAGES = {"cloudpickle", "loky", "psutil", "rich", "uvloop"}
# Optional parts of the standard library that would each add a native library.
_UNUSED_MODULES = ["curses", "_curses", "dbm", "readline", "tkinter", "_uuid"]


class BuildError(Exception):
    pass


def packages() -> dict[str, Distribution]:
    """Return the packages to bundle, by name."""
    found: dict[str, Distribution] = {}
    wanted = ["quickpaws"]
    while wanted:
        name = canonicalize_name(wanted.pop())
        if name not in found and name not in _UNUSED_PACKAGES:
            found[name] = distribution(name)
            for needed in map(Requirement, found[name].requires or ()):
                if not needed.marker or needed.marker.evaluate({"extra": ""}):
                    wanted.append(needed.name)
    return dict(sorted(found.items()))


def excluded_modules() -> list[str]:
    """Return every other installed module. PyInstaller would follow optional imports into them."""
    bundled = packages()
    others = [
        module
        for module, owners in packages_distributions().items()
        if module.isidentifier() and not any(canonicalize_name(one) in bundled for one in owners)
    ]
    return [*others, *_UNUSED_MODULES]
