"""Taking a move back at a table. In `moot`, seats vote in turn, twice each, and only the end reveals anything."""

import sqlite3
from contextlib import closing

import pytest
from table_client import at_once, eventually, ok, refusal

VOTE = {"type": "vote"}


def travel(city):
    return {"type": "travel", "city": city}


def played(table, seat, move=VOTE, **fields):
    return ok(table.move(seat, move, **fields))["version"]


def ask(table, seat, move):
    return table.send("POST", "/undo", {"move": move}, table.tokens[seat])


def answer(table, seat, move, agree=True):
    return table.send("POST", "/undo/answer", {"move": move, "agree": agree}, table.tokens[seat])


def asked(api, people=3, **settings):
    """Seat 0 has voted, and asks to take it back."""
    table = api.match("moot", people, **settings)
    move = played(table, 0, id="first")
    ok(ask(table, 0, move))
    return table, move


def keys(table):
    return [event["key"] for event in table.events()]


def test_the_move_goes_back_once_every_other_person_agrees(api):
    table, move = asked(api)
    told = [{"key": "has-played", "args": {"seat": 0}}]
    request = {"seat": 0, "move": move, "events": told, "since": 0, "waiting": [1, 2]}
    assert table.read(1)["undo"] == {"move": None, "why_not": "undo-pending", "request": request, "count": 0}
    for seat in (0, 1, 1):
        ok(answer(table, seat, move))
    assert table.read()["undo"]["request"]["waiting"] == [2]
    assert table.read()["view"]["votes"] == 1

    assert ok(answer(table, 2, move)) == {"version": move + 3}
    state = table.read(0)
    assert (state["view"]["votes"], state["waiting"], state["question"]) == (0, [0], move + 3)
    assert state["undo"] == {"move": None, "why_not": "undo-nothing", "request": None, "count": 1}
    assert table.events()[1:] == [
        {**told[0], "undone": True},
        {"key": "undo-asked", "args": {"seat": 0}},
        {"key": "move-taken-back", "args": {"seat": 0, "since": 0}},
    ]
    assert table.send("GET", "/log").text.count("~~") == 2


def test_late_moves_are_stale_and_old_ids_stay_spent(api):
    table, move = asked(api, people=2)
    ok(answer(table, 1, move))
    assert played(table, 0, id="first") == move
    assert refusal(table.move(0, VOTE, version=move - 1)) == (409, "stale-move")
    assert refusal(table.move(1, {"type": "give", "to": 0}, version=move)) == (409, "stale-move")
    assert table.read()["view"]["votes"] == 0
    assert table.finish()["view"]["votes"] == 4


@pytest.mark.parametrize(("seat", "line"), [(0, "undo-withdrawn"), (1, "undo-refused"), (2, "undo-refused")])
def test_one_no_ends_the_request(api, seat, line):
    table, move = asked(api)
    ok(answer(table, 1, move))
    ok(answer(table, seat, move, agree=False))
    assert (keys(table)[-1], table.read()["view"]["votes"]) == (line, 1)
    assert refusal(answer(table, 2, move)) == (409, "undo-closed")


def test_a_request_lapses_when_a_person_moves_on_and_a_new_one_takes_both_moves(api):
    table, move = asked(api, people=2)
    played(table, 1)
    assert keys(table)[-2:] == ["undo-lapsed", "has-played"]
    assert refusal(answer(table, 1, move)) == (409, "undo-closed")
    ok(ask(table, 0, move))
    assert table.read()["undo"]["request"]["since"] == 1
    ok(answer(table, 1, move))
    assert table.read()["view"]["votes"] == 0


def test_alone_with_bots_it_is_immediate_their_replies_go_too_and_they_play_on(api):
    table = api.match("moot", people=1, bots=2)
    move = played(table, 0)
    eventually(lambda: table.read()["waiting"] == [0])
    answers = at_once([lambda: ask(table, 0, move)] * 2)
    assert sorted(one.status_code for one in answers) == [200, 409]
    assert table.read()["view"]["votes"] == 0
    assert table.events()[-1] == {"key": "move-taken-back", "args": {"seat": 0, "since": 2}}
    assert table.finish()["view"]["votes"] == 6


def test_a_request_sent_twice_takes_back_one_move(api):
    table = api.match("fourberies", people=2, bots=1)
    first, second = (played(table, 0, travel(city)) for city in (1, 2))
    ok(ask(table, 0, second))
    ok(answer(table, 1, second))
    assert refusal(ask(table, 0, second)) == (409, "undo-stale")
    assert (table.read(0)["view"]["you"]["route"], table.read(0)["undo"]["move"]) == ([1], first)


