"""Starting the app from the source. tests/browser/test_app.py tries the built one."""

import json
import re
import socket
import subprocess
import sys
from contextlib import closing
from itertools import count
from urllib.parse import unquote, urlsplit

import platformdirs
import pytest

from quickpaws.desktop import instance, system
from quickpaws.desktop.flags import read_flags
from quickpaws.desktop.instance import ADDRESS, Instance
from tests.support.desktop import Computer
from tools.harness.server import Server
from tools.harness.waiting import wait_until

# The stand-in programs are shell scripts, and on macOS the real browser would be opened.
linux = pytest.mark.linux


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path)


@linux
def test_two_quick_double_clicks_open_one_copy_twice(computer):
    command, variables = computer.app.command, computer.variables
    with (
        subprocess.Popen(command, env=variables) as one,
        subprocess.Popen(command, env=variables) as two,
    ):
        try:
            first, second = computer.calls("browser", 2)
            wait_until(lambda: 0 in (one.poll(), two.poll()))
            assert first == second == f"{computer.app.url}/#launch={computer.published()['secret']}"
            assert (computer.data / ADDRESS).stat().st_mode & 0o077 == 0
            assert computer.ask("/quit", {})[0] == 200
            assert (one.wait(20), two.wait(20)) == (0, 0)
        finally:
            one.kill()
            two.kill()

    assert not (computer.data / ADDRESS).exists()
    log = (computer.data / "quickpaws.log").read_text()
    assert "listening on" in log
    assert first.partition("=")[2] not in log


@linux
def test_after_a_kill_the_next_start_has_the_games_and_a_new_secret(computer):
    with computer.app as app:
        code = app.new_table("eeek")["code"]
        [old] = computer.calls("browser")
        app.kill()
        app.start()
        _, new = computer.calls("browser", 2)
        stale = {"Authorization": f"Bearer {old.partition('=')[2]}"}

        assert new.endswith(computer.published()["secret"])
        assert computer.ask(headers=stale)[0] == 403
        assert app.request(f"/api/tables/{code}")[0] == 200


@linux
def test_a_newer_download_says_that_the_older_one_is_still_running(computer):
    computer.install("zenity")
    with computer.app:
        older = computer.published() | {"version": "0.2.9"}
        (computer.data / ADDRESS).write_text(json.dumps(older))

        assert computer.double_click().returncode == 0
        assert "0.2.9 is still running" in " ".join(computer.calls("zenity"))
        assert len(computer.calls("browser", 2)) == 2


@linux
def test_started_by_finder_it_leaves_a_detached_copy_and_ends(monkeypatch):
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda *words, **how: started.append((*words, how)))
    monkeypatch.setenv(system.FROM_FINDER, "1")

    # The second call stands for the copy, which inherits the environment.
    assert [system.detach_from_finder(["--share"]) for _ in range(2)] == [True, False]
    [(command, how)] = started
    assert (command, how["start_new_session"]) == ([sys.executable, "--share"], True)


def test_a_copy_that_holds_the_folder_and_never_answers_is_given_up_on(tmp_path):
    with closing(Instance(tmp_path)) as first, closing(Instance(tmp_path)) as second:
        assert first.claim() is None
        with pytest.raises(TimeoutError):
            second.claim(count(step=instance.PATIENCE / 2).__next__)


def test_the_data_folder_is_that_of_quickpaws_serve(monkeypatch):
    monkeypatch.delenv("QUICKPAWS_DATA", raising=False)

    assert read_flags([]).config.data == platformdirs.user_data_path("quickpaws", appauthor=False)


def busy_port(computer):
    return socket.create_server(("127.0.0.1", computer.app.port))


def command_line_server(computer):
    return Server(computer.folder)


def damaged_database(computer):
    computer.data.mkdir()
    (computer.data / "quickpaws.sqlite3").write_bytes(b"half a database")
    return (computer.data / "quickpaws.sqlite3").open("rb")


def file_as_folder(computer):
    return computer.data.open("wb")


def missing_library(computer):
    computer.variables["PYTHONPATH"] = f"{computer.folder}:{computer.variables['PYTHONPATH']}"
    (computer.folder / "prometheus_client.py").write_text("raise ImportError('it is missing')")
    return (computer.folder / "prometheus_client.py").open("rb")


@linux
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (busy_port, "is already in use.* restart the computer"),
        (command_line_server, "Another Quickpaws is using.* Close that window"),
        (damaged_database, "is damaged"),
        (file_as_folder, "is a file, not a folder"),
        (missing_library, "download a new copy .* it is missing"),
    ],
)
def test_a_failure_to_start_is_shown_in_a_dialog(computer, spoil, words):
    computer.install("zenity")
    with spoil(computer):
        ended = computer.double_click()

    shown = " ".join(computer.calls("zenity"))
    assert re.search(f"--title=Quickpaws cannot run --text=.*{words}", shown)
    assert (ended.returncode, "Traceback" in ended.stderr) == (1, False)


@linux
def test_with_no_dialog_program_the_browser_shows_the_failure(computer):
    assert computer.double_click("--<b>").returncode == 2

    [address] = computer.calls("browser")
    page = computer.folder / unquote(urlsplit(address).path)
    assert re.search("No such option.*--&lt;b&gt;", page.read_text())


@linux
def test_with_no_browser_a_failure_is_only_printed(computer):
    computer.install("zenity")
    ended = computer.double_click("--no-browser", "--database", "postgresql:///games")

    assert (ended.returncode, "cannot use PostgreSQL" in ended.stderr) == (1, True)
    assert list(computer.folder.glob("*.calls")) == []


@linux
def test_if_no_browser_opens_a_dialog_gives_the_address(computer):
    computer.install("zenity")
    (computer.programs / "browser").unlink()
    with computer.app:
        assert f"#launch={computer.published()['secret']}" in computer.calls("zenity")[0]
