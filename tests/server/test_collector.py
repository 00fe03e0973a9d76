"""What is left for a full collection, and when one comes."""

import gc
import socket
import subprocess
import sys
import weakref

import pytest
from local_server import LocalServer
from table_client import eventually
from websockets.server import ServerProtocol

from tablee.server.guards.connections import HttpConnection
from tablee.server.outlet import Outlet

# In a process of its own, since the collector takes over for good.
_PROGRAM = """
import asyncio, gc, sys, weakref
from tablee.server import collector

class Knot:
    def __init__(self):
        self.itself = self

async def until_freed(knot):
    while knot() is not None:
        await asyncio.sleep(0.01)

async def main():
    collector._LOOK_SECONDS = 0.01
    tables = 0
    collector.take_over(lambda: tables)
    old = Knot()
    await until_freed(weakref.ref(Knot()))
    old = weakref.ref(old)
    collector.SOCKETS.open, tables = map(int, sys.argv[1:])
    growth = [str(number) for number in range(4 * sys.getallocatedblocks())]
    for _ in range(2):
        await until_freed(weakref.ref(Knot()))
    print("kept" if old() else "freed")
    collector.SOCKETS.open = tables = 1
    await until_freed(old)
    print("freed")

asyncio.run(main())
"""


@pytest.mark.parametrize("crowd", [("4000", "0"), ("0", "1000")], ids=["sockets", "tables"])
def test_young_garbage_goes_by_the_clock_and_old_garbage_once_no_crowd_explains_the_growth(crowd):
    ran = subprocess.run([sys.executable, "-c", _PROGRAM, *crowd], capture_output=True, text=True, timeout=120)
    assert (ran.stdout.split(), ran.stderr) == (["kept", "freed"], "")


@pytest.fixture
def server(tmp_path):
    """With no collector at all: whatever is freed was in no cycle."""
    gc.collect()
    gc.disable()
    try:
        with LocalServer(tmp_path) as running:
            yield running
    finally:
        gc.enable()


@pytest.mark.parametrize("politely", [True, False], ids=["closed", "cut"])
def test_a_socket_that_has_gone_waits_for_no_collection(server, monkeypatch, politely):
    table, parts = server.api.match("fourberies"), []
    upgrade = HttpConnection.handle_websocket_upgrade

    def watched(connection):
        upgrade(connection)
        parts.extend([weakref.ref(connection), weakref.ref(connection.transport.get_protocol())])

    monkeypatch.setattr(HttpConnection, "handle_websocket_upgrade", watched)
    with table.watch(0) as feed:
        parts += [weakref.ref(one.conn) for one in server.connections if isinstance(one, Outlet)]
        assert [type(part()) for part in parts[1:]] == [Outlet, ServerProtocol]
        if not politely:
            feed.socket.socket.shutdown(socket.SHUT_RDWR)
    eventually(lambda: not any(part() for part in parts))


def test_nor_does_the_log_of_a_table_that_has_left_memory(server):
    table = server.api.match("fourberies")
    room = server.rooms.in_memory(table.id).room
    told = table.events()
    assert room.events
    server.call(lambda: server.rooms.drop_idle(0))
    assert room.events is None
    assert table.events() == told
