"""A move on the live socket follows the same rules as one sent by HTTP."""

import json

import pytest
from table_client import PASS, ok


def sent(feed, move=PASS, **fields):
    feed.socket.send(json.dumps({"type": "move", "id": "1", "move": move, **fields}))
    while (frame := feed.next())["type"] not in ("accepted", "refused"):
        pass
    return frame


def test_a_move_is_shown_and_then_acknowledged(api):
    table = api.match()
    with table.watch(0) as ada, table.watch(1) as bob:
        seen = ada.state["version"]
        assert sent(ada, version=seen) == {"type": "accepted", "id": "1", "version": seen + 1}
        assert (ada.state["version"], ada.state["waiting"]) == (seen + 1, [1])
        bob.table(lambda state: state["waiting"] == [1])
        assert "accepted" not in {frame["type"] for frame in bob.frames}


def test_an_id_is_played_once_whichever_way_it_comes(api):
    table = api.match()
    with table.watch(0) as ada:
        version = sent(ada)["version"]
        assert sent(ada)["version"] == ok(table.move(0, id="1"))["version"] == table.read()["version"] == version


@pytest.mark.parametrize(
    ("seat", "hello", "fields", "refusal"),
    [
        (None, {}, {}, (401, "token-needed")),
        (0, {"public": True}, {}, (401, "token-needed")),
        (None, {"token": "guess"}, {}, (401, "bad-token")),
        (1, {}, {}, (422, "not-your-turn")),
        (0, {}, {"version": 0}, (409, "stale-move")),
        (0, {}, {"move": {"type": "cheat"}}, (422, "unknown-move")),
        (0, {}, {"move": "pass"}, (422, "bad-move-frame")),
        (0, {}, {"versoin": 3}, (422, "bad-move-frame")),
        (0, {}, {"id": True}, (422, "bad-move-frame")),
    ],
)
def test_a_refusal_names_the_move_and_changes_nothing(api, seat, hello, fields, refusal):
    table = api.match()
    with table.watch(seat, **hello) as feed:
        before = feed.state["version"]
        frame = sent(feed, **fields)
        assert (frame["type"], frame["id"], frame["status"], frame["code"]) == (
            "refused",
            fields.get("id", "1"),
            *refusal,
        )
        assert " " in frame["message"]
        assert feed.catch_up()["version"] == before


def test_a_seat_that_was_handed_over_cannot_move_on_its_old_socket(api):
    table = api.match()
    with table.watch(0) as ada:
        ok(table.as_host("PUT", "/seats/0", {"name": "Eve"}))
        assert sent(ada)["code"] == "bad-token"


def test_a_failing_store_is_a_503_and_the_same_id_then_plays_once(server):
    table = server.api.match()
    with table.watch(0) as ada:
        seen, server.store.fails = ada.state["version"], "after"
        assert sent(ada)["status"] == 503
        server.store.fails = None
        assert sent(ada)["version"] == ada.catch_up()["version"] == seen + 1


def test_moves_sent_without_waiting_are_answered_in_order(api):
    table = api.match("fourberies", people=3)
    with table.watch(0) as ada:
        for city in range(1, 9):
            ada.socket.send(json.dumps({"type": "move", "id": city, "move": {"type": "travel", "city": city}}))
        assert ada.catch_up()["view"]["you"]["route"] == [8]
        assert [frame["id"] for frame in ada.frames if frame["type"] == "accepted"] == list(range(1, 9))
