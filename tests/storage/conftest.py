import pytest

from quickpaws.storage import open_store
from tests.support.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def url(postgres):
    postgres.start()  # An earlier test may have left it stopped.
    return postgres.fresh_database()


@pytest.fixture
async def opened(tmp_path):
    """Open stores, SQLite unless given a URL, and close them when the test ends."""
    stores = []

    async def opened(database=None, *, data=tmp_path / "data"):
        stores.append(await open_store(data, database))
        return stores[-1]

    yield opened
    for store in stores:
        await store.close()
