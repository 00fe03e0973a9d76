"""A game's own code fails. It harms its table alone, says so, and the table goes on once the rule is corrected."""

import json

import pytest
from local_server import LocalServer
from table_client import PASS, eventually, ok, refusal
from toy_games.guess import Guess
from toy_games.sprint import Sprint

from tablee.server import watch

#: Tables with this option are those at which the rule fails.
CURSED = {"highest": 7}


def spoil(patch, name):
    sound = getattr(Guess, name)

    def rule(state, *arguments):
        if state.highest == 7:
            raise KeyError("a slip in the rules")
        return sound(state, *arguments)

    patch.setattr(Guess, name, rule)


def fail(*_):
    raise KeyError("a slip in the rules")


def check_log(caplog, table):
    assert f"at the table {table.id[:6]}…" in caplog.text
    assert "a slip in the rules" in caplog.text
    assert [key for key in (table.id, table.host, *table.tokens.values()) if key in caplog.text] == []


@pytest.mark.parametrize("rule", ["apply", "refusal", "clone", "save", "question", "wake_in"])
def test_a_move_whose_rule_fails_is_not_played(api, monkeypatch, caplog, rule):
    table = api.match(options=CURSED)
    before = table.read(0)
    with table.watch(0) as feed, monkeypatch.context() as patch:
        spoil(patch, rule)
        assert refusal(table.move(0, id=1)) == (500, "server-error")
        feed.socket.send(json.dumps({"type": "move", "id": 1, "move": PASS}))
        assert eventually(lambda: feed.next().get("code")) == "server-error"
        api.match(people=1, bots=1).finish()
    check_log(caplog, table)
    assert ok(table.move(0, id=1))["version"] == before["version"] + 1
    table.finish()


@pytest.mark.parametrize("rule", ["view", "legal", "debate", "wake_in"])
def test_a_table_that_cannot_be_shown_says_so(api, monkeypatch, caplog, rule):
    table, other = api.match(options=CURSED), api.match()
    with table.watch(0) as feed, other.watch(0) as beside, monkeypatch.context() as patch:
        spoil(patch, rule)
        assert refusal(table.send("GET", token=table.tokens[0])) == (500, "server-error")
        with table.connect() as late:
            late.send(json.dumps({"type": "hello", "token": table.tokens[1]}))
            assert json.loads(late.recv(60))["code"] == feed.next()["code"] == "server-error"
        glances = ok(api.send("POST", "/api/glances", {"tables": [{"id": table.id}, {"id": other.id}]}))
        assert glances[1]["stage"] == "playing"
        other.finish()
        beside.table(lambda state: state["over"])
    check_log(caplog, table)
    table.finish()


@pytest.mark.parametrize("rule", ["elapse", "save"])
def test_a_clock_whose_rule_fails_is_paused_with_its_sand(api, monkeypatch, caplog, rule):
    sound = Sprint.save
    with monkeypatch.context() as patch:
        patch.setattr(Sprint, rule, fail if rule == "elapse" else lambda state: sound(state) if state.sand else fail())
        table = api.match("sprint", options={"sand": 50})
        state = eventually(lambda: (state := table.read())["paused"] and state)
    assert (state["view"]["sand"], table.events()[-1]["key"]) == (50, "paused-by-fault")
    check_log(caplog, table)
    ok(table.as_host("POST", "/pause", {"paused": False}))
    eventually(lambda: table.read()["over"])


def test_a_rule_that_fails_never_stops_the_heartbeat(tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "_BEAT_SECONDS_ALONE", 0.01)
    with LocalServer(tmp_path) as server:
        server.api.match(options=CURSED)
        spoil(monkeypatch, "wake_in")
        for _ in range(2):
            table = server.api.match(people=1, bots=1)
            table.finish()
            eventually(lambda table=table: table.id not in server.rooms.ownership.owned)


def test_a_bot_whose_judgement_fails_says_so_and_plays_at_random(server, caplog):
    sound = server.thinkers.choose

    async def choose(match, seat, level):
        return await sound(match, seat, level) if level == "random" or match.state.highest != 7 else fail()

    server.thinkers.choose, server.thinkers.held = choose, True
    table = server.api.match(people=1, bots=1, options=CURSED)
    with table.watch(0) as feed:
        ok(table.move(0))
        feed.table(lambda state: state["trouble"] == "bot")
        server.thinkers.held = False
        server.api.match(people=1, bots=1).finish()
        assert feed.table(lambda state: state["over"])["trouble"] is None
    check_log(caplog, table)
