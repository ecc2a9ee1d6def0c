"""The desktop app in its own process, with stand-ins for the programs that it starts."""

import json
import subprocess
import sys

from quickpaws.desktop.instance import ADDRESS
from tests.support import cloudflared
from tools.app.smoke import environment
from tools.harness.server import Server
from tools.harness.waiting import wait_until

FROM_SOURCE = cloudflared.with_short_hold_back("quickpaws.desktop")


class Computer:
    """A home folder, and a PATH that holds nothing but a stand-in browser."""

    def __init__(self, folder, program=FROM_SOURCE):
        self.folder, self.program = folder, program
        self.programs = folder / "programs"
        self.programs.mkdir()
        self.install("browser")
        self.variables = environment(self.programs) | {
            "BROWSER": "browser",
            "HOME": str(folder),
            "TMPDIR": str(folder),
        }
        for name in ("XDG_DATA_HOME", "DISPLAY", "WAYLAND_DISPLAY", "TERM"):
            self.variables.pop(name, None)
        if program[0] == sys.executable:
            self.variables["PYTHONPATH"] = ":".join(sys.path)
        self.app = Server(folder, speed=8, env=self.variables)
        self.app.command[:5] = program
        self.data = self.app.data

    def install(self, name, line='echo "$*"'):
        """Add a program that appends the output of a shell `line` to a file, for `calls`."""
        (self.programs / name).write_text(f'#!/bin/sh\n{line} >> "$HOME/{name}.calls"\n')
        (self.programs / name).chmod(0o755)

    def calls(self, name, count=1):
        """Wait until a stand-in has written `count` lines, and return them."""
        file = self.folder / f"{name}.calls"
        wait_until(lambda: file.exists() and file.read_text().count("\n") >= count)
        return file.read_text().splitlines()

    def double_click(self, *flags):
        """Start the app with the same flags as `app`, and wait for that process to end."""
        command = [*self.app.command, *flags]
        return subprocess.run(command, env=self.variables, capture_output=True, text=True)

    def published(self):
        address = self.data / ADDRESS
        return wait_until(lambda: address.exists() and json.loads(address.read_text() or "null"))

    def ask(self, path="", body=None, headers=None):
        """Call one of the app's routes with the secret. Return the status and the JSON."""
        secret = {"Authorization": f"Bearer {self.published()['secret']}"}
        status, answer = self.app.request(f"/api/desktop{path}", body, secret | (headers or {}))
        return status, json.loads(answer)
