"""Who may open a socket, how many, and how much may be sent on one."""

import json
import logging
from collections.abc import Awaitable, Hashable
from contextlib import suppress
from typing import Final
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee.engine.errors import BadInput
from tablee.server import collector
from tablee.server.errors import error_body, error_response
from tablee.server.guards.clients import CLIENT
from tablee.server.guards.meters import Tally
from tablee.server.guards.nesting import check_nesting
from tablee.server.guards.policy import Policy
from tablee.server.limits import COSTS, past
from tablee.server.reach import is_loopback
from tablee.server.refused import status_of

_RETRY_SECONDS: Final = 5

log = logging.getLogger("tablee")


def _site(url: str) -> tuple[str, str, int] | None:
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna").decode()
        return (parts.scheme, host, parts.port or (443 if parts.scheme == "https" else 80)) if host else None
    except ValueError:
        return None


def is_own_origin(headers: dict[bytes, bytes], public_url: str | None) -> bool:
    """Only browsers name an origin, and no page can choose a socket's other headers."""
    if b"origin" not in headers:
        return True
    origin = _site(headers[b"origin"].decode("latin-1"))
    if origin is None:
        return False
    hosts = [headers.get(name, b"").partition(b",")[0].decode("latin-1") for name in (b"host", b"x-forwarded-host")]
    sites = [_site(public_url or ""), *(_site(f"{origin[0]}://{host}") for host in hosts)]
    # A proxy that is being tried out on this machine has no address to give to --public-url.
    all_local = not public_url and all(site and is_loopback(site[1]) for site in (origin, sites[1]))
    return origin in sites or all_local


class SocketGate:
    def __init__(self, app: ASGIApp, policy: Policy) -> None:
        self._app = app
        self._policy = policy
        self._open = Tally()
        self._warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        address = self._policy.clients.of_request(scope, headers)
        CLIENT.set(address)
        if not is_own_origin(headers, self._policy.public_url):
            self._warn_once(headers[b"origin"])
            return await error_response(past("origin", "wrong-origin"), HTTPConnection(scope))(scope, receive, send)
        socket = _Metered(scope, receive, send, self._policy, address)
        try:
            places = self._places(scope["path"].rstrip(), address)
        except BadInput as refusal:
            # A page is told nothing of a refused handshake, so the reason goes in a frame.
            return await socket.refuse(refusal, {"type": "websocket.accept"})
        for place in places:
            self._open.add(place)
        collector.SOCKETS.open += 1
        try:
            return await self._app(scope, socket.receive, socket.send)
        finally:
            collector.SOCKETS.open -= 1
            for place in places:
                self._open.remove(place)

    def _places(self, table: str, address: str | None) -> list[Hashable]:
        """The counts that this socket adds to, if each has room."""
        self._policy.requests.take(address, COSTS["live"])
        counts = [("sockets_in_all", "", "server-busy"), ("sockets_at_a_table_in_all", table, "table-crowded")]
        if address is not None:
            counts += [
                ("sockets", address, "too-many-connections"),
                ("sockets_at_a_table", f"{address} {table}", "table-crowded"),
            ]
        for limit, key, code in counts:
            if self._open[limit, key] >= getattr(self._policy.limits, limit):
                raise past(limit, code, seconds=_RETRY_SECONDS)
        return [(limit, key) for limit, key, _ in counts]

    def _warn_once(self, origin: bytes) -> None:
        if not self._warned:
            self._warned = True
            said = "A page of %s was refused a socket. If that is your proxy's address, give it to --public-url."
            log.warning(said, ascii(origin[:100].decode("latin-1")))


class _Metered:
    """A frame past a limit closes the socket unread. To the application, the client has left."""

    def __init__(self, scope: Scope, receive: Receive, send: Send, policy: Policy, address: str | None) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._frames, self._address = policy.frames, address
        self._closed_with = 0

    async def receive(self) -> Message:
        if not self._closed_with:
            message = await self._receive()
            if message["type"] != "websocket.receive":
                return message
            try:
                self._frames.take(self._address)
                check_nesting(message.get("bytes") or (message.get("text") or "").encode())
            except BadInput as refusal:
                await self.refuse(refusal)
            else:
                return message
        return {"type": "websocket.disconnect", "code": self._closed_with}

    def send(self, message: Message) -> Awaitable[None]:
        if self._closed_with:
            raise ConnectionError("the socket was closed for passing a limit")
        return self._send(message)

    async def refuse(self, refusal: BadInput, *first: Message) -> None:
        self._closed_with = 4000 + status_of(refusal)
        frame = json.dumps({"type": "error", **error_body(refusal, HTTPConnection(self._scope))})
        with suppress(OSError, RuntimeError):  # the client, or the application, may have closed it already
            for message in (*first, {"type": "websocket.send", "text": frame}):
                await self._send(message)
            await self._send({"type": "websocket.close", "code": self._closed_with})
