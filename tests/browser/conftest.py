import pytest

from tools.harness.browser.devices import Devices, chromium
from tools.harness.server import Server


# Not for the whole session: while Playwright's own event loop is up, no asyncio test can run.
@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def device(browser):
    devices = Devices(browser, paint=False)
    yield devices
    devices.close()


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    """It runs at the module's `SPEED`."""
    speed = getattr(request.module, "SPEED", 4)
    with Server(tmp_path_factory.mktemp("server"), speed=speed) as server:
        yield server
