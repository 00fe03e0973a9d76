import pytest
from local_server import LocalServer
from running_server import install_toy_games

from tablee.catalog import games


@pytest.fixture(scope="module", autouse=True)
def _toy_games(tmp_path_factory):
    """Installs the toy games for one file at a time, so that other folders' tests never see them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(install_toy_games(tmp_path_factory.mktemp("site")))
        games._entry_points.cache_clear()
        yield
    games._entry_points.cache_clear()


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
