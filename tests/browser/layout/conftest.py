import pytest

from tests.support.browser.sweep import Sweep


@pytest.fixture
def sweep():
    return Sweep()


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """Fail only at a test's end, so that one run lists the faults of all its screens."""
    result = yield
    sweep = pyfuncitem.funcargs.get("sweep")
    if sweep and (faults := sweep.report()):
        pytest.fail(faults, pytrace=False)
    return result
