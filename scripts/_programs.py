"""Find or install the programs that the full test run needs and that pip cannot install."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from _environment import say

# The commands of each Debian package. A package counts as installed if any of them is found.
PACKAGES = {
    "chromium-headless-shell": ["chromium-headless-shell", "chromium", "chromium-browser"],
    "firefox-esr": ["firefox-esr", "firefox"],
    "webkit2gtk-driver": ["WebKitWebDriver"],
    "xvfb": ["Xvfb"],
    "postgresql": ["initdb"],
    "nginx": ["nginx"],
    "haproxy": ["haproxy"],
    "binutils": ["objdump"],  # PyInstaller needs it to build the app.
}

# Debian starts a server on installation and at every boot. This script prevents the first with a
# temporary policy-rc.d, and the second with `systemctl disable`.
INSTALL = """
set -e
policy=/usr/sbin/policy-rc.d
if [ -e $policy ]; then mv $policy $policy.before-quickpaws; fi
trap 'rm $policy; [ ! -e $policy.before-quickpaws ] || mv $policy.before-quickpaws $policy' EXIT
trap 'exit 130' HUP INT TERM
printf '#!/bin/sh\\nexit 101\\n' > $policy
chmod +x $policy
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
for package; do systemctl disable "$package" >/dev/null 2>&1 || true; done
"""


def search_path() -> str:
    """Return the PATH, plus the folders in which Debian installs server programs."""
    postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [*os.get_exec_path(), "/usr/sbin", "/sbin", *map(str, postgres)]
    return os.pathsep.join(folders)


def require() -> None:
    """Install the missing packages with apt, or exit with a message that lists them."""
    missing = _missing()
    prefix = _as_root() if missing and shutil.which("apt-get") else None
    if prefix is not None:
        say(f"Installing {', '.join(missing)} with apt. No service will be started.")
        command = [*prefix, "sh", "-c", INSTALL, "install", *missing]
        subprocess.run(command, env={**os.environ, "PATH": search_path()})
        missing = _missing()
    if missing:
        sys.exit(
            f"The tests need these on the PATH: {', '.join(missing)}. Install them and try again. "
            f"On Debian: sudo apt install {' '.join(missing)}\n"
            "`scripts/test --quick` needs none of them."
        )


def _missing() -> list[str]:
    return [
        package
        for package, commands in PACKAGES.items()
        if not any(shutil.which(command, path=search_path()) for command in commands)
    ]


def _as_root() -> list[str] | None:
    """Return the prefix that runs a command as root without a password, or None if none does."""
    if os.geteuid() == 0:
        return []
    if shutil.which("sudo"):
        sudo = ["sudo", "--non-interactive"]
        if subprocess.run([*sudo, "true"], capture_output=True).returncode == 0:
            return sudo
    return None
