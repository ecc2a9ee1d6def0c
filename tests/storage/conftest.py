import sqlite3
from contextlib import closing

import psycopg
import pytest

from quickpaws.storage.opening import open_store
from tools.harness.postgres import Postgres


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


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.programs)])
def database(request):
    return request.getfixturevalue("url") if request.param == "postgres" else None


@pytest.fixture
async def store(opened, database):
    return await opened(database)


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def sql(database, data):
    def run(statement):
        file = data / "quickpaws.sqlite3"
        with closing(psycopg.connect(database) if database else sqlite3.connect(file)) as db:
            cursor = db.execute(statement)
            rows = cursor.fetchall() if cursor.description else None
            db.commit()
            return rows

    return run


@pytest.fixture
def rows(sql, database):
    """Count the rows of a table."""
    prefix = "quickpaws_" if database else ""
    return lambda table: sql(f"SELECT count(*) FROM {prefix}{table}")[0][0]
