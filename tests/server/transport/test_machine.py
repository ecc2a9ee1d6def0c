"""A machine that gets in the way: a paused console, a full disk, few files, a closed port."""

import asyncio
import logging
import os
import subprocess
from contextlib import AsyncExitStack, ExitStack, suppress
from pathlib import Path
from queue import SimpleQueue
from socket import create_connection

import aiohttp
import pytest

from quickpaws.cli import logs
from quickpaws.server.transport import listening
from tests.support.disk import full_disk
from tests.support.raw import request_bytes
from tests.support.site import running, visiting
from tools.harness.device import Device
from tools.harness.pupil import assemble, bearer, tables
from tools.harness.server import Server
from tools.harness.waiting import eventually

resource = pytest.importorskip("resource")
termios = pytest.importorskip("termios")


async def test_games_go_on_while_the_console_is_paused(tmp_path):
    server, (screen, console) = Server(tmp_path, speed=100), os.openpty()
    termios.tcflow(console, termios.TCOOFF)
    server.process = subprocess.Popen(server.command, stdout=console, stderr=console)

    async def answers():
        try:
            return (await site.ask("/healthz")).status == 200
        except aiohttp.ClientConnectionError:
            return False

    try:
        async with visiting(server.url) as site:
            await eventually(answers)
            table = await site.new_table(bots=["expert", "expert"], start=True)
            await site.finished(table)
    finally:
        termios.tcflow(console, termios.TCOON)
        status = server.stop()
        os.close(console)
        with os.fdopen(screen, "rb", buffering=0) as reader:
            shown = reader.read(2**16).decode()
    assert status == 0
    assert "Quickpaws is running at" in shown and f"{table['code']} made" in shown


def test_lines_that_nobody_reads_are_dropped_and_counted(monkeypatch):
    monkeypatch.setattr(logs, "MAX_WAITING", 2)
    lines = SimpleQueue()
    backlog = logs._BoundedQueueHandler(lines)

    def log_and_read(*texts):
        for text in texts:
            backlog.handle(logging.makeLogRecord({"msg": text}))
        return [lines.get().getMessage() for _ in range(lines.qsize())]

    assert log_and_read(*"abcde") == ["a", "b"]
    assert log_and_read("f") == ["3 lines were dropped while nothing read the log", "f"]


@pytest.mark.linux
async def test_with_a_full_disk_a_class_can_be_opened_exported_and_deleted(tmp_path):
    async with running(tmp_path / "data") as site, AsyncExitStack() as stack:
        made = (await site.ask("/api/classes", "POST", json={"game": "specific"})).data
        code, token = made["code"], made["teacher_token"]
        teacher, _ = await assemble(stack, site.session, site.url, code, token, 3)
        await teacher.send("rename", player=0, name="Wilhelmina")
        await teacher.send("deal")
        await teacher.until(lambda: any(sum(table["scores"]) for table in tables(teacher)))

    path = f"/api/classes/{code}"
    with Server(tmp_path) as server:
        async with visiting(server.url) as site:
            for _ in range(20):
                await site.new_table()
            with full_disk(server):
                async with Device(site.session, f"{site.url}{path}/socket", host=token) as teacher:
                    await teacher.until(lambda: teacher.latest.get("class"))
                    report = await site.ask(f"{path}/report.csv", headers=bearer(token))
                    assert b"Wilhelmina" in report.body and teacher.close_codes == []
            # No file may grow, though what is in one may be overwritten.
            with full_disk(server, (server.data / "quickpaws.sqlite3-wal").stat().st_size):
                refused = await site.ask("/api/classes", "POST", json={"game": "specific"})
                assert (refused.status, refused.data["cause"]) == (503, "disk-full")

                assert (await site.ask(path, "DELETE", headers=bearer(token))).status == 204
                assert (await site.ask(path)).status == 404
    assert not any(b"Wilhelmina" in file.read_bytes() for file in server.data.iterdir())


@pytest.mark.linux
async def test_near_the_limit_on_open_files_newcomers_are_told_and_games_go_on(tmp_path):
    with Server(tmp_path, speed=100) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (160, 160))
        async with visiting(server.url) as site, visiting(server.url, force_close=True) as late:
            table = await site.new_table()
            url = f"{site.url}/api/tables/{table['code']}/socket"
            async with site.seated(table, start=False) as (ana, _), AsyncExitStack() as crowd:
                for _ in range(160):
                    socket = await crowd.enter_async_context(late.session.ws_connect(url))
                    await socket.send_json({"type": "hello", "protocol": 1})
                    if (first := await socket.receive_json())["type"] == "refused":
                        break
                assert (first["cause"], (await socket.receive()).data) == ("busy", 1013)
                await crowd.enter_async_context(late.session.ws_connect(url))

                for path in ("/", "/static/main.js"):
                    refused = await late.ask(path)
                    assert (refused.status, "no room" in refused.data["error"]) == (503, True)
                assert (await late.ask("/healthz")).status == 200
                await ana.send("start")
                await ana.until(lambda: ana.table["status"] == "over")

            assert (await late.ask("/")).status == 200
    assert server.log.count("nearly all of the 160 open files") == 1


@pytest.mark.linux
def test_near_the_limit_on_open_files_a_connection_that_sends_nothing_is_dropped(tmp_path):
    with Server(tmp_path) as server, ExitStack() as stack:
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (160, 160))
        address = ("127.0.0.1", server.port)
        first, *_, last = [stack.enter_context(create_connection(address, 20)) for _ in range(110)]

        with suppress(ConnectionResetError):
            assert last.recv(1) == b""
        first.sendall(request_bytes(b"GET", b"/", {}))
        assert first.recv(12) == b"HTTP/1.1 200"


async def test_a_file_that_cannot_be_opened_just_now_is_not_called_missing(site, monkeypatch):
    def no_more_files(_):
        raise OSError(24, "Too many open files")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", no_more_files)
        answers = [await site.ask(path) for path in ("/", "/static/main.js", "/api/languages")]

    assert [answer.status for answer in answers] == [200, 200, 503]


async def test_a_port_that_the_system_closes_is_opened_again(data, monkeypatch, caplog):
    """Do to the socket what Windows' event loop does after a failed accept."""
    loop, sockets = asyncio.get_running_loop(), []
    start_serving = loop._start_serving
    monkeypatch.setattr(listening, "WATCH_EVERY", 0.01)
    monkeypatch.setattr(
        loop, "_start_serving", lambda *a: sockets.append(a[1]) or start_serving(*a)
    )

    async def reopened():
        return "it is open again" in caplog.text

    async with running(data) as site, site.device(await site.new_table()) as device:
        with monkeypatch.context() as patch:
            loop._stop_serving(sockets[0])
            patch.setattr(loop, "_stop_serving", lambda socket: socket.close())
            await eventually(reopened)

        async with visiting(site.url) as newcomer:
            assert await newcomer.new_table()
        assert device.close_codes == []
