"""Versions, ids and refusals, as the contract gives them."""

import pytest
from table_client import PASS, ok, refusal

TOGETHER = {"order": "together"}


def guess(number):
    return {"type": "guess", "number": number}


def test_the_contracts_routes_play_a_match_from_lobby_to_result(api):
    assert api.send("GET", "/healthz").status_code == 200
    created = ok(api.send("POST", "/api/tables", {"game": "guess", "players": 2}))
    assert created.keys() == {"id", "host_token"}
    path = f"/api/tables/{created['id']}"
    ada, bob = (ok(api.send("POST", f"{path}/seats", {"name": name})) for name in ("Ada", "Bob"))
    assert (ada["seat"], bob["seat"]) == (0, 1)
    ok(api.send("POST", f"{path}/start", token=created["host_token"]))

    mine, theirs = (ok(api.send("GET", path, token=one["token"])) for one in (ada, bob))
    assert (mine["waiting"], mine["over"], mine["result"]) == ([0], False, None)
    assert (mine["legal"], theirs["legal"]) == ([guess(1), guess(2), guess(3), PASS], [])

    right = {"id": "a", "move": guess(theirs["view"]["numbers"][1]), "version": mine["version"]}
    first = ok(api.send("POST", f"{path}/moves", right, ada["token"]))
    second = ok(api.send("POST", f"{path}/moves", {"id": "b", "move": PASS}, bob["token"]))
    end = ok(api.send("GET", path))
    assert mine["version"] < first["version"] < second["version"] == end["version"]
    assert (end["over"], end["waiting"], end["result"]["winners"], end["result"]["scores"]) == (True, [], [0], [1, 0])


@pytest.mark.parametrize("move_id", ["abc", 7, 10**30, "é" * 200])
def test_an_accepted_id_gives_the_same_answer_and_plays_nothing(api, move_id):
    table = api.match("fourberies", people=3)
    answer = ok(table.move(0, {"type": "travel", "city": 1}, id=move_id))
    latest = ok(table.move(1, {"type": "travel", "city": 2}))
    assert ok(table.move(0, {"type": "travel", "city": 5}, id=move_id)) == answer
    assert (table.read()["version"], table.read(0)["view"]["you"]["route"]) == (latest["version"], [1])


def test_an_id_is_still_known_when_paused_over_or_in_the_next_match(api):
    table = api.match()
    answer = ok(table.move(0, id="once", version=table.read()["version"]))
    ok(table.as_host("POST", "/pause", {"paused": True}))
    assert ok(table.move(0, id="once", version=0)) == answer
    ok(table.as_host("POST", "/pause", {"paused": False}))
    table.finish()
    assert ok(table.move(0, id="once")) == answer
    ok(table.as_host("POST", "/rematch"))
    assert ok(table.move(0, id="once")) == answer
    assert table.read()["waiting"] == [0]


def test_ids_belong_to_their_seat(api):
    table = api.match()
    ok(table.move(0, id="1"))
    ok(table.move(1, id="1"))
    assert table.read()["over"]


def test_a_refused_id_may_be_used_again(api):
    table = api.match()
    assert refusal(table.move(0, guess(9), id="1")) == (422, "too-high")
    ok(table.move(0, id="1"))
    assert table.read()["waiting"] == [1]


def test_what_leaves_a_question_open_does_not_make_a_move_stale(api):
    table = api.match(people=3, options=TOGETHER)
    seen = table.read(0)["version"]
    ok(table.move(1))
    ok(table.send("POST", "/chat", {"text": "Hurry!"}, table.tokens[1]))
    ok(table.as_host("PATCH", "/seats/2", {"name": "Zoé"}))
    for paused in (True, False):
        ok(table.as_host("POST", "/pause", {"paused": paused}))
    ok(table.move(0, version=seen))
    assert table.read()["waiting"] == [2]


def test_a_version_that_the_table_has_not_reached_is_refused(api):
    table = api.match()
    assert refusal(table.move(0, version=table.read()["version"] + 1)) == (409, "future-version")


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [
        (1, PASS, "not-your-turn"),
        (0, {}, "bad-move"),
        (0, {"type": "dance"}, "unknown-move"),
        (0, {"type": "\ud800"}, "unknown-move"),
        (0, {"type": "guess"}, "missing-argument"),
        (0, {"type": "pass", "loudly": True}, "unknown-argument"),
        *((0, guess(number), "bad-argument") for number in ("1", True, 1.5, 0, 10**40, float("nan"), [1], "\ud800")),
    ],
)
def test_an_illegal_move_is_explained_and_changes_nothing(api, seat, move, code):
    table = api.match()
    before = table.read(seat), table.events(seat)
    assert refusal(table.move(seat, move)) == (422, code)
    assert (table.read(seat), table.events(seat)) == before


def test_only_a_seats_token_moves(api):
    table, other = api.match(), api.match()
    tokens = {
        None: (401, "token-needed"),
        "nonsense": (401, "bad-token"),
        other.tokens[0]: (401, "bad-token"),
        table.host: (403, "seat-only"),
    }
    assert {token: refusal(table.send("POST", "/moves", {"id": 1, "move": PASS}, token)) for token in tokens} == tokens


def test_nobody_moves_in_the_lobby_during_a_pause_or_after_the_end(api):
    table = api.lobby(people=2)
    assert refusal(table.move(0)) == (409, "not-started")
    ok(table.as_host("POST", "/start"))
    ok(table.as_host("POST", "/pause", {"paused": True}))
    assert refusal(table.move(0)) == (409, "table-paused")
    ok(table.as_host("POST", "/pause", {"paused": False}))
    table.finish()
    assert refusal(table.move(0)) == (409, "match-over")
