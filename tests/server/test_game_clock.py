"""The server's clock is made to jump, so that no test depends on how fast it runs."""

import json
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from table_client import eventually, ok, refusal
from toy_games import SPRINT

import tablee
from tablee.server import room

KNOCK = {"type": "knock"}
HOUR = 3_600_000


@pytest.fixture
def clock(monkeypatch):
    """The time as tables see it. It moves only when a test moves it."""
    hands = SimpleNamespace(now=time.monotonic() // 1)
    monkeypatch.setattr(room, "time", SimpleNamespace(monotonic=lambda: hands.now))
    return hands


def sand(table):
    state = table.read()
    return state["view"]["sand"] - (state["elapsed"] or 0)


def stored_inputs(server):
    with closing(sqlite3.connect(server.database)) as database:
        return [json.loads(row) for (row,) in database.execute("SELECT input FROM entries ORDER BY version")]


def test_a_deadline_fires_with_nobody_connected(server):
    server.api.match("sprint", people=1, options={"sand": 50})
    eventually(lambda: stored_inputs(server)[-1]["type"] == "time")


def test_a_move_is_played_at_the_moment_it_arrives(server, clock):
    table = server.api.match("sprint")
    clock.now += 12.5
    assert (sand(table), table.read()["deadline"]) == (HOUR - 12_500, 3595 - 12.5)
    ok(table.move(0, KNOCK))
    assert table.read()["view"]["sand"] == HOUR - 12_500


def test_a_move_and_a_deadline_cross_on_the_wire(server, clock):
    table = server.api.match("sprint")
    clock.now += 100
    ok(table.move(0, KNOCK))
    clock.now += 3500
    assert refusal(table.move(1, KNOCK)) == (409, "match-over")
    assert table.read()["result"]["winners"] == [0]

    inputs = stored_inputs(server)
    start = next(one for one in inputs if one["type"] == "start")
    again = tablee.new_match(SPRINT, 2, seed=start["seed"])
    for one in inputs[inputs.index(start) + 1 :]:
        again.advance(one.get("after_milliseconds", one.get("milliseconds", 0)) / 1000)
        if one["type"] == "move":
            again.play(one["seat"], one["move"])
    assert (again.result.winners, again.view(None)) == ([0], table.read()["view"])


def test_a_pause_uses_no_sand(server, clock):
    table = server.api.match("sprint")
    clock.now += 10
    ok(table.as_host("POST", "/pause", {"paused": True}))
    clock.now += 9000
    assert (sand(table), table.read()["deadline"]) == (HOUR - 10_000, None)
    ok(table.as_host("POST", "/pause", {"paused": False}))
    clock.now += 5
    assert sand(table) == HOUR - 15_000


def test_the_server_is_down_for_a_minute(server, clock):
    table = server.api.match("sprint")
    clock.now += 10
    ok(table.move(0, KNOCK))
    server.stop()
    clock.now += 60
    server.start()
    assert (table.read()["paused"], sand(table)) == (True, HOUR - 10_000)
    assert table.events()[-1]["key"] == "paused-by-restart"
    assert refusal(table.move(1, KNOCK)) == (409, "table-paused")
    ok(table.as_host("POST", "/pause", {"paused": False}))
    ok(table.move(1, KNOCK))
    assert table.read()["result"]["scores"] == [HOUR - 10_000] * 2


def test_a_table_whose_clock_runs_stays_in_memory(server):
    table = server.api.match("sprint")
    server.call(lambda: server.rooms.drop_idle(0))
    assert table.read()["paused"] is False


def test_a_deadline_that_could_not_be_stored_is_stored_once_the_disk_is_back(server, clock):
    table = server.api.match("sprint", options={"sand": 50})
    server.store.fails = "before"
    clock.now += 1
    eventually(lambda: server.store.failures)
    server.store.fails = None
    eventually(lambda: stored_inputs(server)[-1]["type"] == "time")
    assert table.read()["over"]


def test_a_bot_takes_a_persons_time(server):
    table = server.api.match("sprint", people=0, bots=1, options={"knock": 300})
    result = eventually(lambda: table.read()["result"])
    assert result["scores"][0] <= HOUR - 299


def test_a_game_with_its_own_clock_takes_no_turn_clock(api):
    asked = {"game": "sprint", "players": 2, "turn_seconds": 30}
    assert refusal(api.send("POST", "/api/tables", asked)) == (422, "no-turn-clock")
    table = api.lobby(turn_seconds=30)
    ok(table.as_host("PATCH", "", {"game": "sprint"}))
    assert table.read()["turn_seconds"] is None


def test_best_scores_are_kept_across_tables_and_restarts_each_kind_of_match_apart(server, clock):
    for seconds in (30, 10):
        table = server.api.match("sprint", people=1)
        clock.now += seconds
        table.finish()
    server.api.match("sprint", people=2).finish()
    ok(table.as_host("POST", "/rematch", {"options": {"sand": HOUR - 20_000}}))
    table.finish()
    server.restart()
    kept = [(one["score"], one["names"], one["this_match"]) for one in ok(table.send("GET", "/best-scores"))]
    assert kept == [(HOUR - 10_000, ["Ada"], False), (HOUR - 20_000, ["Ada"], True), (HOUR - 30_000, ["Ada"], False)]
