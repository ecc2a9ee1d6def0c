"""Helpers shared by the benchmarks that run a real server."""

import argparse
import asyncio
import json
import math
import os
import platform
import sys
import tempfile
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import aiohttp

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools.harness.device import Device, now, right_pick
from tools.harness.lag import Lag
from tools.harness.server import Server

__all__ = [
    "Device",
    "Lag",
    "new_table",
    "now",
    "open_session",
    "parser",
    "percentile",
    "real_server",
    "report",
    "right_pick",
    "run",
]

_Result = TypeVar("_Result")


def parser(doc: str) -> argparse.ArgumentParser:
    arguments = argparse.ArgumentParser(description=doc.splitlines()[0])
    arguments.add_argument("--json", action="store_true", help="print one line of JSON")
    return arguments


def report(figures: dict[str, Any], *, as_json: bool) -> None:
    machine = {"python": platform.python_version(), "cores": os.cpu_count()}
    print(json.dumps(figures | machine, indent=None if as_json else 2))


def percentile(values: Sequence[float], share: float) -> float:
    """Return the nearest-rank percentile of `values`, where `share` is between 0 and 1."""
    return sorted(values)[max(math.ceil(share * len(values)) - 1, 0)]


def run(work: Coroutine[Any, Any, _Result]) -> _Result:
    if sys.platform == "win32":
        return asyncio.run(work)
    import resource

    import uvloop

    # Each connection uses several file descriptors, and the default limit can be as low as 256.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return uvloop.run(work)


@contextmanager
def real_server(*flags: str) -> Iterator[Server]:
    """Run `quickpaws serve` at normal speed, on loopback, with a data folder of its own."""
    with tempfile.TemporaryDirectory() as folder, Server(folder, *flags) as server:
        yield server


def open_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


async def new_table(session: aiohttp.ClientSession, server: Server, **body: Any) -> dict[str, str]:
    async with session.post(f"{server.url}/api/tables", json=body) as response:
        response.raise_for_status()
        return await response.json()
