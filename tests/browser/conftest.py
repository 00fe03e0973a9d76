import pytest
from browsing import Devices, another, chromium
from running_server import RunningServer


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def devices(browser):
    """Any script error, missing message or breach of the content policy, on any page of a test, fails that test."""
    opened = Devices(browser)
    yield opened
    opened.close()
    assert opened.errors == []


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("server"), toy_games=True) as running:
        yield running


@pytest.fixture
def second_browser(browser):
    with another(browser) as started:
        yield started
