import pytest

from tools.cluster.cluster import running
from tools.harness.crowd import Crowd
from tools.harness.faults import in_service
from tools.harness.postgres import open_folder


# Not for the whole session: idle nodes use a little CPU for as long as they run.
@pytest.fixture(scope="package")
def shared_cluster():
    with open_folder() as folder, running(folder, flags=["--speed", "8"]) as cluster:
        yield cluster


@pytest.fixture
def cluster(shared_cluster):
    for program in shared_cluster.programs:
        program.start()  # A test that failed may have left it stopped.
    yield shared_cluster
    password = shared_cluster.postgres.password
    for program in shared_cluster.programs:
        log = program.log.read_text(encoding="utf-8")
        assert "Traceback" not in log and password not in log, log


@pytest.fixture
async def crowd(cluster):
    async with Crowd(cluster.proxy.url, cluster.postgres.url()) as crowd:
        for node in cluster.nodes:
            await in_service(crowd, node)
        yield crowd
