from contextlib import ExitStack
from functools import cache

import pytest

from tools.harness.browser.devices import THRIFTY, Devices, chromium
from tools.harness.server import Server


# Not for the whole session: while Playwright's own event loop is up, no asyncio test can run.
@pytest.fixture(scope="package")
def browser():
    with chromium(*THRIFTY) as browser:
        yield browser


@pytest.fixture
def device(browser):
    devices = Devices(browser, paint=False)
    yield devices
    devices.close()


@pytest.fixture(scope="package")
def server_at(tmp_path_factory):
    """Return the server that runs at a speed. Modules share it, since each start takes a second."""
    with ExitStack() as servers:
        yield cache(
            lambda speed: servers.enter_context(
                Server(tmp_path_factory.mktemp("server"), speed=speed)
            )
        )


@pytest.fixture(scope="module")
def server(request, server_at):
    """It runs at the module's `SPEED`."""
    server = server_at(getattr(request.module, "SPEED", 4))
    if server.process.poll() is not None:  # A test that kills the server has failed halfway.
        server.start()
    earlier = server.log
    yield server
    assert "Traceback" not in server.log.removeprefix(earlier), server.log
