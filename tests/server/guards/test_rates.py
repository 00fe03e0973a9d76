"""Past a limit comes a clear refusal, for that address alone."""

import json
from contextlib import ExitStack

import pytest
from local_server import LocalServer
from table_client import PASS, eventually, ok, refusal
from visitors import ADA, BOB, first_frame, limited, never_more_than, socket_to, visitor
from websockets.exceptions import ConnectionClosed

from tablee.server.guards.policy import Policy
from tablee.server.limits import Limits

NEW = {"game": "guess", "players": 2}


def test_a_refused_move_is_not_played_and_others_go_on(tmp_path):
    with limited(tmp_path, requests=never_more_than(3)) as server, visitor(server, ADA) as ada:
        table = server.api.match()
        for _ in range(3):
            table.through(ada).read()
        body = {"id": 1, "move": PASS}
        refused = table.through(ada).send("POST", "/moves", body, table.tokens[0], accept_language="fr")
        assert refusal(refused) == (429, "too-many-requests")
        assert 3500 < int(refused.headers["retry-after"]) == refused.json()["args"]["seconds"] <= 3600
        assert refused.json()["message"].startswith("Votre réseau")
        assert table.read()["view"]["played"] == [False, False]
        assert ada.send("GET", "/").status_code == 200
        with visitor(server, BOB) as bob:
            ok(table.through(bob).send("POST", "/moves", body, table.tokens[0]))


def test_loopback_is_exempt_unless_a_proxy_is_in_front(tmp_path):
    limits = Limits(files=never_more_than(2))
    for public_url, expected in ((None, [200, 200, 200]), ("https://example.org", [200, 200, 429])):
        with LocalServer(tmp_path, policy=Policy(limits, public_url=public_url)) as server:
            assert [server.api.send("GET", "/healthz").status_code for _ in range(3)] == expected


def test_costly_requests_count_for_more(tmp_path):
    with limited(tmp_path, requests=never_more_than(30)) as server, visitor(server, ADA) as ada:
        table = server.api.lobby().through(ada)
        assert [table.send("POST", "/links").status_code for _ in range(2)] == [200, 429]
        glances = [ada.send("POST", "/api/glances", {"tables": [{"id": table.id}] * count}) for count in (10, 3)]
        assert [answer.status_code for answer in glances] == [429, 200]


def test_chat_and_new_tables_have_their_own_rates(tmp_path):
    limits = {"chat": never_more_than(2), "new_tables": never_more_than(1)}
    with limited(tmp_path, **limits) as server, visitor(server, ADA) as ada:
        table = ada.match()
        assert refusal(ada.send("POST", "/api/tables", NEW)) == (429, "too-many-tables")
        for text in "ab":
            ok(table.send("POST", "/chat", {"text": text}, table.tokens[0]))
        for path in ("/chat", "/ch%61t", "/chat%0A"):
            assert refusal(table.send("POST", path, {"text": "c"}, table.tokens[0])) == (429, "too-much-chat")
        assert [line["text"] for line in ok(table.send("GET", "/chat"))] == ["a", "b"]
        ok(table.move(0))


def test_a_full_server_makes_no_more_tables_for_anyone_even_after_a_restart(tmp_path):
    with limited(tmp_path, tables_in_all=2) as server:
        table, _ = server.api.match(), server.api.lobby()
        assert refusal(server.api.send("POST", "/api/tables", NEW)) == (429, "server-full")
        server.restart()
        assert refusal(server.api.send("POST", "/api/tables", NEW)) == (429, "server-full")
        ok(table.move(0))


def test_one_address_cannot_guess_a_screen_code_nor_wear_it_out(tmp_path):
    with LocalServer(tmp_path) as server, visitor(server, ADA) as ada, visitor(server, BOB) as bob:
        code = ok(server.api.lobby("fourberies").send("POST", "/screen"))["code"]
        statuses = [ada.send("GET", "/tv/0").status_code for _ in range(101)]
        assert (statuses[:20], statuses[-1]) == ([404] * 20, 429)
        refused = ada.send("GET", f"/tv/{code}")
        assert (refused.status_code, "wrong tries" in refused.text, "retry-after" in refused.headers) == (
            429,
            True,
            True,
        )
        assert bob.send("GET", f"/tv/{code}").status_code == 307


