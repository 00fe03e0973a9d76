"""For limits.py: one way past each limit. What a trial opens stays open until the normal table has moved again."""

import json
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from socket import create_connection

from limits_visitor import PASSWORD, Answer, Visitor, exchange

from tablee.server.limits import Limits

_GET = b"GET /healthz HTTP/1.1\r\nHost: a\r\n"
_NEW = {"game": "fourberies", "players": 2, "password": PASSWORD}
#: No trial goes on for ever, even against a server with no limit.
_MOST_TRIES = 15_000


@dataclass
class Scene:
    port: int
    limits: Limits
    held: AsyncExitStack
    tries: int = 1

    def visitor(self) -> Visitor:
        visitor = Visitor(self.port)
        self.held.callback(visitor.close)
        return visitor

    async def until_refused(self, attempt: Callable[[], Awaitable[Answer]], usual: int = 200) -> Answer:
        while (answer := await attempt()).status == usual and self.tries < _MOST_TRIES:
            self.tries += 1
        return answer

    async def lobby(self) -> str:
        host = self.visitor()
        table, _ = await host.lobby()
        host.close()
        return table


async def raw(sent: bytes, scene: Scene) -> Answer:
    return await scene.visitor().raw(sent)


async def repeat(path: str, body: object, usual: int, scene: Scene) -> Answer:
    path = path.format(table=await scene.lobby())
    return await scene.until_refused(partial(scene.visitor().call, path, body), usual)


async def frames(sent: str, scene: Scene) -> Answer:
    socket, _ = await scene.visitor().watch(await scene.lobby())
    scene.held.callback(socket.transport.abort)
    return await scene.until_refused(partial(exchange, socket, sent))


async def sockets(one_address: bool, one_table: bool, scene: Scene) -> Answer:
    visitor, table = scene.visitor(), await scene.lobby()

    async def attempt() -> Answer:
        nonlocal table
        if not one_table and scene.tries % 4 == 0:
            table = await scene.lobby()
        socket, answer = await (visitor if one_address else scene.visitor()).watch(table)
        scene.held.callback(socket.transport.abort)
        return answer

    return await scene.until_refused(attempt)


async def connections(source: str, scene: Scene) -> Answer:
    """Each holds a request that it never finishes. The server takes 127.0.0.1 for its proxy."""
    most = scene.limits.connections_in_all if source == "127.0.0.1" else scene.limits.connections

    async def attempt() -> Answer:
        # Asking now and then keeps this from running ahead of the server's queue.
        if scene.tries % 500 == 0 or scene.tries > most - 10:
            visitor = await scene.visitor().connect(source)
            answer = await visitor.raw(_GET + b"\r\n")
            await visitor.write(_GET)
            return answer
        # Bare sockets, since all must be open before the server loses patience with the first.
        bound = None if source == "127.0.0.1" else (source, 0)
        scene.held.enter_context(create_connection(("127.0.0.1", scene.port), 10, bound)).send(_GET)
        return Answer(200, None, 0)

    return await scene.until_refused(attempt)


async def hard_bots(scene: Scene) -> Answer:
    visitor = scene.visitor()

    async def attempt() -> Answer:
        table, host = await visitor.lobby(players=5)
        answer = await visitor.call(f"{table}/start", {"bots": "hard"}, host)
        scene.held.push_async_callback(scene.visitor().call, f"{table}/pause", {"paused": True}, host)
        return answer

    return await scene.until_refused(attempt)


async def stored_tables(scene: Scene) -> Answer:
    async def attempt() -> Answer:
        visitor = scene.visitor()
        answer = await visitor.call("/api/tables", _NEW)
        visitor.close()
        return answer

    return await scene.until_refused(attempt)


Trial = tuple[str, str, Callable[[Scene], Awaitable[Answer]]]

_CHUNKS = (
    b"POST /api/tables HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n" + (b"ffff\r\n" + b" " * 0xFFFF + b"\r\n") * 160
)
_DEEP = {"game": json.loads("[" * 500 + "]" * 500)}
_GLANCES = {"tables": [{"id": "none"}] * 50}
_LINE = {"name": "Ada", "text": "Hello"}

#: Each one's name, the refusal that the manual promises, and the way there.
QUICK: list[Trial] = [
    ("A body of 10 MB", "413 too-large", partial(raw, _CHUNKS)),
    ("A header of 10 MB", "431 head-too-large", partial(raw, _GET + b"Cookie: " + b"a" * 10**7)),
    ("A frame of 66 kB", "1009", partial(frames, "a" * 66_000)),
    ("JSON 500 levels deep", "400 too-deep", partial(repeat, "/api/tables", _DEEP, 200)),
    ("Requests sent ahead", "closed", partial(raw, (_GET + b"\r\n") * 1000)),
    ("Requests, 50 tables at a glance", "429 too-many-requests", partial(repeat, "/api/glances", _GLANCES, 200)),
    ("Frames", "4429 too-many-requests", partial(frames, '{"type": "ping"}')),
    ("Chat", "429 too-much-chat", partial(repeat, "{table}/chat", _LINE, 200)),
    ("New tables", "429 too-many-tables", partial(repeat, "/api/tables", _NEW, 200)),
    ("Wrong passwords", "429 too-many-guesses", partial(repeat, "/api/tables", _NEW | {"password": "no"}, 403)),
    ("Wrong screen codes", "429", partial(repeat, "/tv/wrong", None, 404)),
    ("Sockets of an address at a table", "4429 table-crowded", partial(sockets, True, True)),
    ("Sockets at a table", "4429 table-crowded", partial(sockets, False, True)),
    ("Sockets of an address", "4429 too-many-connections", partial(sockets, True, False)),
    ("Connections of an address", "429 too-many-connections", partial(connections, "127.0.0.2")),
    ("Connections in all", "429 server-busy", partial(connections, "127.0.0.1")),
    ("Sockets in all", "4429 server-busy", partial(sockets, False, False)),
]
SLOW: list[Trial] = [
    ("A half-sent request", "408 too-slow", partial(raw, _GET)),
    ("Tables of hard bots", "429 bots-busy", hard_bots),
]
#: These would take minutes at their full size.
PAGES: Trial = ("Pages", "429 too-many-requests", partial(repeat, "/", None, 200))
STORED: Trial = ("Stored tables", "429 server-full", stored_tables)
