from itertools import count

import pytest
from command_line import command  # noqa: F401

from tablee.store import database


@pytest.fixture(params=["sqlite", "postgresql"])
def new_url(request, tmp_path):
    """Gives the URL of a database that holds nothing, in each kind."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    numbers = count(1)
    return lambda: f"sqlite:///{tmp_path}/data/games_{next(numbers)}.sqlite3"


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "data_folder", lambda: tmp_path / "data")
