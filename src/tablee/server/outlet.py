"""Sends frames straight to a socket. Through ASGI, each would wake a task and cross six layers."""

import asyncio
import struct
from collections.abc import Awaitable, Callable
from typing import Final

from starlette.types import Scope

from tablee.server.guards.connections import SocketConnection

_KEY: Final = "tablee.outlet"
_WHOLE_TEXT: Final = 0x81


class Outlet(SocketConnection):
    #: When the server stops, the socket stays open until this is done.
    before_stopping: Callable[[], Awaitable[None]] | None = None

    def shutdown(self) -> None:
        if self.before_stopping is None:
            super().shutdown()
        else:
            self._stopping = asyncio.ensure_future(self.before_stopping())
            self._stopping.add_done_callback(self._stop)

    def _stop(self, _: object) -> None:
        if not self.disconnected:
            super().shutdown()

    async def run_asgi(self) -> None:
        self.scope["state"][_KEY] = self
        await super().run_asgi()

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading at each frame, at two system calls a frame. A second unread one is soon enough."""
        first = self.queue.empty() and not self.read_paused
        self.read_paused |= first
        super().send_receive_event_to_app()
        self.read_paused &= not first

    def send_texts(self, texts: list[bytes]) -> None:
        """It never waits: look at `writable` first. Frames are not compressed, so framing keeps no state."""
        if texts and not self.close_sent and not self.transport.is_closing():
            self.transport.write(b"".join([_head(len(text)) + text for text in texts]))


def _head(size: int) -> bytes:
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size)
    return struct.pack("!BBH", _WHOLE_TEXT, 126, size) if size < 65536 else struct.pack("!BBQ", _WHOLE_TEXT, 127, size)


def outlet_of(scope: Scope) -> Outlet:
    outlet: Outlet = scope["state"][_KEY]
    return outlet
