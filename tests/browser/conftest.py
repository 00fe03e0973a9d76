"""Each worker starts one browser and one server for all of this package. They end with it, since Playwright keeps
an event loop running, which other tests could not live with."""

import pytest
from browsing import Devices, another, chromium
from running_server import RunningServer


def _checked_devices(browser):
    """Any script error, missing message or breach of the content policy, on any page of a test, fails that test."""
    opened = Devices(browser)
    yield opened
    opened.close()
    assert opened.errors == []


@pytest.fixture(scope="package")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("server"), toy_games=True) as running:
        yield running


@pytest.fixture
def devices(browser):
    yield from _checked_devices(browser)


@pytest.fixture
def other_devices(browser):
    """In a second, whole browser."""
    with another(browser) as started:
        yield from _checked_devices(started)
