"""Two servers on one PostgreSQL database. Either serves any table."""

from functools import partial

import pytest
from local_server import LocalServer
from table_client import at_once, eventually, ok, refusal

from tablee.server import debates

KNOCK = {"type": "knock"}


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory, _toy_games):
    url, folder = postgres.new_database(), tmp_path_factory.mktemp("pair")
    with LocalServer(folder, url=url) as first, LocalServer(folder, url=url) as second:
        yield first, second


def owners(pair, table):
    return [table.id in server.rooms.ownership.owned for server in pair]


def test_what_one_server_has_acknowledged_the_other_shows_at_once(pair):
    here = pair[0].api.match("fourberies", people=3)
    there = here.through(pair[1].api)
    for turn in range(30):
        mover, reader = (here, there) if turn % 3 else (there, here)
        seat = mover.read()["waiting"][0]
        version = ok(mover.move(seat, mover.read(seat)["legal"][0]))["version"]
        assert reader.read()["version"] == version
        line = ok(mover.send("POST", "/chat", {"text": f"Line {turn}"}, mover.tokens[seat]))
        assert ok(reader.send("GET", "/chat"))[-1] == line
    assert all((here.read(seat), here.events(seat)) == (there.read(seat), there.events(seat)) for seat in range(3))


def test_moves_chat_and_an_undo_reach_a_socket_on_the_other_server(pair):
    here = pair[0].api.match("fourberies", people=2)
    with here.through(pair[1].api).watch(0) as feed:
        version = ok(here.move(0, here.read(0)["legal"][0]))["version"]
        feed.table(lambda state: state["version"] == version)
        ok(here.send("POST", "/undo", {"move": version}, here.tokens[0]))
        ok(here.send("POST", "/undo/answer", {"move": version, "agree": True}, here.tokens[1]))
        feed.table(lambda state: state["undo"]["count"] == 1)
        assert any(event.get("undone") for event in feed.events)
        last = here.play_until(lambda state: state["version"] > 40)["version"]
        feed.table(lambda state: state["version"] == last)
        assert feed.events == here.events(0)
        ok(here.send("POST", "/chat", {"text": "Bravo"}, here.tokens[1]))
        eventually(lambda: feed.next()["type"] == "chat")
        assert [line["text"] for line in feed.chat] == ["Bravo"]


def test_a_move_sent_to_both_servers_at_once_is_played_once(pair):
    here = pair[0].api.match("fourberies", people=5)
    there = here.through(pair[1].api)
    seen, move = there.read()["version"], {"type": "travel", "city": 1}
    answers = at_once([partial(table.move, seat, move, id="1") for table in (here, there) for seat in range(4)])
    versions = [ok(answer)["version"] for answer in answers]
    assert versions[:4] == versions[4:]
    assert sorted(versions[:4]) == list(range(seen + 1, seen + 5))
    assert here.read()["version"] == seen + 4


def test_a_token_that_one_server_has_replaced_stops_on_the_other(pair):
    here = pair[0].api.match()
    there = here.through(pair[1].api)
    there.read(0)
    ok(here.as_host("POST", "/seats/0/link"))
    assert refusal(there.move(0)) == (401, "bad-token")


def test_who_is_online_crosses_between_servers(pair):
    here = pair[0].api.match()
    there = here.through(pair[1].api)

    def attendance(state):
        return [seat["online"] for seat in state["seats"]], state["spectators"]

    with here.watch(0) as ada:
        eventually(lambda: attendance(there.read()) == ([True, False], 0))
        with there.watch(1), there.watch():
            ada.table(lambda state: attendance(state) == ([True, True], 1))
        ada.table(lambda state: attendance(state) == ([True, False], 0))


def test_one_server_alone_runs_a_tables_bots(pair):
    for server in pair:
        server.thinkers.asked.clear()
    here = pair[0].api.match("fourberies", people=1, bots=2)
    here.through(pair[1].api).play_until(lambda state: state["version"] > 30)
    assert owners(pair, here) == [True, False]
    assert [bool(server.thinkers.asked) for server in pair] == [True, False]


def test_a_bot_waits_for_a_person_who_is_on_the_other_server(pair, monkeypatch):
    monkeypatch.setattr(debates, "RECONNECTION_SECONDS", 0)
    here = pair[0].api.lobby("moot", 2)
    ok(here.as_host("POST", "/seats", {"bot": "easy"}))
    here.sit("Ada")
    there = here.through(pair[1].api)
    with there.watch(1, debates=True) as ada:
        eventually(lambda: here.read()["seats"][1]["online"])
        ok(here.as_host("POST", "/start"))
        assert ada.table(lambda state: state["started"])["holding"] == [1]
        assert (here.read()["holding"], here.read()["waiting"]) == ([1], [0])
        ok(there.send("POST", "/ready", {"debate": 0}, there.tokens[1]))
        ada.table(lambda state: state["waiting"] == [1])


def test_a_games_clock_runs_on_when_the_other_server_joins_in(pair):
    here = pair[0].api.match("sprint")
    there = here.through(pair[1].api)
    passed = eventually(lambda: (elapsed := here.read()["elapsed"]) > 300 and elapsed)
    ok(there.move(0, KNOCK))
    state = here.read()
    assert not state["paused"]
    assert state["view"]["sand"] <= 3_600_000 - passed + 50  # the two clocks agree through the database's
    assert owners(pair, here) == [True, False]


def test_a_turn_clock_reads_the_same_on_a_server_that_comes_late(pair):
    here = pair[0].api.match(turn_seconds=3600)

    def left(table):
        return table.read()["seats"][0]["milliseconds_left"]

    eventually(lambda: left(here) < 3_599_000)
    there = here.through(pair[1].api)
    eventually(lambda: abs(left(there) - left(here)) < 500)


def test_a_table_that_its_owner_has_let_go_is_run_by_the_other(pair):
    here = pair[0].api.match("fourberies", people=1, bots=1)
    there = here.through(pair[1].api)
    with there.watch(0):
        eventually(lambda: pair[0].call(lambda: pair[0].rooms.drop_idle(0)) or owners(pair, here) == [False, True])
        there.play_until(lambda state: state["version"] > 20)
