"""A spreadsheet is read or refused within 200 MB, as a deck and as a class list."""

import json
import subprocess
import sys

from tests.support.heavy_sheets import CAP, FULL, PAST, SPARSE
from tests.support.paths import ROOT


def causes(makers, folder):
    """Read the files in one subprocess, and return each file's refusal as a deck and as a list."""
    files = [folder / str(number) for number in range(len(makers))]
    for file, make in zip(files, makers, strict=True):
        file.write_bytes(make())
    command = [sys.executable, "-m", "tests.support.heavy_sheets", *files]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert max(result["bytes"] for result in results) < CAP
    return [result["causes"] for result in results]


def test_a_file_past_a_limit_is_refused_with_that_limit(tmp_path):
    found = causes([make for make, _ in PAST.values()], tmp_path)
    assert dict(zip(PAST, found, strict=True)) == {
        name: [cause, cause] for name, (_, cause) in PAST.items()
    }


def test_a_small_file_that_describes_a_huge_sheet_is_read(tmp_path):
    # None of them is a deck, but none is refused for its size.
    found = causes(SPARSE.values(), tmp_path)
    assert {tuple(each) for each in found} == {("columns", None), ("no-header", None)}


def test_the_file_inside_the_limits_that_takes_the_most_memory_is_read(tmp_path):
    assert causes([FULL["unknown elements"]], tmp_path) == [["columns", None]]
