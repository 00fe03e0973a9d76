"""A database that release 0.1 wrote must go on opening and playing. Never regenerate it: add one for a new format."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from local_server import LocalServer
from table_client import Table, ok

DUMP = Path(__file__).with_name("format_1.sql")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format-1")
    with closing(sqlite3.connect(folder / "tablee.sqlite3")) as database:
        database.executescript(DUMP.read_text("utf-8"))
    with LocalServer(folder) as server:
        yield lambda letter: Table(server.api, letter * 20, f"{letter}-host", [f"{letter}-seat"])


def test_its_lobby_starts(saved):
    table = saved("a")
    assert (table.names(), table.read()["turn_seconds"]) == (["Ada", None, None], 3600)
    ok(table.as_host("POST", "/start", {"bots": "easy"}))
    assert {"type": "travel", "city": 1} in table.read(0)["legal"]


def test_its_match_in_progress_plays_to_the_end(saved):
    table = saved("b")
    state = table.read(0)
    assert (state["view"]["round"], state["over"]) == (3, False)
    assert (0, 1) in [(one["args"]["seat"], one["args"]["city"]) for one in table.events() if one["key"] == "sailed"]
    assert ok(table.send("GET", "/chat"))[0]["text"] == "À toi de jouer 🎭"
    assert ok(table.move(0, {"type": "travel", "city": 1}, id="first"))["version"] < state["version"]
    assert table.finish()["result"]["winners"]


def test_its_finished_match_shows_and_has_a_rematch(saved):
    table = saved("c")
    assert table.read()["result"]["scores"] == [7, 52]
    assert table.events(0)
    ok(table.as_host("POST", "/rematch"))
    assert (table.read()["match"], table.read()["over"]) == (2, False)
