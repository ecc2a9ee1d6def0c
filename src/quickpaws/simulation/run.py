"""Play a series of games for the command line, with a progress bar and optional record files."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from pathlib import Path

from loky import cpu_count
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from quickpaws.simulation.bot_specs import SimulationError
from quickpaws.simulation.pool import outcomes
from quickpaws.simulation.scoreboard import Scoreboard

_PICTURES = (".png", ".svg", ".pdf", ".jpg", ".jpeg", ".webp")


def run(
    board: Scoreboard, games: int, *, jobs: int | None = None, records: Path | None = None
) -> None:
    """Play the games of `board.series`, and add each result to `board` as it arrives.

    If the user presses Ctrl+C, `board` still holds the results so far.
    """
    series = board.series
    with redirect_stdout(sys.stderr):  # A bot's module may print as it is imported.
        series.check()
    if records is not None:
        with writing(records):
            if records.is_file():
                raise SimulationError(f"--records needs a folder, and {records} is a file")
            records.mkdir(parents=True, exist_ok=True)

    console = Console(stderr=True)
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    played = outcomes(series, games, jobs=jobs or cpu_count(), keep_records=records is not None)
    with bar, closing(played):
        task = bar.add_task("", total=games)
        for number, outcome in enumerate(played, start=1):
            if records is not None and outcome.record is not None:
                name = f"{series.game}-{series.seed}-{number:0{len(str(games))}}.jsonl"
                _write_atomically(records / name, outcome.record)
            board.add(outcome)
            bar.advance(task)


def check_plot(path: Path) -> None:
    """Check that the `--plot` path is usable and that matplotlib is installed.

    Call this before playing, so that a long simulation does not fail at its very end.
    """
    if path.suffix.lower() not in _PICTURES:
        raise SimulationError(f"--plot {path} must end in one of {', '.join(_PICTURES)}")
    try:
        importlib.import_module("quickpaws.simulation.plot")
    except ImportError:
        raise SimulationError('--plot needs matplotlib: install "quickpaws[plot]"') from None
    with writing(path):
        if path.is_dir():
            raise SimulationError(f"--plot needs a file, and {path} is a folder")
        path.parent.mkdir(parents=True, exist_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SimulationError(f"{path} cannot be written: {error.strerror or error}") from None


def _write_atomically(path: Path, data: bytes) -> None:
    """Write a file atomically, so that Ctrl+C or a full disk leaves no partial file."""
    part = path.with_suffix(".part")
    with writing(path):
        try:
            part.write_bytes(data)
            part.replace(path)
        finally:
            part.unlink(missing_ok=True)
