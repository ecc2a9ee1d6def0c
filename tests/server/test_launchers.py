"""The files to double-click. The macOS one runs here under `sh`, with a stand-in for `play`."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.paths import ROOT
from tools.harness.server import Server


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "Zoë's games (1)"
    (folder / "scripts").mkdir(parents=True)
    (folder / "scripts" / "play").write_text(
        "import sys; print('played', sys.argv[1:]); sys.exit('--bad' in sys.argv)"
    )
    shutil.copy(ROOT / "Start Quickpaws.command", folder)
    (folder / "bin").mkdir()
    for tool in ("dirname", "uname"):
        (folder / "bin" / tool).symlink_to(shutil.which(tool))
    return folder


def double_click(home, *flags):
    command = [home / "Start Quickpaws.command", *flags]
    path = {"PATH": str(home / "bin")}
    done = subprocess.run(command, env=path, cwd="/", input="\n", capture_output=True, text=True)
    return done.returncode, done.stdout


@pytest.mark.posix
def test_a_missing_or_old_python_is_explained_and_a_newer_one_is_found(home):
    missing = double_click(home)
    (home / "bin" / "python3").symlink_to(shutil.which("false"))  # It fails the version check.
    old = double_click(home)
    (home / "bin" / "python3.13").symlink_to(sys.executable)

    assert missing == old
    assert (old[0], "https://www.python.org/downloads/" in old[1]) == (1, True)
    assert double_click(home, "--data", "a b") == (0, "played ['--data', 'a b']\n")


@pytest.mark.posix
def test_the_window_waits_after_a_failure(home):
    (home / "bin" / "python3").symlink_to(sys.executable)
    status, said = double_click(home, "--bad")

    assert (status, said.endswith("Press Return to close.\n")) == (1, True)


@pytest.mark.posix
def test_a_launcher_taken_out_of_its_folder_says_so(home):
    shutil.rmtree(home / "scripts")

    assert "the rest of the Quickpaws folder" in double_click(home)[1]


@pytest.mark.slow
@pytest.mark.posix
def test_play_finds_the_source_with_no_editable_install(tmp_path):
    """Python skips a .pth file in some folders, so this environment has none, and no Quickpaws."""
    home = tmp_path / "Zoë's games"
    for name in ("scripts", "src"):
        shutil.copytree(ROOT / name, home / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", home)
    # The dependencies are linked in, so that pip finds them installed and needs no index.
    venv.create(home / ".venv-play", symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home / ".venv-play"}))
    for installed in Path(sysconfig.get_path("purelib")).iterdir():
        if "quickpaws" not in installed.name and installed.suffix != ".pth":
            (packages / installed.name).symlink_to(installed)

    server = Server(tmp_path, cwd=tmp_path, env={"PIP_NO_INDEX": "1", "PATH": os.defpath})
    server.command[:4] = [sys.executable, home / "scripts/play"]
    with server:
        assert server.new_table("eeek")["code"]
    assert [file.name for file in packages.iterdir() if not file.is_symlink()] == []


def test_the_windows_launcher_is_ascii_with_the_line_ends_that_its_labels_need():
    text = (ROOT / "Start Quickpaws.bat").read_bytes()

    assert text.isascii()
    assert text.count(b"\n") == text.count(b"\r\n") > 0
