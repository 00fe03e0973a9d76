"""Bots leave people time to talk. In `moot`, seats vote in turn, in two debates numbered 0 and 1."""

import pytest
from table_client import eventually, ok, refusal

from tablee.server import debates

VOTE = {"type": "vote"}


def bot_first(api, people=1, **settings):
    table = api.lobby("moot", people + 1, **settings)
    ok(table.as_host("POST", "/seats", {"bot": "easy"}))
    for name in ("Ada", "Bob")[:people]:
        table.sit(name)
    return table


def ready(table, seat, debate):
    return table.send("POST", "/ready", {"debate": debate}, table.tokens[seat])


def test_a_held_bot_answers_a_gift_and_votes_once_everyone_is_ready(api):
    table = bot_first(api, people=2)
    with table.watch(1, debates=True) as ada, table.watch(2, debates=True):
        ok(table.as_host("POST", "/start"))
        state = ada.table(lambda state: state["started"])
        assert (state["debate"], state["holding"], table.read()["debate"]) == (0, [1, 2], None)
        assert ok(ready(table, 1, 0)) == {"version": state["version"]}
        ada.table(lambda state: state["holding"] == [2])

        given = ok(table.move(1, {"type": "give", "to": 0}))["version"]
        thanked = ada.table(lambda state: state["version"] > given)
        assert (thanked["view"]["gifts"], thanked["view"]["votes"], thanked["holding"]) == ([], 0, [2])

        ok(ready(table, 2, 0))
        assert ada.table(lambda state: state["waiting"] == [1])["holding"] == []


def test_being_ready_counts_for_one_debate_of_one_match(api):
    table = bot_first(api)
    with table.watch(1, debates=True) as ada:
        ok(table.as_host("POST", "/start"))
        for debate in (0, 1):
            ada.table(lambda state, debate=debate: state["debate"] == debate)
            ok(ready(table, 1, 1 - debate))
            assert (table.read()["holding"], table.read()["waiting"]) == ([1], [0])
            ok(ready(table, 1, debate))
            ada.table(lambda state: state["waiting"] == [1])
            ok(table.move(1, VOTE))
        assert (table.read(1)["over"], table.read(1)["debate"]) == (True, None)
        ok(table.as_host("POST", "/rematch"))
        assert table.read()["holding"] == [1]
    assert refusal(table.as_host("POST", "/ready", {"debate": 0})) == (403, "seat-only")


@pytest.mark.parametrize(("seat", "hello"), [(1, {}), (None, {"debates": True})])
def test_a_plain_client_or_a_spectator_holds_nothing_up(api, seat, hello):
    table = bot_first(api)
    with table.watch(seat, **hello) as feed:
        ok(table.as_host("POST", "/start"))
        feed.table(lambda state: state["waiting"] == [1])
        assert not any(frame["holding"] for frame in feed.frames)


def test_the_hold_ends_when_the_person_leaves(api, monkeypatch):
    monkeypatch.setattr(debates, "RECONNECTION_SECONDS", 0)
    table = bot_first(api)
    with table.watch(1, debates=True):
        ok(table.as_host("POST", "/start"))
        assert table.read()["holding"] == [1]
    assert eventually(lambda: table.read()["waiting"] == [1])


def test_a_page_that_reloads_still_holds_the_bots(api, monkeypatch):
    monkeypatch.setattr(debates, "RECONNECTION_SECONDS", 600)
    table = bot_first(api)
    with table.watch(1, debates=True):
        ok(table.as_host("POST", "/start"))
    eventually(lambda: not table.read()["seats"][1]["online"])
    assert table.read()["holding"] == [1]


def test_the_turn_clock_bounds_the_hold(api):
    table = bot_first(api, turn_seconds=1)
    with table.watch(1, debates=True) as ada:
        ok(table.as_host("POST", "/start"))
        assert ada.table(lambda state: state["view"] and state["view"]["votes"])
        assert [1] in [frame["holding"] for frame in ada.frames]


def test_anyone_reads_the_chronicle_of_a_game_that_has_one(api):
    assert refusal(api.lobby("moot").send("GET", "/chronicle")) == (409, "not-started")
    assert refusal(api.match("guess").send("GET", "/chronicle")) == (404, "no-chronicle")
    table = api.match("moot")
    assert ok(table.send("GET", "/chronicle")) == {"passed": []}
    table.finish()
    assert ok(table.send("GET", "/chronicle")) == {"passed": ["bridge"]}
