"""Sends frames straight to a socket. Through ASGI, each would wake a task and cross six layers."""

import asyncio
import struct
from collections.abc import Awaitable, Callable
from typing import Any, Final

from starlette.types import Scope
from uvicorn._types import ASGISendEvent

from tablee.server.guards.connections import SocketConnection

_KEY: Final = "tablee.outlet"
_WHOLE_TEXT: Final = 0x81
_medium_head = struct.Struct("!BBH").pack


class Outlet(SocketConnection):
    #: When the server stops, the socket stays open until this is done.
    before_stopping: Callable[[], Awaitable[None]] | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._unsent = bytearray()

    def shutdown(self) -> None:
        if self.before_stopping is None:
            super().shutdown()
        else:
            self._stopping = asyncio.ensure_future(self.before_stopping())
            self._stopping.add_done_callback(self._stop)

    def _stop(self, _: object) -> None:
        self._flush()
        if not self.disconnected:
            super().shutdown()

    async def run_asgi(self) -> None:
        self.scope["state"][_KEY] = self
        try:
            await super().run_asgi()
        finally:
            del self.scope["state"][_KEY]

    def connection_lost(self, exc: Exception | None) -> None:
        """A socket that stayed in a cycle of references would wait for a full collection, which stops every table."""
        super().connection_lost(exc)
        self.conn.parser.close()

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading at each frame, at two system calls a frame. A second unread one is soon enough."""
        first = self.queue.empty() and not self.read_paused
        self.read_paused |= first
        super().send_receive_event_to_app()
        self.read_paused &= not first

    def send_text(self, text: bytes) -> None:
        """It never waits: look at `writable` first. Frames are not compressed, so framing keeps no state."""
        if not self._unsent:
            # A system call empties the processor's caches, so all frames are made before any is written.
            self.loop.call_soon(self._flush)
        size = len(text)
        self._unsent += _medium_head(_WHOLE_TEXT, 126, size) if 126 <= size < 65536 else _other_head(size)
        self._unsent += text

    async def send(self, message: ASGISendEvent) -> None:
        self._flush()
        await super().send(message)

    def _flush(self) -> None:
        frames, self._unsent = self._unsent, bytearray()
        if frames and not self.close_sent and not self.transport.is_closing():
            self.transport.write(frames)


def _other_head(size: int) -> bytes:
    return bytes((_WHOLE_TEXT, size)) if size < 126 else struct.pack("!BBQ", _WHOLE_TEXT, 127, size)


def outlet_of(scope: Scope) -> Outlet:
    outlet: Outlet = scope["state"][_KEY]
    return outlet
