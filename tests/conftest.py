"""Process-wide settings, and the rules behind the markers that pyproject.toml lists."""

import gc
import os
import signal
import sys
from pathlib import Path

import pytest

# A test gets the `programs` marker if it is in one of these folders, uses one of these fixtures,
# or has the name of one of these fixtures as a parameter.
PROGRAM_FOLDERS = [Path(__file__).with_name(name) for name in ("browser", "cluster")]
PROGRAM_FIXTURES = {"postgres"}
PROGRAMS = {"initdb", "postgres", "nginx", "haproxy", "Xvfb", "WebKitWebDriver", "firefox-esr"}
PLATFORMS = {"posix": os.name == "posix", "linux": sys.platform == "linux"}

_unmarked_test_running = False


def pytest_configure():
    # A shell starts a background job with SIGINT ignored, and every descendant inherits that.
    # A handler is not inherited, so with one installed each child gets the default action.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.addaudithook(_check_subprocess)


def pytest_collection_finish():
    # Otherwise the garbage collector goes through every module and collected test again and again.
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_itemcollected(item):
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    names = [*item.fixturenames, *(value for value in parameters if isinstance(value, str))]
    if PROGRAM_FIXTURES.intersection(names) or any(map(item.path.is_relative_to, PROGRAM_FOLDERS)):
        item.add_marker("programs")
    for platform, present in PLATFORMS.items():
        if item.get_closest_marker(platform) and not present:
            item.add_marker(pytest.mark.skip(reason=f"needs a {platform} system"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    global _unmarked_test_running
    _unmarked_test_running = not item.get_closest_marker("programs")
    return (yield)


@pytest.fixture(autouse=True)
def _check_fixtures(request):
    """Fail an unmarked test that got an already running program through `getfixturevalue`."""
    yield
    _require_marker(PROGRAM_FIXTURES.intersection(request.fixturenames))


def _check_subprocess(event, arguments):
    """Fail an unmarked test as it starts one of `PROGRAMS`, or Playwright's driver."""
    if event == "subprocess.Popen" and isinstance(command := arguments[1], list):
        _require_marker(PROGRAMS & {Path(os.fsdecode(command[0])).name})
        _require_marker({"Playwright"} if "run-driver" in command else set())


def _require_marker(programs):
    if programs and _unmarked_test_running:
        pytest.fail(f"This test uses {', '.join(programs)}, so it needs @pytest.mark.programs.")