def test_bots_keep_still_while_a_request_is_open(server):
    table = server.api.match("moot", people=2, bots=1)
    server.thinkers.held = True
    played(table, 0)
    move = played(table, 1)
    eventually(lambda: server.thinkers.thinking)
    ok(ask(table, 1, move))
    eventually(lambda: not server.thinkers.thinking)
    server.thinkers.held = False
    assert table.read()["view"]["votes"] == 2
    ok(answer(table, 0, move, agree=False))
    eventually(lambda: table.read()["view"]["votes"] == 3)


def test_the_turn_clock_goes_back_to_the_asker(api):
    table, move = asked(api, people=2, turn_seconds=600)
    ok(answer(table, 1, move))
    assert [seat["milliseconds_left"] is not None for seat in table.read()["seats"]] == [True, False]


def test_secrets_bound_it_and_the_request_shows_none(api):
    table = api.match("fourberies", people=3)
    first = played(table, 0, travel(1))
    ok(ask(table, 0, first))
    shown = [[event["key"] for event in table.read(seat)["undo"]["request"]["events"]] for seat in (0, 1, None)]
    assert shown == [["route-chosen", "your-route"], ["route-chosen"], ["route-chosen"]]
    played(table, 1, travel(2))
    assert refusal(ask(table, 0, first)) == (409, "undo-secret-choice")
    last = played(table, 2, travel(3))
    assert refusal(ask(table, 2, last)) == (409, "undo-revealed")
    assert [table.read(seat)["undo"]["why_not"] for seat in (0, None)] == ["undo-revealed", "seat-only"]


def test_a_request_and_an_undo_survive_a_restart(server):
    table, move = asked(server.api, people=2)
    server.restart()
    ok(answer(table, 1, move))
    before = table.read(0), table.events(0)
    server.restart()
    assert (table.read(0), table.events(0)) == before
    assert before[0]["view"]["votes"] == 0
    with closing(sqlite3.connect(server.database)) as database:
        (last,) = database.execute("SELECT input FROM entries ORDER BY version DESC LIMIT 1").fetchone()
    assert last == f'{{"type":"undo","to":{move - 1}}}'


@pytest.mark.parametrize(("fails", "votes"), [("before", 1), ("after", 0)])
def test_a_failing_store_leaves_the_table_as_the_database_has_it(server, fails, votes):
    table, move = asked(server.api, people=2)
    server.store.fails = fails
    assert refusal(answer(table, 1, move)) == (503, "store-unavailable")
    server.store.fails = None
    assert table.read()["view"]["votes"] == votes


def test_a_socket_is_told_the_log_anew(api):
    table, move = asked(api, people=2)
    with table.watch(1) as feed:
        ok(answer(table, 1, move))
        assert feed.table(lambda state: state["undo"]["count"])["events_from"] == 0
        assert feed.events == table.events(1)


def test_a_seat_that_changes_hands_ends_the_request_and_the_trail(api):
    table, move = asked(api)
    ok(table.as_host("PUT", "/seats/2", {"bot": "easy"}))
    assert table.read()["undo"]["request"] is None
    assert refusal(ask(table, 0, move)) == (409, "undo-revealed")


def test_the_absent_have_no_say_and_a_new_match_starts_clean(api):
    table = api.match("moot", people=3)
    table.finish()
    assert table.read(0)["undo"]["why_not"] == "match-over"
    ok(table.as_host("POST", "/rematch", {"seats": [0, 1]}))
    assert table.read(0)["undo"]["why_not"] == "undo-nothing"
    move = played(table, 0)
    ok(ask(table, 0, move))
    assert refusal(answer(table, 2, move, agree=False)) == (403, "undo-not-asked")
    ok(answer(table, 1, move))
    assert table.read()["view"]["votes"] == 0


def test_bad_requests_are_refused(api):
    table = api.match("moot")
    move = played(table, 0)
    assert {refusal(ask(table, 0, wrong)) for wrong in (0, 1, move - 1, 2**52)} == {(409, "undo-stale")}
    assert refusal(ask(table, 1, move)) == (409, "undo-nothing")
    assert refusal(table.send("POST", "/undo", {"move": move})) == (401, "token-needed")
    assert refusal(table.as_host("POST", "/undo", {"move": move})) == (403, "seat-only")
    ok(table.as_host("POST", "/pause", {"paused": True}))
    assert refusal(ask(table, 0, move)) == (409, "table-paused")
    assert refusal(ask(api.lobby("moot", people=2), 0, 1)) == (409, "not-started")
    plain = api.match("guess")
    assert (plain.read(0)["undo"], refusal(ask(plain, 0, 1))) == (None, (422, "no-undo"))
