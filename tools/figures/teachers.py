"""Take teachers.md's screenshot of a class of 28. Run: python -m tools.figures.teachers"""

import asyncio
import json
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from tools.harness.browser.devices import LAN_NAME, Devices, chromium
from tools.harness.browser.play import press
from tools.harness.pupil import Pupil
from tools.harness.server import Server

PUPILS = 28


def photograph(link: str) -> None:
    with chromium() as browser:
        teacher = Devices(browser)(link, (1280, 720))
        press(teacher, "Deal the tables")
        teacher.get_by_role("img", name="Winner").first.wait_for(timeout=120_000)
        teacher.screenshot(path=Path(__file__).parents[2] / "docs/images/teachers.png")


async def main(server: Server) -> None:
    made = json.loads(server.request("/api/classes", {"game": "specific"})[1])
    async with aiohttp.ClientSession() as session, AsyncExitStack() as pupils:
        for seed in range(PUPILS):
            pupil = Pupil(session, server.url, made["code"], seed)
            await (await pupils.enter_async_context(pupil)).join()
        address = made["url"].replace("127.0.0.1", LAN_NAME)
        await asyncio.to_thread(photograph, f"{address}/teacher#key={made['teacher_token']}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(folder) as server:
        asyncio.run(main(server))
