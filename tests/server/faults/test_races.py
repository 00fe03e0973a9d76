"""Moments that a trial under load would seldom hit, staged one by one."""

import asyncio
import json
import logging
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from local_server import LocalServer
from table_client import PASS, Feed, eventually, ok
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tablee.server import autopilot
from tablee.server.table_ids import new_table_id

KNOCK = {"type": "knock"}


class HeldWrites:
    """Inputs wait just before the database."""

    def __init__(self, server):
        self.waiting, self.held = 0, True
        append = server.store.append

        async def slowly(*arguments):
            self.waiting += 1
            while self.held:
                await asyncio.sleep(0.005)
            await append(*arguments)

        server.store.append = slowly


def test_a_timed_table_that_is_taken_over_during_a_move_is_paused(server):
    table, ownership = server.api.match("sprint"), server.rooms.ownership
    writes = HeldWrites(server)
    with ThreadPoolExecutor(1) as pool:
        moving = pool.submit(table.move, 0, KNOCK)
        eventually(lambda: writes.waiting)
        server.call(lambda: (ownership.gained.add(table.id), ownership.changed.set()))
        writes.held = False
        ok(moving.result())
    assert (table.read()["paused"], table.read()["waiting"]) == (True, [1])


def test_a_table_is_not_given_up_while_its_rematch_is_being_stored(server):
    table, ownership = server.api.match(people=0, bots=2), server.rooms.ownership
    table.finish()
    writes = HeldWrites(server)
    with ThreadPoolExecutor(1) as pool:
        starting = pool.submit(table.as_host, "POST", "/rematch")
        eventually(lambda: writes.waiting)
        asyncio.run_coroutine_threadsafe(ownership.renew([]), server.loop).result(60)
        writes.held = False
        ok(starting.result())
    assert table.id in ownership.owned
    assert table.finish()["match"] == 2


def test_a_move_that_was_kept_though_the_database_failed_reaches_sockets_unasked(server):
    table = server.api.match()
    with table.watch(1) as feed:
        server.store.fails = "after"
        assert table.move(0).status_code == 503
        feed.table(lambda state: state["trouble"] == "store")
        server.store.fails = None
        assert feed.table(lambda state: state["trouble"] is None)["waiting"] == [1]


def test_a_server_that_stops_answers_the_moves_in_flight_first(server):
    by_request, by_socket = server.api.match(), server.api.match()
    version, writes = by_socket.read()["version"] + 1, HeldWrites(server)
    with ThreadPoolExecutor(2) as pool, by_socket.watch(0) as feed, by_request.watch() as idle:
        feed.socket.send(json.dumps({"type": "move", "id": 1, "move": PASS}))
        moving = pool.submit(by_request.move, 0)
        eventually(lambda: writes.waiting == 2)
        pool.submit(server.stop)
        eventually(lambda: not server._server.servers[0].is_serving())
        writes.held = False
        assert ok(moving.result()) == {"version": version}
        for one in (feed, idle):
            with pytest.raises(ConnectionClosed) as closed:
                eventually(lambda one=one: not one.next())
            assert closed.value.rcvd.code == 1012
    assert feed.frames[-1] == {"type": "accepted", "id": 1, "version": version}


def test_a_client_that_stops_reading_holds_up_nobody_and_then_misses_no_event(server):
    table = server.api.match("fourberies")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    address = f"ws://127.0.0.1:{server.port}/api/tables/{table.id}/live"
    with connect(address, sock=narrow, max_queue=1) as deaf:
        (outlet,) = eventually(lambda: [one for one in server.connections if hasattr(one, "send_text")])
        outlet.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
        deaf.send('{"type": "hello"}')
        with table.watch(0) as feed:
            last = table.finish()["version"]
            feed.table(lambda state: state["version"] == last)
        assert not outlet.writable.is_set()
        assert outlet.transport.get_write_buffer_size() < 100_000
        late = Feed(deaf)
        late.table(lambda state: state["over"])
        assert late.events == table.events()
        assert len(late.frames) < len(feed.frames)


def test_a_search_that_a_games_clock_cannot_wait_for_is_left_to_easy(server, monkeypatch):
    monkeypatch.setattr(autopilot, "_SEARCH_SECONDS_ON_THE_CLOCK", 0.01)
    sound = server.thinkers.choose

    async def choose(match, seat, level):
        await asyncio.sleep(3600 if level == "hard" else 0)
        return await sound(match, seat, level)

    server.thinkers.choose = choose
    table = server.api.lobby("sprint", 2, people=1)
    ok(table.as_host("POST", "/start", {"bots": "hard"}))
    eventually(lambda: table.read()["waiting"] == [0])
    assert server.thinkers.asked == [(1, "easy")]


def test_a_stuck_bot_is_told_of_on_the_other_server(postgres, tmp_path):
    url = postgres.new_database()
    with LocalServer(tmp_path, url=url) as first, LocalServer(tmp_path, url=url) as second:
        first.thinkers.choose = None
        table = first.api.match(people=1, bots=1).through(second.api)
        with table.watch(0) as feed:
            ok(table.move(0))
            feed.table(lambda state: state["trouble"] == "bot")


def test_an_error_that_quotes_a_row_puts_no_whole_id_in_the_log(server, caplog):
    table_id = new_table_id()
    try:
        raise RuntimeError("the commit failed") from KeyError(f"Key (table_id)=({table_id}) already exists.")
    except RuntimeError:
        logging.getLogger("tablee").exception("At %s", table_id)
    assert (caplog.text.count(f"{table_id[:6]}…"), caplog.text.count(table_id)) == (2, 0)
