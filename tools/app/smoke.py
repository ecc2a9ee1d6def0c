"""Try a built app on any operating system, with no Python on the PATH and no browser."""

import asyncio
import io
import json
import os
import subprocess
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import aiohttp
import openpyxl

import quickpaws
from quickpaws.desktop.instance import ADDRESS
from tools.app.build import PROGRAM

PATIENCE = 90  # Seconds for each step. A virus scanner can make the first start slow.
NAMES = ["Zoé", "Jürgen"]


def environment(folder: Path) -> dict[str, str]:
    """Return the environment without Python's or Quickpaws's variables, and `folder` as PATH."""
    dropped = ("PYTHON", "VIRTUAL_ENV", "QUICKPAWS_", "LD_LIBRARY_PATH")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return kept | {"PATH": str(folder)}


def check(folder: Path) -> None:
    """Raise an error unless the app in `folder` plays, reads files, reopens and quits."""
    with tempfile.TemporaryDirectory(prefix="Zoë's games ") as temporary:
        asyncio.run(_check(folder / PROGRAM, Path(temporary)))


async def _check(program: Path, home: Path) -> None:
    def start(data: str, port: int) -> subprocess.Popen[str]:
        command = [str(program), "--no-browser", "--host", "127.0.0.1", "--speed", "100"]
        command += ["--data", str(home / data), "--port", str(port)]
        pipes: dict[str, Any] = {"stderr": subprocess.PIPE, "text": True, "errors": "replace"}
        return subprocess.Popen(command, cwd=home, env=environment(home), **pipes)

    async def published() -> Any:
        if app.poll() is not None:
            raise AssertionError(f"The app did not start: {app.communicate()[1]}")
        address = home / "data" / ADDRESS
        return address.exists() and json.loads(address.read_bytes() or "null")

    with start("data", 0) as app:
        try:
            running = await _until(published)
            async with aiohttp.ClientSession(running["url"], raise_for_status=True) as site:
                await _serves_pages(site)
                await _plays(site)
                await _reads_class_lists(site)
                port = int(running["url"].rstrip("/").rpartition(":")[2])
                _expect("A second start finds the first", _ends(start("data", port), 0, str(port)))
                _expect("A busy port is explained", _ends(start("other", port), 1, f"{port}"))
                secret = {"Authorization": f"Bearer {running['secret']}"}
                await site.post("api/desktop/quit", headers=secret)
            _expect("Quit stops the app", _ends(app, 0, "stopped"))
        finally:
            app.kill()


async def _serves_pages(site: aiohttp.ClientSession) -> None:
    home = await (await site.get("")).text()
    script = await (await site.get("static/bundle/first-game.js")).read()
    _expect("The home page is served", "bundle/main.js" in home and len(script) > 0)
    async with site.ws_connect("api/check/socket") as socket:
        _expect("A WebSocket opens", "reached" in await socket.receive_str())


async def _plays(site: aiohttp.ClientSession) -> None:
    for game in ("specific", "eeek"):
        body = {"game": game, "bots": ["expert"] * 2, "options": {"target": 4}, "start": True}
        table = await (await site.post("api/tables", json=body)).json()

        async def record(code: str = table["code"]) -> bytes:
            response = await site.get(f"api/tables/{code}/record", raise_for_status=False)
            return b"" if response.status == 409 else await response.read()

        _expect(f"Bots finish a game of {game}", bool(quickpaws.read(await _until(record)).winners))


async def _reads_class_lists(site: aiohttp.ClientSession) -> None:
    """Read the two kinds of file whose libraries are imported only when they are needed."""
    made = await (await site.post("api/classes", json={"game": "specific"})).json()
    workbook, xlsx = openpyxl.Workbook(), io.BytesIO()
    for cell in ("First name", *NAMES):
        workbook.worksheets[0].append([cell])
    workbook.save(xlsx)
    files = {".xlsx": xlsx.getvalue(), "Windows-1252": "\r\n".join(NAMES).encode("cp1252")}
    for kind, file in files.items():
        teacher = {"Authorization": f"Bearer {made['teacher_token']}"}
        response = await site.post(f"api/classes/{made['code']}/list", data=file, headers=teacher)
        _expect(f"A class list in {kind} is read", (await response.json())["names"] == NAMES)


def _ends(process: subprocess.Popen[str], status: int, words: str) -> bool:
    try:
        _, said = process.communicate(timeout=PATIENCE)
    finally:
        process.kill()
    if process.returncode != status or words not in said or "Traceback" in said:
        print(f"The app ended with status {process.returncode}, and said:\n{said}")
        return False
    return True


async def _until(get: Callable[[], Awaitable[Any]]) -> Any:
    async with asyncio.timeout(PATIENCE):
        while not (found := await get()):
            await asyncio.sleep(0.1)
    return found


def _expect(what: str, holds: bool) -> None:
    if not holds:
        raise AssertionError(f"Failed: {what}")
    print(f"ok: {what}", flush=True)
