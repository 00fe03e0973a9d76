"""HTTP and WebSocket clients that do the least possible, so that a run measures the server. Loopback only."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import msgspec

HOST = "127.0.0.1"


class _Connection(asyncio.Protocol):
    def __init__(self) -> None:
        self._buffer = b""
        self._transport: asyncio.Transport

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    @property
    def open(self) -> bool:
        return not self._transport.is_closing()

    def close(self) -> None:
        self._transport.close()


class Http(_Connection):
    """One request at a time."""

    _answered: Callable[[int, bytes], None] | None = None

    @staticmethod
    async def connect(port: int) -> "Http":
        return (await asyncio.get_running_loop().create_connection(Http, HOST, port))[1]

    def send(self, request: str, body: Any, token: str | None, answered: Callable[[int, bytes], None]) -> None:
        content = b"" if body is None else msgspec.json.encode(body)
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        head = f"{request} HTTP/1.1\r\nHost: {HOST}\r\n{bearer}Content-Type: application/json\r\n"
        self._answered = answered
        self._transport.write(b"%bContent-Length: %d\r\n\r\n%b" % (head.encode(), len(content), content))

    async def ask(self, request: str, body: Any = None, token: str | None = None) -> Any:
        done = asyncio.get_running_loop().create_future()
        self.send(request, body, token, lambda status, content: done.set_result((status, content)))
        status, content = await done
        if status != 200:
            raise RuntimeError(f"{request.split()[0]} was answered {status}: {content!r}")
        return msgspec.json.decode(content)

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        head, ended, content = self._buffer.partition(b"\r\n\r\n")
        if ended and len(content) >= int(head.lower().partition(b"content-length:")[2].split(b"\r")[0]):
            self._buffer, answered, self._answered = b"", self._answered, None
            assert answered is not None
            answered(int(head[9:12]), content)

    def connection_lost(self, _: Exception | None) -> None:
        if self._answered:
            self._answered(0, b"the connection was closed")


class Socket(_Connection):
    def __init__(self, heard: Callable[[bytes], None]) -> None:
        super().__init__()
        self._heard = heard
        self._upgraded: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    @staticmethod
    async def connect(port: int, path: str, heard: Callable[[bytes], None]) -> "Socket":
        transport, socket = await asyncio.get_running_loop().create_connection(lambda: Socket(heard), HOST, port)
        upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        key = f"Sec-WebSocket-Key: {'A' * 22}==\r\n"
        transport.write(f"GET {path} HTTP/1.1\r\nHost: {HOST}\r\n{upgrade}{key}\r\n".encode())
        await socket._upgraded
        return socket

    def send(self, payload: bytes, opcode: int = 1) -> None:
        size = bytes([0x80 | len(payload)]) if len(payload) < 126 else b"\xfe" + len(payload).to_bytes(2)
        self._transport.write(bytes([0x80 | opcode]) + size + bytes(4) + payload)  # a mask of zeros changes nothing

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self._upgraded.done():
            head, _, data = data.partition(b"\r\n\r\n")
            if head[9:12] != b"101":
                self._upgraded.set_exception(RuntimeError(f"a socket was refused: {head!r}"))
                return
            self._upgraded.set_result(None)
        while len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] == 0x81:
                self._heard(data[start:end])
            elif data[0] == 0x89:
                self.send(data[start:end], opcode=10)
            data = data[end:]
        self._buffer = data
