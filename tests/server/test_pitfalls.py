"""Situations that have broken other game servers. Those that need a killed process are in test_real_process.py."""

import json
from functools import partial

import pytest
from table_client import PASS, at_once, eventually, ok, refusal
from toy_games.guess import Guess

from tablee.server.changes.moves import open_turns, play_for


def travel(city):
    return {"type": "travel", "city": city}


def _all_that_is_given(table, seat):
    """Every answer and frame that a reader can get, without what differs between any two tables."""
    token = table.host if seat == "host" else table.tokens.get(seat)
    with table.watch(token=token) as feed:
        feed.catch_up()
        answers = [table.send("GET", path, token=token) for path in ("", "/events", "/chat")]
        answers += [
            table.send("POST", "/moves", {"id": 1, **body}, token)
            for body in ({"move": {"type": "guess", "number": 9}}, {"move": PASS, "version": 0}, {"move": {}})
        ]
    given = json.dumps([feed.state, [answer.json() for answer in answers]])
    return given.replace(table.id, "ID")


@pytest.mark.parametrize("reader", [0, None, "host"])
def test_the_first_load_the_log_and_errors_carry_no_more_than_the_live_view(api, monkeypatch, reader):
    """Two tables differ only in seat 1's secrets, so nobody else may be able to tell them apart."""

    def table_where_seat_1_holds(secret):
        numbers = iter([1, secret])
        monkeypatch.setattr(Guess, "_roll", lambda _: next(numbers))
        table = api.match(options={"order": "together"})
        ok(table.move(1, {"type": "guess", "number": secret}))
        return table

    one, other = table_where_seat_1_holds(2), table_where_seat_1_holds(3)
    assert _all_that_is_given(one, reader) == _all_that_is_given(other, reader)
    assert one.read(1)["view"] != other.read(1)["view"]


def test_several_seats_choose_in_the_same_instant_from_the_same_version(api):
    table = api.match("fourberies", people=5)
    seen = table.read()["version"]
    answers = at_once([partial(table.move, seat, travel(seat + 1), version=seen) for seat in range(5)])
    assert sorted(ok(answer)["version"] for answer in answers) == list(range(seen + 1, seen + 6))
    sailed = [(event["args"]["seat"], event["args"]["city"]) for event in table.events() if event["key"] == "sailed"]
    assert sailed == [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5)]


def test_a_move_arrives_late_when_a_like_question_is_open(server):
    table = server.api.match("fourberies", people=3)
    seen = table.read()["version"]
    table.play_until(lambda state: state["view"]["round"] == 2 and state["view"]["asking"] == "travel")
    seat = table.read()["waiting"][0]
    before = table.read(seat)
    for _ in range(2):
        assert refusal(table.move(seat, before["legal"][0], version=seen)) == (409, "stale-move")
        assert table.read(seat) == before
        server.restart()
    ok(table.move(seat, before["legal"][0], version=before["version"]))


def test_a_move_arrives_late_from_the_previous_match(api):
    table = api.match()
    seen = table.read()["version"]
    table.finish()
    ok(table.as_host("POST", "/rematch"))
    assert refusal(table.move(0, version=seen)) == (409, "stale-move")


def test_a_move_is_sent_again_before_its_first_answer(api):
    table = api.match("fourberies")
    seen = table.read()["version"]
    answers = at_once([partial(table.move, 0, travel(1), id="tap")] * 4)
    assert [ok(answer)["version"] for answer in answers] == [seen + 1] * 4
    assert table.read()["version"] == seen + 1


def test_two_people_take_the_last_seat_at_once(api):
    table = api.lobby(people=1)
    answers = at_once([partial(table.send, "POST", "/seats", {"name": name}) for name in ("Bob", "Cléo", "Dan")])
    winner, *losers = sorted(answers, key=lambda answer: answer.status_code)
    assert [refusal(loser) for loser in losers] == [(409, "table-full")] * 2
    assert ok(table.send("GET", token=ok(winner)["token"]))["seat"] == 1
    assert table.names() == ["Ada", json.loads(winner.request.content)["name"]]


def test_the_store_fails_on_a_move_that_draws_a_card(server):
    table = server.api.match()
    ok(table.move(0))
    with table.watch(0) as feed:
        before = table.read(0), table.events(0)
        server.store.fails = "before"
        assert refusal(table.move(1, id="reveal")) == (503, "store-unavailable")
        feed.catch_up()
        assert (table.read(0), table.events(0)) == ({**before[0], "trouble": "store"}, before[1])
        assert {frame["view"]["numbers"][1] for frame in feed.frames if frame["type"] == "table"} == {None}
        server.store.fails = None
        ok(table.move(1, id="reveal"))
        assert feed.catch_up()["view"]["numbers"][1] is not None


def test_the_store_fails_after_it_has_kept_the_move(server):
    table = server.api.match("fourberies")
    seen = table.read()["version"]
    server.store.fails = "after"
    assert refusal(table.move(0, travel(1), id="unknown")) == (503, "store-unavailable")
    server.store.fails = None
    assert ok(table.move(0, travel(1), id="unknown"))["version"] == seen + 1 == table.read()["version"]


def test_the_store_fails_on_a_bots_move_which_is_tried_again(server):
    server.thinkers.held = True
    table = server.api.match(people=0, bots=2)
    server.store.fails, server.thinkers.held = "before", False
    eventually(lambda: server.store.failures)
    assert table.read()["view"]["played"] == [False, False]
    server.store.fails = None
    eventually(lambda: table.read()["over"])


def test_a_person_and_two_bots_are_all_waited_for(api):
    table = api.match("fourberies", people=1, bots=2)
    eventually(lambda: table.read()["waiting"] == [0])
    assert [troupe["chosen"] for troupe in table.read()["view"]["troupes"]] == [False, True, True]


def test_a_bots_answer_comes_back_after_the_seats_owner_has_changed(server):
    server.thinkers.held = True
    table = server.api.match(people=0, bots=2)
    eventually(lambda: server.thinkers.thinking)
    ok(table.as_host("PUT", "/seats/0", {"name": "Zoé"}))
    version = table.read()["version"]
    server.thinkers.held = False
    eventually(lambda: not server.thinkers.thinking)
    assert (table.read()["version"], table.read()["waiting"]) == (version, [0])


@pytest.mark.parametrize("change", ["question", "owner", "pause"])
def test_a_bots_answer_comes_back_after_its_question_has_changed(server, change):
    """Even one that is already queued behind the change, and so cannot be called back."""
    table = server.api.match()
    room = server.rooms._live[table.id].room
    (turn,) = open_turns(room.now)
    assert play_for(room.now, turn, PASS) is not None
    if change == "question":
        table.finish()
        ok(table.as_host("POST", "/rematch"))
    elif change == "owner":
        ok(table.as_host("PUT", "/seats/0", {"name": "Zoé"}))
    else:
        ok(table.as_host("POST", "/pause", {"paused": True}))
    assert table.read()["waiting"] == [0]
    assert play_for(room.now, turn, PASS) is None


def test_a_rule_is_corrected_after_a_game_was_saved(server, monkeypatch):
    table = server.api.match()
    ok(table.move(0, PASS))
    before = table.read(1)["view"], table.events(1)
    legal = Guess.legal
    monkeypatch.setattr(Guess, "legal", lambda state, seat: [one for one in legal(state, seat) if one.type != "pass"])
    server.restart()
    assert (table.read(1)["view"], table.events(1)) == before
    assert refusal(table.move(1, PASS)) == (422, "move-not-allowed")
    assert table.finish()["view"]["guesses"] == [0, 1]
