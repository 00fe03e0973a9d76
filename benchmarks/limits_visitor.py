"""For limits.py: a bare HTTP client that can also misbehave. It speaks only to loopback."""

import asyncio
import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

PASSWORD = "sésame"
_subnets = count(1)


@dataclass
class Answer:
    #: 0 for a connection that was closed, and the closing code for a socket.
    status: int
    body: Any
    seconds: float

    def __str__(self) -> str:
        code = self.body.get("code", "") if isinstance(self.body, dict) else ""
        return f"{self.status} {code}".strip() if self.status else "closed"


class Visitor:
    """Each has an address of its own, which it gives as a proxy would."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.address = f"2001:db8:{next(_subnets):x}::1"
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def connect(self, source: str = "127.0.0.1") -> "Visitor":
        self._streams = await asyncio.open_connection("127.0.0.1", self.port, local_addr=(source, 0))
        return self

    def close(self) -> None:
        if self._streams:
            self._streams[1].transport.abort()

    async def write(self, sent: bytes) -> asyncio.StreamReader:
        if self._streams is None or self._streams[0].at_eof():
            await self.connect()
        assert self._streams
        self._streams[1].write(sent)
        return self._streams[0]

    async def raw(self, sent: bytes) -> Answer:
        began = time.perf_counter()
        reader = await self.write(sent)
        try:
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        except (asyncio.IncompleteReadError, ConnectionError):
            return Answer(0, None, time.perf_counter() - began)
        took = time.perf_counter() - began
        return Answer(int(head[9:12]), json.loads(body) if b"application/json" in head else None, took)

    async def call(self, path: str, body: object = None, token: str = "") -> Answer:
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: {self.address}\r\n"
            + (f"Authorization: Bearer {token}\r\n" if token else "")
            + f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        return await self.raw(head.encode() + content)

    async def get(self, path: str, body: object = None, token: str = "") -> Any:
        answer = await self.call(path, body, token)
        if answer.status != 200:
            raise RuntimeError(f"An ordinary request was answered {answer}")
        return answer.body

    async def lobby(self, players: int = 2) -> tuple[str, str]:
        """A table's path, and its host's token."""
        made = await self.get("/api/tables", {"game": "fourberies", "players": players, "password": PASSWORD})
        return f"/api/tables/{made['id']}", made["host_token"]

    async def watch(self, table: str) -> tuple[ClientConnection, Answer]:
        began = time.perf_counter()
        url, headers = f"ws://127.0.0.1:{self.port}{table}/live", {"X-Forwarded-For": self.address}
        socket = await connect(
            url, additional_headers=headers, proxy=None, max_queue=None, ping_interval=None, open_timeout=60
        )
        answer = await exchange(socket, '{"type": "hello"}')
        return socket, Answer(answer.status, answer.body, time.perf_counter() - began)


async def exchange(socket: ClientConnection, sent: str) -> Answer:
    began = time.perf_counter()
    with suppress(ConnectionClosed):
        await socket.send(sent)
    try:
        frame = json.loads(await socket.recv())
    except ConnectionClosed as closed:
        return Answer(closed.rcvd.code if closed.rcvd else 0, None, time.perf_counter() - began)
    took = time.perf_counter() - began
    if frame["type"] == "error":
        await socket.wait_closed()
    return Answer(socket.close_code or 200, frame, took)
