"""The examples in docs/bots.md, and the script that produces the tables in docs/strategy.md."""

import re
import subprocess
import sys

import pytest

from tests.support.paths import ROOT
from tests.support.simulate_command import results, simulate

DOCS = ROOT / "docs"
PAGE = (DOCS / "bots.md").read_text(encoding="utf-8")
BOTS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mybot.py").write_text("\n".join(BOTS[:2]), encoding="utf-8")
    return tmp_path


def test_the_twenty_line_bot_plays_as_the_page_shows(folder):
    line, shown = re.search(r"\$ quickpaws simulate (.*?)\n(.*?)```", PAGE, re.DOTALL).groups()

    assert len(BOTS[0].splitlines()) <= 20
    assert simulate(folder, line).stdout.split() == shown.split()


def test_the_specific_bot_beats_the_normal_one(folder):
    line = re.search(r"`quickpaws simulate (specific .*?)`", PAGE)[1]

    mine, theirs = results(folder, f"{line} --seed 1")["wins"]

    assert mine > theirs


def test_the_strategy_script_makes_the_rows_of_its_page_and_a_picture(tmp_path):
    def rows(text):
        return re.findall(r"^\| (.*?) \|", text, re.MULTILINE)

    script = ROOT / "tools/figures/strategy.py"
    command = [sys.executable, script, "--games=4", "--picture", tmp_path / "a.png"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)

    assert rows(done.stdout) == rows((DOCS / "strategy.md").read_text(encoding="utf-8"))
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
