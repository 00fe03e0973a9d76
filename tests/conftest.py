from pathlib import Path

import pytest
from postgres_server import PostgresServer, find_program


@pytest.fixture(scope="session")
def postgres():
    """A real server. A test that stops it must start it again."""
    if not find_program("initdb"):
        pytest.skip("It needs PostgreSQL.")
    with PostgresServer() as running:
        yield running


def pytest_collection_modifyitems(items):
    """The slow folders start first, so that no worker is left alone with a long test at the end."""
    ranks = {folder: rank for rank, folder in enumerate(["packaging", "browser", "server", "cli", "docs", "lab"])}
    items.sort(key=lambda item: ranks.get(item.path.relative_to(Path(__file__).parent).parts[0], len(ranks)))
