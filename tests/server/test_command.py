import asyncio
import io
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import webbrowser
from pathlib import Path

import pytest
import segno

from quickpaws import cli
from quickpaws.server import app
from quickpaws.server.config import Config
from tests.support.paths import ROOT
from tests.support.raw import RawSocket, request_bytes
from tests.support.site import database, visiting
from tools.harness.server import Server

SETTINGS_PAGE = ROOT / "docs" / "settings.md"


@pytest.fixture
def run(monkeypatch, capsys, data):
    """Return a function that runs the command in this process, and stops any server at once.

    Each server's `Config` is appended to `run.configs`, and each opened URL to `run.opened`.
    """

    async def serve_briefly(config, on_ready):
        run.configs.append(config)
        async with app.serving(config) as port:
            on_ready(port)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["quickpaws", *words])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        for thread in threading.enumerate():
            if open_browser.__name__ in thread.name:  # A thread is named after its target.
                thread.join()
        return ending.value.code, "".join(capsys.readouterr())

    def open_browser(url):
        run.opened.append(url)

    run.configs, run.opened = [], []
    for name in [name for name in os.environ if name.startswith("QUICKPAWS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("QUICKPAWS_PORT", "0")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: data)
    monkeypatch.setattr(app, "serve", serve_briefly)
    monkeypatch.setattr(webbrowser, "open", open_browser)
    return run


def qr_code(url):
    picture = io.StringIO()
    segno.make(url, micro=False).terminal(picture, compact=True, border=2)
    return picture.getvalue()


def test_the_bare_command_shows_the_lan_address_and_opens_the_browser(run, adapters, data):
    adapters["wlan0"] = "192.168.1.5"

    status, said = run()

    port = re.search(r"running at http://localhost:(\d+)/", said)[1]
    assert status == 0
    assert f"on this network can open http://192.168.1.5:{port}/" in said
    assert qr_code(f"http://192.168.1.5:{port}/") in said
    assert run.opened == [f"http://localhost:{port}/"]
    assert (data / "quickpaws.sqlite3").exists()


def test_the_qr_code_brings_its_own_colours_to_a_terminal(run, adapters, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)

    _, said = run("--no-browser", "--public-url", "https://example.org/")

    white_on_black = re.findall(r"^\x1b\[38;5;231m\x1b\[48;5;16m(.*)\x1b\[0m$", said, re.MULTILINE)
    assert white_on_black == qr_code("https://example.org/").splitlines()


def test_a_console_with_no_block_characters_still_gets_the_words(run, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", newline="\n")
    monkeypatch.setattr(sys, "stdout", console)

    run("--host", "127.0.0.1", "--no-browser", "--public-url", "https://example.org/")

    assert b"can open https://example.org/\nPress Ctrl+C" in console.buffer.getvalue()


def test_share_and_a_public_url_are_refused_together(run, monkeypatch):
    monkeypatch.setenv("PATH", "")

    status, said = run("--share", "--public-url", "https://example.org/")

    assert (status, "--share" in said, run.configs) == (2, True, [])


def test_with_nobody_to_share_with_there_is_no_qr_code(run):
    _, said = run("--host", "127.0.0.1", "--no-browser")

    assert "Only this computer" in said
    assert "█" not in said
    assert run.opened == []


def test_the_public_url_is_in_the_qr_code(run, adapters):
    _, said = run("serve", "--no-browser", "--public-url", "https://example.org/games")

    assert qr_code("https://example.org/games/") in said
    assert "this network" not in said


def test_every_setting_is_a_flag_and_a_variable_and_is_in_the_manual(run, monkeypatch, tmp_path):
    async def note(config, on_ready):
        run.configs.append(config)

    monkeypatch.setattr(app, "serve", note)
    wanted = {
        "host": "::1",
        "port": 81,
        "data": tmp_path,
        "database": "postgresql:///games",
        "public_url": "https://example.org/",
        "keep_days": 2.5,
        "keep_class_days": 90,
        "max_tables": 7,
        "speed": 3,
    }
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in wanted.items()]
    run(*flags, "--trust-proxy")
    for name, value in {**wanted, "trust_proxy": 1}.items():
        monkeypatch.setenv(f"QUICKPAWS_{name.upper()}", str(value))
    run()
    run("--port", "82", "--data", "~/games")

    assert run.configs[:2] == [Config(**wanted, trust_proxy=True)] * 2
    assert (run.configs[2].port, run.configs[2].data) == (82, Path.home() / "games")
    documented = re.findall(r"`QUICKPAWS_(\w+)`", SETTINGS_PAGE.read_text(encoding="utf-8"))
    assert {name.lower() for name in documented} == {*wanted, "trust_proxy", "no_browser", "share"}


def test_keep_days_governs_classes_too_unless_they_have_their_own(run, monkeypatch):
    async def note(config, on_ready):
        run.configs.append(config)

    monkeypatch.setattr(app, "serve", note)
    for flags in ([], ["--keep-days=31"], ["--keep-class-days=9"]):
        run(*flags)

    kept = [(config.keep_days, config.keep_class_days) for config in run.configs]
    assert kept == [(31, 400), (31, 31), (31, 9)]


@pytest.mark.parametrize(
    "flag",
    [
        "--port=65536",
        "--port=http",
        "--speed=0",
        "--speed=nan",
        "--keep-days=-1",
        "--keep-class-days=0",
        "--max-tables=0",
        "--public-url=example.org",
        "--public-url=https://example.org:port/",
        "--public-url=https://example.org/#top",
        "--public-url=https://me:secret@example.org/",
        "--public-url=https://example.org/" + "long" * 999,
    ],
    ids=lambda flag: flag[:40],
)
def test_a_bad_setting_is_bad_usage(run, adapters, flag):
    status, said = run(flag)

    assert (status, run.configs) == (2, [])
    assert flag.partition("=")[0].removeprefix("--").split("-")[-1] in said


def test_a_taken_port_is_explained(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, said = run("--host", "127.0.0.1", "--port", str(port))

    assert (status, run.opened) == (1, [])
    assert f"Port {port} is already in use" in said
    assert "--port" in said


# Binding to each fails locally: 192.0.2.1 is reserved for documentation, and the others are
# not valid host names.
@pytest.mark.parametrize("host", ["192.0.2.1", "a..b", "x" * 300], ids=lambda host: host[:9])
def test_a_bad_host_is_explained(run, host):
    status, said = run("--host", host)

    assert (status, f"Cannot listen on {host}" in said) == (1, True)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [("DROP TABLE log", "is damaged"), ("PRAGMA user_version = 99", "newer Quickpaws")],
)
def test_a_bad_database_is_refused_and_left_untouched(run, adapters, data, spoil, cause):
    run("--no-browser")
    with database(data) as db:
        db.executescript(spoil)
    before = {file: file.read_bytes() for file in data.iterdir()}

    status, said = run()

    assert (status, cause in said) == (1, True)
    assert {file: file.read_bytes() for file in data.iterdir()} == before


def test_a_second_server_on_the_same_folder_is_refused_and_the_first_goes_on(server):
    second = subprocess.run([*server.command, "--port", "0"], capture_output=True, text=True)

    assert second.returncode == 1
    assert second.stderr.startswith("Another Quickpaws is using")
    assert len(second.stderr.splitlines()) == 1
    assert server.new_table("eeek")


@pytest.mark.posix
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda stop: stop.name)
async def test_a_stop_signal_closes_every_socket_and_the_database(tmp_path, stop):
    with Server(tmp_path, speed=20) as server:
        async with visiting(server.url) as site:
            await site.new_table("eeek", options={}, bots=["easy", "easy"], start=True)
            table = await site.new_table()
            async with site.seated(table) as (ana, ben):
                with RawSocket(server.port, table["code"]) as silent:
                    server.process.send_signal(stop)
                    status = await asyncio.to_thread(server.process.wait, 30)

                    assert silent.farewell() == ([], 1012)
                await ben.until(lambda: ben.close_codes)
                await ana.until(lambda: ana.close_codes)

    assert (status, ana.close_codes, ben.close_codes) == (0, [1012], [1012])
    assert server.log.endswith("INFO stopped\n")
    assert not (server.data / "quickpaws.sqlite3-wal").exists()


@pytest.mark.posix
def test_a_request_that_never_ends_does_not_hold_up_a_stop(tmp_path):
    with Server(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as slow:
        slow.sendall(request_bytes(b"POST", b"/api/tables", {b"Content-Length": b"99"}))
        assert server.request("/healthz")[0] == 200

        assert server.stop() == 0
