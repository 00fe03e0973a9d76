import importlib.util
import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from local_server import LocalServer
from table_client import PATIENCE_SECONDS, eventually, ok

import tablee.rl


def example(name):
    spec = importlib.util.spec_from_file_location(name, Path(__file__).parents[2] / "examples" / f"{name}.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


live_bot = example("live_bot")
SHORT = {"game": "archimage", "options": {"deals": 2, "odds": False}}


def test_a_short_training_beats_random(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["train_agent.py", "--matches", "250", "--trials", "120"])
    example("train_agent").main()
    wins, margin = map(float, re.search(r"wins ([\d.]+)% ± ([\d.]+)%", capsys.readouterr().out).groups())
    assert wins - margin > 100 / 3


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch, LocalServer(tmp_path_factory.mktemp("live")) as own:
        patch.setenv("no_proxy", "127.0.0.1")
        yield own


@pytest.fixture
def statuses(monkeypatch):
    """Of the answers that the bot gets."""
    seen, post = [], live_bot.post

    def noting(*args):
        status, answer = post(*args)
        seen.append(status)
        return status, answer

    monkeypatch.setattr(live_bot, "post", noting)
    return seen


def seat_link(server, table):
    return f"{server.url}/t/{table.id}#seat={table.tokens[0]}"


def test_the_bot_takes_a_seat_from_the_invitation_and_plays_an_agents_actions(server):
    table, env = server.api.lobby(players=2, **SHORT), tablee.rl.env(players=2, **SHORT)

    def choose(seen):
        observation, moves = env.encode(seen["view"], seen["seat"], seen["legal"])
        return tablee.as_json(moves[observation["action_mask"].argmax()])

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(live_bot.play, f"{server.url}/t/{table.id}", "Robby", choose)
        eventually(lambda: "Robby" in table.names())
        ok(table.as_host("POST", "/start", {"bots": "easy"}))
        assert sum(playing.result(PATIENCE_SECONDS)["result"]["scores"]) == 400


def test_it_thinks_again_when_its_question_was_replaced(server, statuses):
    table = server.api.match(people=1, bots=1, **SHORT)

    def choose(seen):
        if not statuses:  # the seat's owner is quicker, in another tab
            ok(table.move(0, seen["legal"][0]))
        return seen["legal"][0]

    assert live_bot.play(seat_link(server, table), "", choose)["over"]
    assert statuses[0] == 409
    assert set(statuses[1:]) == {200}


@pytest.mark.parametrize("fails", ["before", "after"])
def test_it_sends_a_move_again_after_a_503_and_plays_it_once(server, monkeypatch, fails):
    table, post, sent = server.api.match("fourberies", people=2), live_bot.post, []
    before = table.read(0)

    def failing_once(url, body, token):
        server.store.fails = None if sent else fails
        status, answer = post(url, body, token)
        sent.append((status, body["id"]))
        return status, answer

    monkeypatch.setattr(live_bot, "post", failing_once)
    url, token = live_bot.read_link(seat_link(server, table))
    assert live_bot.send_move(url, token, before["legal"][0], before["version"]) == before["version"] + 1
    assert sent == [(503, sent[0][1]), (200, sent[0][1])]
    assert table.read()["version"] == before["version"] + 1


def test_it_waits_out_a_limit_and_thinks_again_when_a_listed_move_is_refused(server, monkeypatch):
    """An offer that is withdrawn takes a legal move away, and leaves the question open."""
    table, post, refusals, ids = server.api.match(people=1, bots=1, **SHORT), live_bot.post, [429, 422], []

    def refusing(url, body, token):
        ids.append(body["id"])
        if len(refusals) == 1:
            ok(table.move(0, body["move"]))
        return (refusals.pop(0), {"message": "No."}) if refusals else post(url, body, token)

    monkeypatch.setattr(live_bot, "post", refusing)
    assert live_bot.play(seat_link(server, table), "", lambda seen: seen["legal"][0])["over"]
    assert ids[0] == ids[1] != ids[2]


def test_it_connects_again_after_a_limit_closes_its_socket(monkeypatch):
    frames = [{"type": "error", "code": "too-many-requests", "args": {"seconds": 1}, "message": ""}, {"type": "table"}]
    socket = MagicMock()
    socket.return_value.__exit__.return_value = False
    socket.return_value.__enter__.return_value.__iter__.side_effect = lambda: iter([json.dumps(frames.pop(0))])
    monkeypatch.setattr(live_bot, "connect", socket)
    assert next(live_bot.follow("http://home.test/api/tables/abc", "token")) == {"type": "table"}


def test_it_connects_again_after_a_restart(server):
    table = server.api.match("fourberies", people=2)
    tables = live_bot.follow(*live_bot.read_link(seat_link(server, table)))
    version = next(tables)["version"]
    server.restart()
    ok(table.move(1, table.read(1)["legal"][0]))
    assert next(seen for seen in tables if seen["version"] > version)["waiting"] == [0]
    tables.close()


def test_it_stops_with_the_servers_reason(server):
    full = server.api.lobby("fourberies", players=2, people=2)
    reason = full.send("POST", "/seats", {"name": "Robby"}).json()["message"]
    with pytest.raises(SystemExit, match=re.escape(reason)):
        live_bot.play(f"{server.url}/t/{full.id}", "Robby")
    with pytest.raises(SystemExit, match="no longer this bot's"):
        live_bot.play(f"{server.url}/t/{full.id}#seat=stale", "Robby")
    with pytest.raises(SystemExit, match="does not exist"):
        live_bot.play(f"{server.url}/t/nowhere#seat=stale", "Robby")
    started = server.api.match("fourberies", people=2)
    with pytest.raises(SystemExit, match="cannot be 9"):
        live_bot.play(seat_link(server, started), "", lambda _: {"type": "travel", "city": 9})


@pytest.mark.parametrize(
    ("pasted", "server_url", "token"),
    [
        ("http://home.test:8000/t/abc", "http://home.test:8000", None),
        ("\ufeff  http://home.test:8000/t/abc/ \r\n", "http://home.test:8000", None),
        ("home.test:8000/t/abc", "http://home.test:8000", None),
        ("HTTPS://Home.test/t/abc?screen", "https://Home.test", None),
        ("<https://home.test/games/t/abc?utm_source=chat>", "https://home.test/games", None),
        ("Join us: “http://192.0.2.1:8000/t/abc”.", "http://192.0.2.1:8000", None),
        ("Viens:http://home.test/t/abc\u00a0!", "http://home.test", None),
        ("[our table](http://home.test/t/abc)", "http://home.test", None),
        ("http://[2001:db8::1]:8000/t/abc\u200b", "http://[2001:db8::1]:8000", None),
        ("http://home.test/t/t/abc", "http://home.test/t", None),
        ("http://home.test/t/abc#seat=x-Y_1&host=secret", "http://home.test", "x-Y_1"),
        ("'http://home.test/t/abc/#host=secret&seat=x-Y_1'", "http://home.test", "x-Y_1"),
        ("http://home.test/t/abc#host=secret", "http://home.test", None),
    ],
)
def test_a_link_reads_the_same_however_it_is_pasted(pasted, server_url, token):
    assert live_bot.read_link(pasted) == (f"{server_url}/api/tables/abc", token)


@pytest.mark.parametrize("pasted", ["", "abc", "http://home.test:8000/", "http://home.test/t/"])
def test_what_is_no_link_is_refused(pasted):
    with pytest.raises(SystemExit, match="not a table's link"):
        live_bot.read_link(pasted)
