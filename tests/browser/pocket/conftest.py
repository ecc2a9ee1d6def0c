import fcntl
import os

import pytest

from tools.harness.static import StaticHost
from tools.pocket.build import build


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Return the folder with `pocket/` and `quickpaws.html`, built once for all xdist workers."""
    run = tmp_path_factory.getbasetemp()
    out = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "built"
    with out.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (out / "quickpaws.html").exists():
            build(out)
    return out


@pytest.fixture
def host(built, device):
    with StaticHost(built / "pocket") as host:
        yield host
        # Close the pages before the host stops, or a background download would fail the test.
        for context in device.contexts:
            context.close()
