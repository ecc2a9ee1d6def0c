"""A real server whose clock a test can set, so that a busy machine cannot change a race."""

from tools.harness.server import Server

_MAIN = """
import pathlib, sys, time
from quickpaws.cli import main

file, running = pathlib.Path(sys.argv.pop(1)), time.perf_counter
time.perf_counter = lambda: float(file.read_bytes()) / 1000 if file.exists() else running()
main()
"""


class ServerWithClock(Server):
    def __init__(self, folder, *flags, **how):
        super().__init__(folder, *flags, **how)
        self._clock = self.folder / "clock"
        self.command[1:3] = ["-c", _MAIN, str(self._clock)]

    def stop_clock_at(self, ms):
        """Freeze the server's clock at `ms`. A cue's `show_at` is a time on the same clock."""
        draft = self._clock.with_suffix(".new")
        draft.write_text(str(ms), encoding="utf-8")
        draft.replace(self._clock)
