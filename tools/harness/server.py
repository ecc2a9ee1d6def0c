"""A real `quickpaws serve` in its own process, on a private loopback port."""

import json
import signal
import socket
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

from tools.harness.waiting import wait_until


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """A context manager for the process. `start` after `kill` reuses the port and the data."""

    def __init__(self, folder, *flags, speed=1, port=None, **popen):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, "-m", "quickpaws", "serve", "--no-browser"]
        self.command += ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        self.command += ["--speed", str(speed), *flags]
        self.process = None
        self._popen = popen
        self._log = self.folder / f"server-{self.port}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
        if error[0] is None:
            assert "Traceback" not in self.log, self.log

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def wait_for_log(self, line):
        """Wait for `line` in the log, which a background thread writes after the event itself."""
        wait_until(lambda: line in self.log, describe=lambda: f"{line!r} is not in:\n{self.log}")

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **self._popen)
        try:
            wait_until(self._is_healthy, 60, lambda: self.log)
        except BaseException:
            self.kill()
            raise
        return self

    def _is_healthy(self):
        assert self.process.poll() is None, f"the server did not start:\n{self.log}"
        try:
            return self.request("/healthz")[0] == 200
        except urllib.error.URLError as error:
            if isinstance(error.reason, ConnectionRefusedError):
                return False
            raise

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
            try:
                self.process.wait(20)
            except subprocess.TimeoutExpired:
                self.kill()
                raise
        return self.process.returncode

    def kill(self):
        self.process.kill()
        self.process.wait()

    def request(self, path, body=None, headers=None):
        """GET `path`, or POST `body` to it as JSON. Return the response's status and body."""
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, headers or {})
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(request, timeout=20) as response:
                return response.status, response.read()
        except urllib.error.HTTPError as error:
            with error:
                return error.code, error.read()

    def new_table(self, game, **body):
        status, answer = self.request("/api/tables", {"game": game, **body})
        assert status == 201, answer
        return json.loads(answer)
