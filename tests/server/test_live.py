"""The socket, spectators and chat."""

import json

import pytest
from table_client import Feed, Table, at_once, ok, refusal
from websockets.exceptions import ConnectionClosed


def test_a_frame_is_what_the_routes_give(api):
    table = api.match("fourberies", people=3)
    with table.watch(0) as feed:
        table.play_until(lambda state: state["view"]["round"] >= 2)
        frame = feed.catch_up()
        assert {key: frame[key] for key in frame.keys() - {"type", "events", "events_from"}} == table.read(0)
        assert feed.events == table.events(0)
    versions = [frame["version"] for frame in feed.frames if frame["type"] == "table"]
    assert versions == sorted(versions)


def test_a_move_is_pushed_unasked(api):
    table = api.match()
    with table.watch(1) as feed:
        version = ok(table.move(0))["version"]
        assert feed.table(lambda state: state["version"] == version)["waiting"] == [1]


def test_a_phone_that_slept_catches_up(api):
    table = api.match()
    with table.watch(1):
        pass
    ok(table.move(0))
    ok(table.send("POST", "/chat", {"text": "Wake up"}, table.tokens[0]))
    with table.watch(1) as feed:
        assert feed.catch_up()["waiting"] == [1]
        assert [event["key"] for event in feed.events] == ["your-number", "has-played"]
        assert [line["text"] for line in feed.chat] == ["Wake up"]


def test_who_is_there_shows_and_one_seat_may_be_open_in_two_tabs(api):
    table = api.match()
    with table.watch() as spectator, table.watch(0) as tab:
        with table.watch(0) as other_tab, table.watch(1), table.watch():
            state = spectator.catch_up()
            assert ([seat["online"] for seat in state["seats"]], state["spectators"]) == ([True, True], 2)
            ok(table.move(0))
            assert tab.catch_up()["view"] == other_tab.catch_up()["view"] == table.read(0)["view"]
        state = spectator.table(lambda state: state["spectators"] == 1 and not state["seats"][1]["online"])
        assert state["seats"][0]["online"]


def test_a_hello_says_which_seat_and_whether_host(api):
    table = api.match()
    with table.watch(1, host_token=table.host) as both, table.watch(token="stale", host_token="stale") as neither:
        assert (both.state["seat"], both.state["host"]) == (1, True)
        assert (neither.state["seat"], neither.state["host"]) == (None, False)


def _closing(table, hello):
    with table.connect() as socket:
        socket.send(hello)
        frame = Feed(socket).next()
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(60)
    assert frame.keys() == {"type", "code", "args", "message"}
    return frame["type"], frame["code"], closed.value.rcvd.code


@pytest.mark.parametrize("hello", ["", "{", "[]", '{"type": "move"}', '{"type": "hello", "token": 1}', b"\0"])
def test_a_bad_hello_is_explained(api, hello):
    assert _closing(api.lobby(), hello) == ("error", "bad-hello", 4422)


def test_a_socket_to_no_table_is_explained(api):
    assert _closing(Table(api, "a" * 20, None), json.dumps({"type": "hello"})) == ("error", "no-such-table", 4404)


def test_frames_are_not_compressed(api):
    with api.lobby().connect() as socket:
        assert "permessage-deflate" in socket.request.headers["sec-websocket-extensions"]
        assert "sec-websocket-extensions" not in socket.response.headers


def test_chat_reaches_everyone_and_is_no_part_of_the_match(api):
    table = api.match()
    before = table.read()["version"], table.events()
    with table.watch(1) as feed:
        ok(table.send("POST", "/chat", {"text": "Hello", "name": "Not Ada"}, table.tokens[0]))
        ok(table.send("POST", "/chat", {"text": "Bonjour", "name": "Fan"}))
        assert refusal(table.send("POST", "/chat", {"text": "Boo"})) == (422, "name-empty")
        feed.catch_up()
    assert feed.chat == [
        {"number": 1, "seat": 0, "name": "Ada", "text": "Hello"},
        {"number": 2, "seat": None, "name": "Fan", "text": "Bonjour"},
    ]
    assert (table.read()["version"], table.events()) == before


def test_lines_said_at_once_are_all_kept(api):
    table = api.lobby()
    at_once([lambda n=n: ok(table.send("POST", "/chat", {"text": str(n), "name": "Fan"})) for n in range(6)])
    lines = ok(table.send("GET", "/chat"))
    assert [line["number"] for line in lines] == [1, 2, 3, 4, 5, 6]
    assert sorted(line["text"] for line in lines) == list("012345")
