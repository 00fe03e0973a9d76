import pytest
from local_server import LocalServer
from running_server import toy_games_installed


@pytest.fixture(scope="module", autouse=True)
def _toy_games(tmp_path_factory):
    with toy_games_installed(tmp_path_factory.mktemp("site")):
        yield


@pytest.fixture(scope="module")
def api(tmp_path_factory, _toy_games):
    """A server that a file's tests share, each at tables of its own."""
    with LocalServer(tmp_path_factory.mktemp("shared")) as shared:
        yield shared.api


@pytest.fixture
def server(tmp_path):
    """A server for one test to break or restart."""
    with LocalServer(tmp_path) as own:
        yield own