def test_deep_json_is_refused_in_a_body_and_in_a_frame(api):
    deep = json.loads("[" * 40 + "]" * 40)
    table = api.match()
    assert refusal(table.move(0, {"type": deep})) == (400, "too-deep")
    ok(table.send("POST", "/chat", {"text": "[{" * 40}, table.tokens[0]))
    with table.watch() as feed:
        feed.socket.send(json.dumps(deep))
        assert closing_words(feed.socket) == ("too-deep", 4400)


def closing_words(socket):
    frames = []
    try:
        while True:
            frames.append(json.loads(socket.recv(60)))
    except ConnectionClosed as closed:
        return frames[-1].get("code"), closed.rcvd and closed.rcvd.code


def test_too_many_frames_or_too_large_a_one_close_the_socket(tmp_path, caplog):
    with limited(tmp_path, frames=never_more_than(3)) as server:
        table = server.api.match()
        with socket_to(table, ADA) as socket:
            first_frame(socket)
            for _ in range(3):
                socket.send('{"type": "ping"}')
            assert closing_words(socket) == ("too-many-requests", 4429)
        with socket_to(table) as socket:
            first_frame(socket)
            socket.send("x" * 66_000)
            with pytest.raises(ConnectionClosed):
                socket.recv(60)
        ok(table.move(0))
    assert caplog.text == ""


def test_sockets_are_counted_by_address_by_table_and_in_all(tmp_path):
    limits = {"sockets": 3, "sockets_at_a_table": 2, "sockets_at_a_table_in_all": 3, "sockets_in_all": 5}
    with limited(tmp_path, **limits) as server:
        one, two = server.api.lobby(), server.api.lobby()
        with ExitStack() as held:

            def opens(table, address):
                frame = first_frame(held.enter_context(socket_to(table, address)))
                return frame.get("code", "yes")

            assert [opens(one, ADA) for _ in range(3)] == ["yes", "yes", "table-crowded"]
            assert [opens(two, ADA) for _ in range(2)] == ["yes", "too-many-connections"]
            assert [opens(one, BOB) for _ in range(2)] == ["yes", "table-crowded"]
            assert [opens(two, BOB), opens(two, None)] == ["yes", "server-busy"]

        def room_again():
            with socket_to(one, ADA) as socket:
                return first_frame(socket)["type"] == "table"

        eventually(room_again)


def test_a_roomful_behind_one_address_meets_no_limit(tmp_path):
    with LocalServer(tmp_path) as server, visitor(server, ADA) as club, ExitStack() as held:
        tables = [club.match(people=3) for _ in range(20)]
        phones = [held.enter_context(socket_to(table, ADA)) for table in tables for _ in range(3)]
        assert {first_frame(phone)["type"] for phone in phones} == {"table"}
        for table in tables:
            ok(table.move(0))


def test_one_address_takes_few_of_the_bots_workers_and_is_refused_more_work(tmp_path):
    with limited(tmp_path, thoughts_at_once=2, thoughts_waiting=4) as server, ExitStack() as held:
        ada, bob = (held.enter_context(visitor(server, address)) for address in (ADA, BOB))
        server.thinkers.held = True
        tables = [ada.match(people=0, bots=2) for _ in range(4)]
        eventually(lambda: server.thinkers.thinking == 2)
        late = ada.lobby()
        assert refusal(late.as_host("POST", "/start", {"bots": "hard"})) == (429, "bots-busy")
        ada.match(people=2)
        for table in tables[:2]:  # a thought that is no longer wanted still holds its worker
            ok(table.as_host("POST", "/pause", {"paused": True}))
            ok(table.as_host("POST", "/pause", {"paused": False}))
        tables.append(bob.match(people=0, bots=2))
        eventually(lambda: server.thinkers.thinking == 3)
        assert len(server.thinkers.asked) == 3
        server.thinkers.held = False
        for table in tables:
            table.through(server.api).finish()
        ok(late.as_host("POST", "/start", {"bots": "easy"}))
