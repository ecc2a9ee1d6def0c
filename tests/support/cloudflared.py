"""A fake `cloudflared tunnel`, on loopback. Nothing here reaches Cloudflare.

Run as a program, this file proxies requests to `--url` with Cloudflare's headers, and logs the
lines that a test sends over a control socket. The constants below copy cloudflared's log format.
"""

import argparse
import asyncio
import json
import os
import re
import shlex
import signal
import socket
import sys
from contextlib import suppress
from urllib.parse import urlsplit

HOST = "paws-on-loopback.trycloudflare.com"
LINK = f"https://{HOST}/"
TIME = "2026-01-01T10:00:00Z"
CREATED = [
    f"{TIME} INF Requesting new quick Tunnel on trycloudflare.com...",
    f"{TIME} INF +{'-' * 60}+",
    f"{TIME} INF |  {'https://' + HOST:56}  |",
    f"{TIME} INF +{'-' * 60}+",
]
CONNECTED = f"{TIME} INF Registered tunnel connection connIndex=0 protocol=http2"
RETRYING = f"{TIME} INF Retrying connection in up to 2s connIndex=0"
BLOCKED = f'{TIME} ERR Serve tunnel error error="dial tcp 192.0.2.1:7844: i/o timeout"'
OFFLINE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no route'


def with_short_hold_back(module):
    """Return the command `python -m module`, changed to give out a new link almost at once."""
    script = "import runpy; from quickpaws.cli.tunnel import progress; progress.HOLD_BACK = 0.2"
    return [sys.executable, "-c", f"{script}; runpy.run_module({module!r}, run_name='__main__')"]


class StandIn:
    """Installs the fake program in `folder`, which must be the whole PATH, and controls it."""

    def __init__(self, folder):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.settimeout(20)
        self._control = None
        words = [sys.executable, "-I", __file__, str(self._listener.getsockname()[1])]
        program = folder / "cloudflared"
        program.write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n')
        program.chmod(0o755)

    def started(self):
        """Wait for the program to start. Return its flags, environment variables and proxy URL."""
        connection, _ = self._listener.accept()
        if self._control:
            self._control.close()
        with connection:
            connection.settimeout(20)
            self._control = connection.makefile("rw")
        return json.loads(self._control.readline())

    def log(self, *lines):
        print(*lines, sep="\n", file=self._control, flush=True)

    def has_ended(self):
        return self._control.read() == ""

    def close(self):
        """Make the program exit with status 1."""
        self._listener.close()
        if self._control:
            self._control.close()


async def _copy(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(2**16):
            writer.write(data)
    writer.close()


async def _main(test_port, words):
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    for flag in ("--url", "--config", "--protocol", "--grace-period"):
        parser.add_argument(flag)
    flags = parser.parse_args(words)
    origin = urlsplit(flags.url)

    async def proxy(from_visitor, to_visitor):
        head = (await from_visitor.readuntil(b"\r\n\r\n")).decode()[:-2]
        head = re.sub(r"(?im)^Host: .*", f"Host: {HOST}\r", head)
        head += "CF-Connecting-IP: 203.0.113.7\r\nX-Forwarded-For: 203.0.113.7\r\n"
        head += "X-Forwarded-Proto: https\r\n\r\n"
        from_server, to_server = await asyncio.open_connection(origin.hostname, origin.port)
        to_server.write(head.encode())
        await asyncio.gather(_copy(from_visitor, to_server), _copy(from_server, to_visitor))

    edge = await asyncio.start_server(proxy, "127.0.0.1", 0)
    orders, test = await asyncio.open_connection("127.0.0.1", test_port)
    facts = {
        "flags": vars(flags),
        "variables": list(os.environ),
        "edge": f"http://127.0.0.1:{edge.sockets[0].getsockname()[1]}",
    }
    test.write(json.dumps(facts).encode() + b"\n")
    async for line in orders:
        if line == b"hang\n":
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
        else:
            os.write(2, line)
    os._exit(1)


if __name__ == "__main__":
    asyncio.run(_main(int(sys.argv[1]), sys.argv[2:]))
