"""Run the program named in the arguments, and terminate it when standard input closes.

The server runs its tunnel program through this script, with a pipe as standard input. The operating
system closes the pipe even if the server is killed, so the tunnel never outlives the server. A
leftover tunnel would expose the next program that listened on the server's port.
"""

import os
import subprocess
import sys
import threading

KILL_AFTER = 2.0  # Seconds to wait after terminating the program before killing it.
# The desktop app has no Python to run this file with. It runs `main` itself when given this flag.
FLAG = "--tunnel-watchdog"


def wrap(command: list[str]) -> list[str]:
    """Return the command that runs `command` under the watchdog."""
    watchdog = [FLAG] if getattr(sys, "frozen", False) else ["-I", __file__]
    return [sys.executable, *watchdog, *command]


def _end_with_parent(program: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    program.terminate()
    try:
        program.wait(KILL_AFTER)
    except subprocess.TimeoutExpired:
        program.kill()


def main(command: list[str]) -> None:
    no_window = 0
    if sys.platform == "win32":
        no_window = subprocess.CREATE_NO_WINDOW
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL, creationflags=no_window)
    except OSError as error:
        sys.exit(f"cannot run {command[0]}: {error.strerror}")
    threading.Thread(target=_end_with_parent, args=(program,), daemon=True).start()
    sys.exit(program.wait())


if __name__ == "__main__":
    main(sys.argv[1:])
