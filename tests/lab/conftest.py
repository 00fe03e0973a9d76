from contextlib import closing

import pytest
from lab_bench import Lab, toys_installed


@pytest.fixture(scope="module")
def toys(tmp_path_factory):
    with toys_installed(tmp_path_factory.mktemp("site")):
        yield


@pytest.fixture
def lab(toys, tmp_path):
    with closing(Lab(tmp_path)) as opened:
        yield opened
