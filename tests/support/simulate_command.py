"""Run `quickpaws simulate` as a user does."""

import json
import subprocess
import sys

# -P keeps the current folder off the path, as it is for the installed command.
COMMAND = [sys.executable, "-P", "-m", "quickpaws", "simulate"]


def simulate(folder, line):
    """Run the command in `folder`, and return once it and all its worker processes have exited."""
    return subprocess.run(
        [*COMMAND, *line.split()],
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=120,
        start_new_session=True,
    )


def results(folder, line):
    done = simulate(folder, f"{line} --json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def refusal(folder, line):
    done = simulate(folder, line)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("Error: ")
    assert done.stderr.count("\n") == 1
    return done.stderr
