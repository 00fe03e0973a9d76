"""Sitting down, bots, starting, and seats that change hands."""

import pytest
from table_client import eventually, ok, refusal


def test_a_newcomer_takes_the_lowest_free_seat(api):
    table = api.lobby("fourberies", 4, people=3)
    left = table.tokens[1]
    ok(table.send("DELETE", "/seats/1", token=left))
    assert [table.sit("Dan"), table.sit("Ève")] == [1, 3]
    assert table.names() == ["Ada", "Dan", "Cléo", "Ève"]
    assert refusal(table.send("GET", token=left)) == (401, "bad-token")


def test_the_host_seats_a_bot_which_gets_no_token(api):
    table = api.lobby()
    assert ok(table.as_host("POST", "/seats", {"bot": "random"})) == {"seat": 0}
    assert table.read()["seats"][0]["bot"] == "random"


@pytest.mark.parametrize(
    ("body", "code"),
    [({}, "name-or-bot"), ({"name": "Ada", "bot": "easy"}, "name-or-bot"), ({"bot": "genius"}, "unknown-bot")],
)
def test_a_seat_takes_a_name_or_a_known_bot(api, body, code):
    table = api.lobby()
    assert refusal(table.as_host("POST", "/seats", body)) == (422, code)
    assert table.names() == [None, None]


def test_the_hosts_own_seat_is_marked(api):
    table = api.lobby(people=1)
    ok(table.as_host("POST", "/seats", {"name": "Hôte"}))
    assert [seat["host"] for seat in table.read()["seats"]] == [False, True]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/seats", {"bot": "easy"}),
        ("PUT", "/seats/0", {"bot": "easy"}),
        ("PATCH", "", {"turn_seconds": 5}),
        ("POST", "/start", None),
        ("POST", "/pause", {"paused": True}),
        ("POST", "/rematch", None),
    ],
)
def test_only_the_host_runs_the_table(api, method, path, body):
    table = api.lobby(players=3, people=2)
    assert refusal(table.send(method, path, body)) == (401, "token-needed")
    assert refusal(table.send(method, path, body, table.tokens[0])) == (403, "host-only")
    assert refusal(table.send(method, path, body, api.lobby().host)) == (401, "bad-token")


def test_a_seat_is_renamed_or_left_by_its_occupant_or_the_host_alone(api):
    table = api.lobby(players=3, people=2)
    assert refusal(table.send("PATCH", "/seats/0", {"name": "Oaf"}, table.tokens[1])) == (403, "not-your-seat")
    assert refusal(table.send("DELETE", "/seats/0", token=table.tokens[1])) == (403, "not-your-seat")
    assert refusal(table.as_host("DELETE", "/seats/2")) == (409, "seat-empty")
    assert refusal(table.as_host("DELETE", "/seats/-1")) == (422, "bad-seat")
    ok(table.send("PATCH", "/seats/0", {"name": "ADA"}, table.tokens[0]))
    ok(table.as_host("DELETE", "/seats/1"))
    assert table.names() == ["ADA", None, None]


def test_starting_with_whoever_came_takes_the_empty_seats_away_and_tokens_follow(api):
    table = api.lobby("fourberies", 5, people=3)
    ok(table.as_host("DELETE", "/seats/0"))
    ok(table.as_host("POST", "/start"))
    assert (table.names(), table.read()["players"], table.read()["waiting"]) == (["Bob", "Cléo"], 2, [0, 1])
    assert table.read(2)["seat"] == table.read(2)["view"]["you"]["seat"] == 1


def test_too_few_cannot_start_but_bots_can_fill_in(api):
    table = api.lobby(players=3, people=1)
    assert refusal(table.as_host("POST", "/start")) == (409, "too-few-players")
    ok(table.as_host("POST", "/start", {"bots": "random"}))
    assert [seat["bot"] for seat in table.read()["seats"]] == [None, "random", "random"]
    assert table.finish()["view"]["played"] == [True] * 3


def test_an_unknown_level_is_refused_even_with_no_seat_to_fill(api):
    assert refusal(api.lobby(people=2).as_host("POST", "/start", {"bots": "genius"})) == (422, "unknown-bot")


def test_once_started_nobody_joins_leaves_or_deals_again(api):
    table = api.match()
    assert refusal(table.send("POST", "/seats", {"name": "Late"})) == (409, "table-full")
    assert refusal(table.as_host("DELETE", "/seats/0")) == (409, "already-started")
    assert refusal(table.as_host("POST", "/start")) == (409, "already-started")
    assert refusal(table.as_host("PATCH", "", {"players": 3})) == (409, "already-started")
    assert refusal(table.as_host("POST", "/rematch")) == (409, "not-over")


def test_a_seat_handed_to_a_bot_plays_on(api):
    table = api.match()
    assert ok(table.as_host("PUT", "/seats/0", {"bot": "easy"})) == {"seat": 0}
    eventually(lambda: table.read()["waiting"] == [1])
    assert [event["key"] for event in table.events()] == ["seat-handed-over", "has-played"]


@pytest.mark.parametrize("heir", [{"name": "Zoé"}, {"bot": "easy"}])
def test_the_old_token_and_the_old_socket_lose_a_seats_secrets(api, heir):
    table = api.match()
    with table.watch(1) as old:
        assert [event["key"] for event in old.events] == ["your-number"]
        ok(table.as_host("PUT", "/seats/1", heir))
        state = old.catch_up()
        assert (state["seat"], state["view"]["numbers"], state["legal"]) == (None, [None, None], [])
        assert old.events == table.events()
    for path in ("", "/events"):
        assert refusal(table.send("GET", path, token=table.tokens[1])) == (401, "bad-token")
    assert refusal(table.move(1)) == (401, "bad-token")


def test_a_newcomer_gets_the_seats_secrets_and_ids_of_their_own(api):
    table = api.match("fourberies")
    ok(table.move(0, {"type": "travel", "city": 1}, id="1"))
    hand = table.read(0)["view"]
    table.tokens[0] = ok(table.as_host("PUT", "/seats/0", {"name": "Zoé"}))["token"]
    assert table.read(0)["view"] == hand
    ok(table.move(0, {"type": "travel", "city": 2}, id="1"))
    assert table.read(0)["view"]["you"]["route"] == [2]
