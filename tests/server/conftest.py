from types import SimpleNamespace

import ifaddr
import pytest
from aiohttp import web

from tests.support.site import running
from tools.harness.server import Server


@pytest.fixture(autouse=True)
def no_traceback(caplog):
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
async def site(data):
    async with running(data) as site:
        yield site


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server process at its usual speed, shared by a module."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def adapters(monkeypatch):
    """Pretend to have the addresses put in this dict. Whatever the host, listen on loopback."""
    addresses = {"lo": "127.0.0.1"}
    real_site = web.TCPSite

    def listed():
        return [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in addresses.items()
        ]

    monkeypatch.setattr(ifaddr, "get_adapters", listed)
    monkeypatch.setattr(
        web, "TCPSite", lambda runner, _, port, **more: real_site(runner, "127.0.0.1", port, **more)
    )
    return addresses
