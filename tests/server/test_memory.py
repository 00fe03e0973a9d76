"""The database is the truth, and memory a cache."""

import sqlite3
from contextlib import closing
from functools import partial

from local_server import LocalServer
from table_client import at_once, eventually, ok, refusal


def _in_memory_after_tidying(server):
    server.call(lambda: server.rooms.drop_idle(0))
    return set(server.rooms._live)


def test_an_idle_table_leaves_memory_and_comes_back_whole(server):
    table = server.api.match()
    answer = ok(table.move(0, id="1"))
    ok(table.send("POST", "/chat", {"text": "Back soon"}, table.tokens[0]))
    before = table.read(1), table.events(1), ok(table.send("GET", "/chat"))
    assert _in_memory_after_tidying(server) == set()
    assert (table.read(1), table.events(1), ok(table.send("GET", "/chat"))) == before
    assert ok(table.move(0, id="1")) == answer


def test_a_table_stays_while_it_is_recent_watched_or_on_the_clock(server):
    recent, watched, timed = server.api.match(), server.api.match(), server.api.match(turn_seconds=3600)
    server.call(lambda: server.rooms.drop_idle(3600))
    assert recent.id in server.rooms._live
    with watched.watch():
        assert _in_memory_after_tidying(server) == {watched.id, timed.id}
    eventually(lambda: _in_memory_after_tidying(server) == {timed.id})


def test_a_table_that_does_not_exist_takes_no_memory(server):
    refusal(server.api.send("GET", f"/api/tables/{'a' * 20}"))
    assert server.rooms._live == {}


def test_bots_take_up_their_turn_after_a_restart(server):
    server.thinkers.held = True
    table = server.api.match(people=0, bots=2)
    server.stop()
    server.thinkers.held = False
    server.start()
    eventually(lambda: table.read()["over"])


def test_two_servers_on_one_file_lose_no_move_and_play_none_twice(server, tmp_path):
    with LocalServer(tmp_path) as second:
        here = server.api.match("fourberies", people=5)
        there = here.through(second.api)
        seen = there.read()["version"]
        move = {"type": "travel", "city": 1}
        answers = at_once([partial(table.move, seat, move, id="1") for table in (here, there) for seat in range(4)])
        versions = [ok(answer)["version"] for answer in answers]
        assert versions[:4] == versions[4:]
        assert sorted(versions[:4]) == list(range(seen + 1, seen + 5))


def test_a_conflicting_input_is_checked_again(server, tmp_path):
    with LocalServer(tmp_path) as second:
        here = server.api.lobby(people=1)
        there = here.through(second.api)
        assert there.names() == ["Ada", None]
        here.sit("Bob")
        assert refusal(there.send("POST", "/seats", {"name": "Cléo"})) == (409, "table-full")
        assert there.names() == ["Ada", "Bob"]


def test_a_server_that_is_behind_does_not_refuse_a_sound_move(server, tmp_path):
    with LocalServer(tmp_path) as second:
        here = server.api.match()
        there = here.through(second.api)
        assert there.read()["waiting"] == [0]
        ok(there.move(1, version=ok(here.move(0))["version"]))
        assert there.read()["over"]


def test_a_database_that_really_fails_gives_503_and_recovers(server):
    table = server.api.match()
    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        database.execute("ALTER TABLE entries RENAME TO away")
        database.execute("ALTER TABLE packs RENAME TO gone")
        assert refusal(table.move(0, id="1")) == (503, "store-unavailable")
        assert refusal(server.api.send("GET", "/healthz")) == (503, "store-unavailable")
        assert refusal(server.api.send("POST", "/api/tables", {"game": "guess", "players": 2}))[0] == 503
        database.execute("ALTER TABLE away RENAME TO entries")
        database.execute("ALTER TABLE gone RENAME TO packs")
    ok(table.move(0, id="1"))
    assert table.read()["waiting"] == [1]


def test_a_table_from_a_newer_release_says_so(server, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tablee.server.situation.SNAPSHOT_FORMAT", 99)
        table = server.api.match()
    assert _in_memory_after_tidying(server) == set()
    assert refusal(table.send("GET"))[1] == "table-too-new"
