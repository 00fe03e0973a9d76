"""Opens the port, and runs the application on it."""

import errno
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from tablee.server.guards.connections import Door, HttpConnection, SocketConnection
from tablee.server.limits import LARGEST_BODY, UNREAD_SECONDS
from tablee.server.outlet import Outlet


def open_port(host: str, port: int) -> socket.socket:
    """Bound before anything else starts, so that a busy port is a plain error."""
    try:
        family, kind, protocol, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        listener = socket.create_server(address[:2], family=family, dualstack_ipv6=host == "::")
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise ValueError(
                f"Port {port} is already in use. Is Tablée running? Else pick another with --port."
            ) from None
        if code == errno.EACCES:
            raise ValueError(f"This user may not listen on port {port}. Pick one above 1023 with --port.") from None
        raise ValueError(f'Cannot listen on "{host}", which is not an address of this machine.') from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # connections inherit it, and one whose client stops reading is cut
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000)
    # asyncio turns Nagle's delay off only on a socket that names its protocol.
    return socket.socket(family, kind, protocol, listener.detach())


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % 10 == 0:  # uvicorn ticks ten times a second
            for connection in list(self.server_state.connections):
                if isinstance(connection, HttpConnection | SocketConnection):
                    connection.each_second()
        return await super().on_tick(counter)


def server_for(app: FastAPI, on_ready: Callable[[], None]) -> uvicorn.Server:
    app.state.door = Door(app.state.policy)
    config = uvicorn.Config(
        app,
        http=HttpConnection,
        ws=Outlet,
        proxy_headers=False,  # the gate reads them, from trusted proxies alone
        server_header=False,
        log_level="warning",
        access_log=False,  # a table's address is a key to it
        ws_per_message_deflate=False,  # it doubles the processor time of a move
        ws_max_size=LARGEST_BODY,
        timeout_graceful_shutdown=3,
    )
    return _Server(config, on_ready)
