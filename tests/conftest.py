import pytest
from postgres_server import PostgresServer


@pytest.fixture(scope="session")
def postgres():
    """A real server. A test that stops it must start it again."""
    with PostgresServer() as running:
        yield running
