"""All of a browser's tables in one request, and what each of its seats is wanted for."""

import pytest
from dilemme_packs import dilemma, files, in_order, write
from local_server import LocalServer
from table_client import eventually, ok, refusal


def ask(api, *tables):
    return api.send("POST", "/api/glances", {"tables": list(tables)})


def glance(table, *seats):
    (answer,) = ok(ask(table.api, {"id": table.id, "tokens": [table.tokens[seat] for seat in seats]}))
    return answer


def calls(table, seat):
    return glance(table, seat)["held"][0]["calls"]


def kinds(table, seat):
    return [call["kind"] for call in calls(table, seat)]


def test_a_table_is_followed_from_its_lobby_to_its_end(api):
    table = api.lobby(players=3, people=2)
    assert glance(table, 1) == {
        "game": "guess",
        "stage": "lobby",
        "campaign": False,
        "seats": [{"name": "Ada", "bot": False}, {"name": "Bob", "bot": False}, None],
        "waiting": [],
        "winners": [],
        "held": [{"seat": 1, "calls": [], "whispers": []}],
    }
    ok(table.as_host("POST", "/start"))
    ok(table.move(0))
    assert (glance(table)["waiting"], kinds(table, 0), kinds(table, 1)) == ([1], [], ["turn"])
    ok(table.as_host("POST", "/pause", {"paused": True}))
    assert (glance(table)["stage"], kinds(table, 1)) == ("paused", [])
    ok(table.as_host("POST", "/pause", {"paused": False}))
    ok(table.move(1))
    assert (glance(table)["stage"], glance(table)["winners"], kinds(table, 1)) == ("over", [0, 1], [])


def test_a_call_keeps_its_key_while_it_stands_and_the_next_has_another(api):
    table = api.match(people=3, options={"order": "together"})
    first = calls(table, 2)
    ok(table.move(0))
    assert calls(table, 2) == first != calls(table, 1)
    table.finish()
    ok(table.as_host("POST", "/rematch"))
    assert kinds(table, 2) == ["turn"]
    assert calls(table, 2) != first


def test_a_lost_table_or_token_spoils_nothing_else(api):
    table, other = api.match(), api.match()
    tokens = [table.tokens[1], other.tokens[0], table.host, "\ud800", table.tokens[0]]
    gone, garbled, found = ok(ask(api, {"id": "a" * 20}, {"id": "../x"}, {"id": table.id, "tokens": tokens}))
    assert gone == garbled == {"code": "no-such-table"}
    assert [held and held["seat"] for held in found["held"]] == [1, None, None, None, 0]


def test_a_request_is_bounded(api):
    table = {"id": api.match().id}
    assert len(ok(ask(api, *[table] * 50))) == 50
    assert refusal(ask(api, *[table] * 51)) == (422, "bad-field")
    assert refusal(ask(api, {**table, "tokens": ["x"] * 21})) == (422, "bad-field")


def test_a_glance_wakes_the_bots_that_a_restart_left_waiting(server):
    server.thinkers.held = True
    table = server.api.match(people=1, bots=1)
    ok(table.move(0))
    server.stop()
    server.thinkers.held = False
    server.start()
    eventually(lambda: glance(table)["stage"] == "over")


def test_only_its_reader_learns_of_a_whisper_and_nobody_of_its_words(api):
    table = api.match("moot", people=3)
    for text in ("Psst", "Psst again"):
        ok(table.send("POST", "/chat", {"text": text, "to": 1}, table.tokens[0]))
    ok(table.send("POST", "/chat", {"text": "Hello all"}, table.tokens[2]))
    answer = glance(table, 0, 1, 2)
    assert [held["whispers"] for held in answer["held"]] == [[], [{"seat": 0, "number": 2}], []]
    assert "Psst" not in str(answer)


def test_whoever_holds_up_a_bot_is_wanted(api):
    table = api.lobby("moot")
    ok(table.as_host("POST", "/seats", {"bot": "easy"}))
    table.sit("Ada")
    with table.watch(1, debates=True):
        ok(table.as_host("POST", "/start"))
        assert (kinds(table, 1), glance(table)["waiting"]) == (["debate"], [1])


def test_a_request_to_take_a_move_back_calls_those_who_have_yet_to_agree(api):
    table = api.match("moot", people=3)
    move = ok(table.move(0, {"type": "vote"}))["version"]
    ok(table.send("POST", "/undo", {"move": move}, table.tokens[0]))
    ok(table.send("POST", "/undo/answer", {"move": move, "agree": True}, table.tokens[1]))
    assert [kinds(table, seat) for seat in range(3)] == [[], ["turn"], ["undo"]]


def test_a_campaign_between_two_matches_is_not_over_and_calls_no_absent_seat(api):
    table = api.match("moot", people=3)
    while not (state := table.read())["over"]:
        ok(table.move(state["waiting"][0], {"type": "vote"}))
    assert (glance(table)["stage"], glance(table)["campaign"]) == ("between", True)
    ok(table.as_host("POST", "/rematch", {"seats": [1, 2]}))
    assert [kinds(table, seat) for seat in range(3)] == [[], ["turn"], []]


def test_a_game_against_the_clock_is_one_call(api):
    table = api.match("fuyez")
    assert kinds(table, 0) == ["turn"]
    for seat in (0, 1):
        ok(table.move(seat, table.read(seat)["legal"][0]))
    first = calls(table, 0)
    seat = eventually(lambda: table.read()["waiting"])[0]
    ok(table.move(seat, table.read(seat)["legal"][-1]))
    assert (calls(table, 0), kinds(table, 0), glance(table)["waiting"]) == (first, ["clock"], [])


def test_a_game_master_is_never_called_but_may_call_a_player(api):
    table = api.lobby("fursas", players=3)
    for seat, name in enumerate(("Maud", "Ana", "Ben")):
        table.tokens[seat] = ok(table.as_host("POST", "/seats", {"name": name}))["token"]
    ok(table.as_host("POST", "/start"))
    assert [kinds(table, seat) for seat in range(3)] == [[], [], []]
    ok(table.move(0, {"type": "call", "seats": [2], "difficulty": 10}))
    assert [kinds(table, seat) for seat in range(3)] == [[], [], ["turn"]]


@pytest.fixture
def council(tmp_path):
    with LocalServer(
        tmp_path, packs=[write(tmp_path / "small", files(*in_order(dilemma("one"), dilemma("two"))))]
    ) as server:
        table = server.api.match("dilemme", people=3, pack="small")
        table.play_until(lambda state: state["view"]["phase"] == "vote")
        yield table


def test_an_offer_calls_its_recipient_until_it_is_answered(council):
    payer = council.read()["waiting"][0]
    other, third = (payer + 1) % 3, (payer + 2) % 3
    ok(council.move(payer, {"type": "offer", "seat": other, "coins": 1, "promise": "pass"}))
    assert [kinds(council, seat) for seat in (payer, other, third)] == [["turn"], ["offer"], []]
    ok(council.move(other, {"type": "decline", "offer": 1}))
    assert kinds(council, other) == []
