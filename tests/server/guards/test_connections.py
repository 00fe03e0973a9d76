"""What is refused before there is a whole request."""

import socket
from contextlib import ExitStack, suppress

import pytest
from local_server import LocalServer
from table_client import eventually, ok
from visitors import answer_on, first_frame, limited, raw, read_to_the_end, socket_to
from websockets.exceptions import ConnectionClosed

from tablee.server.guards.clients import Clients
from tablee.server.guards.connections import TOLD_WHY

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: a\r\n"
POST = b"POST /api/tables HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with LocalServer(tmp_path_factory.mktemp("connections")) as server:
        yield server


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (HEALTH + b"Cookie: " + b"a" * 30_000 + b"\r\n\r\n", (200, None)),
        (HEALTH + b"Cookie: " + b"a" * 33_000 + b"\r\n\r\n", (431, "head-too-large")),
        (HEALTH + b"Cookie: " + b"a" * 2_000_000, (431, "head-too-large")),
        (HEALTH + b"a: b\r\n" * 6000 + b"\r\n", (431, "head-too-large")),
        (b"GET /" + b"a" * 40_000, (431, "head-too-large")),
        (CHUNKED + b"0\r\n" + b"a: b\r\n" * 100_000, (431, "head-too-large")),
        (POST + b"Content-Length: 1000000000\r\n\r\n", (413, "too-large")),
        (CHUNKED + b"zz\r\n", (400, "bad-request")),
        (b"\x16\x03\x01 a TLS greeting", (400, "bad-request")),
    ],
    ids=lambda value: None if isinstance(value, tuple) else f"{len(value)} bytes",
)
def test_an_oversized_or_broken_request_is_told_so_without_being_read_whole(shared, sent, expected, capfd):
    with raw(shared, sent) as connection:
        status, body = answer_on(connection)
    assert (status, body.get("code")) == expected
    assert capfd.readouterr().err == ""


def sweep(server, seconds):
    """Lets that many seconds pass for every connection."""
    connections = server.connections
    server.call(lambda: [one.each_second() for _ in range(seconds) for one in connections])


def test_idle_and_half_sent_requests_are_dropped_and_sockets_stay(server):
    table = server.api.match()
    halves = [HEALTH, POST + b"Content-Length: 50\r\n\r\n{"]
    with ExitStack() as held:
        feed = held.enter_context(table.watch(0))
        silent, kept, *slow = (held.enter_context(raw(server, sent)) for sent in [b"", HEALTH + b"\r\n", *halves])
        assert answer_on(kept)[0] == 200
        kept.sendall(b"\r\n")  # this stops uvicorn's own timer
        table.read()
        sweep(server, 11)
        assert [answer_on(connection)[1]["code"] for connection in slow] == ["too-slow"] * 2
        assert read_to_the_end(silent) == b""
        assert b"200 OK" not in read_to_the_end(kept)
        assert feed.catch_up()["seat"] == 0


def test_the_server_sweeps_by_itself(server, monkeypatch):
    monkeypatch.setattr("tablee.server.guards.connections.PATIENCE_SECONDS", 1)
    with raw(server, HEALTH) as connection:
        assert answer_on(connection)[0] == 408


def test_a_few_requests_may_be_sent_ahead_but_not_a_flood(shared, capfd):
    last = HEALTH + b"Connection: close\r\n\r\n"
    with raw(shared, (HEALTH + b"\r\n") * 9 + last) as connection:
        assert read_to_the_end(connection).count(b"200 OK") == 10
    with raw(shared, (HEALTH + b"\r\n") * 500 + last) as connection:
        assert read_to_the_end(connection).count(b"200 OK") < 100
    ok(shared.api.send("GET", "/healthz"))
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("opcode", [0x89, 0x8A, 0x00], ids=["pings", "pongs", "fragments"])
def test_a_flood_of_the_protocols_own_frames_closes_the_socket(shared, opcode):
    def empty(first_byte):
        return bytes([first_byte, 0x80, 0, 0, 0, 0])

    with socket_to(shared.api.lobby()) as opened:
        first_frame(opened)
        with suppress(OSError):
            opened.socket.sendall(empty(0x01) + empty(opcode) * 3000)
        with pytest.raises(ConnectionClosed):
            opened.recv(15)


@pytest.mark.parametrize(
    ("limit", "code"), [("connections", "too-many-connections"), ("connections_in_all", "server-busy")]
)
def test_connections_past_the_limit_are_told_why_and_then_closed_unheard(tmp_path, monkeypatch, limit, code):
    monkeypatch.setattr(Clients, "of_connection", lambda _, peer: peer)  # as if loopback were a stranger
    with limited(tmp_path, **{limit: 2}) as server:
        table = server.api.lobby()
        eventually(lambda: not server.connections)
        with ExitStack() as held:
            held.enter_context(table.watch())
            within, *told, unheard = (held.enter_context(raw(server)) for _ in range(TOLD_WHY + 2))
            assert read_to_the_end(unheard) == b""
            for connection in (within, told[-1]):
                connection.sendall(HEALTH + b"\r\n")
            assert answer_on(within)[0] == 200
            status, body = answer_on(told[-1])
            assert (status, body["code"]) == (429, code)
        eventually(lambda: not server.connections)
        with table.watch():
            table.read()


def test_no_connection_has_nagles_delay_or_waits_for_ever_to_be_read(shared):
    with shared.api.lobby().watch(), raw(shared, HEALTH + b"\r\n") as connection:
        answer_on(connection)

        def delays():
            sockets = [one.transport.get_extra_info("socket") for one in opened if not one.transport.is_closing()]
            if hasattr(socket, "TCP_USER_TIMEOUT"):
                assert {one.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT) for one in sockets} == {30_000}
            return [not one.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY) for one in sockets]

        opened = shared.connections
        found = shared.call(delays)
    assert len(found) >= 2
    assert not any(found)
