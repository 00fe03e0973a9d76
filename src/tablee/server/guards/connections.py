"""Limits that apply before there is a request to refuse. Uvicorn's protocols have none of these."""

import asyncio
from typing import Any, Final

import httptools
from starlette.requests import HTTPConnection
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from tablee.engine.errors import BadInput
from tablee.server.errors import error_response
from tablee.server.guards.headers import FOR_API
from tablee.server.guards.meters import Meter, Tally
from tablee.server.guards.policy import Policy
from tablee.server.limits import CONTROL_FRAMES, LARGEST_HEAD, MOST_PIPELINED, PATIENCE_SECONDS, past

#: So many connections past a limit are told why. Any more are closed unanswered.
TOLD_WHY: Final = 32
_RETRY_SECONDS: Final = 5


class Door:
    """Counts connections, whether they carry requests or have become sockets."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._addresses: dict[asyncio.Transport, str | None] = {}
        self._open = Tally()

    def enter(self, transport: asyncio.Transport, peer: str) -> BadInput | None:
        limits, address = self._policy.limits, self._policy.clients.of_connection(peer)
        self._addresses[transport] = address
        self._open.add(address)
        own_excess = 0 if address is None else self._open[address] - limits.connections
        excess = len(self._addresses) - limits.connections_in_all
        if max(own_excess, excess) > TOLD_WHY:
            transport.abort()
        if own_excess > 0:
            return past("connections", "too-many-connections", seconds=_RETRY_SECONDS)
        return past("connections_in_all", "server-busy", seconds=_RETRY_SECONDS) if excess > 0 else None

    def leave(self, transport: asyncio.Transport) -> None:
        if transport in self._addresses:
            self._open.remove(self._addresses.pop(transport))


class _Stop(Exception):
    """Raised in a parser's callback, so that it reads no further."""


class HttpConnection(HttpToolsProtocol):
    _door: Door
    _past_limit: BadInput | None = None
    _refused = False
    #: Bytes received since the parser last gave a whole head or a piece of a body.
    _held = 0
    _parsed = False
    _progress: object = None
    _stalled_seconds = 0
    _earlier: tuple[RequestResponseCycle, ...] = ()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._door = self.config.app.state.door  # type: ignore[union-attr]
        self._past_limit = self._door.enter(transport, self.client[0] if self.client else "")

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.leave(self.transport)
        for cycle in self._earlier:  # uvicorn tells only the last, and the others would log a failed write
            cycle.disconnected = True
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """In place of uvicorn's, which would let any visitor fill the log with warnings."""
        if self._refused:
            return
        self._unset_keepalive_if_required()
        self._held += len(data)
        self._parsed = False
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self._refuse(BadInput("bad-request"))
        except httptools.HttpParserUpgrade:
            if self._should_upgrade():
                self.handle_websocket_upgrade()
                del self.parser  # it refers back to this, and the two would wait for a full collection
        if self._parsed:
            self._held = 0
        elif self._held > LARGEST_HEAD and not self._refused:
            self._refuse(past("head", "head-too-large", most=LARGEST_HEAD))

    def on_headers_complete(self) -> None:
        self._parsed = True
        if self._past_limit:
            self._refuse(self._past_limit)
        elif self._held > LARGEST_HEAD and self._head_size() > LARGEST_HEAD:
            self._refuse(past("head", "head-too-large", most=LARGEST_HEAD))
        elif len(self.pipeline) >= MOST_PIPELINED:
            self._refuse(past("pipelined", "too-many-requests", seconds=1))
        if self._refused:
            raise _Stop
        if self.cycle and not self.cycle.response_complete:
            self._earlier = (*self._earlier[-MOST_PIPELINED:], self.cycle)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._parsed = True
        super().on_body(body)

    def _head_size(self) -> int:
        return len(self.url) + sum(len(name) + len(value) + 4 for name, value in self.headers)

    def each_second(self) -> None:
        """One sweep over all connections costs a move nothing, unlike a timer for each request."""
        cycle, unsent = self.cycle, self.transport.get_write_buffer_size()
        answered = cycle is None or cycle.response_complete
        progress = (cycle, answered, unsent)
        waits_for_client = self._refused or answered or cycle.more_body or unsent
        self._stalled_seconds = self._stalled_seconds + 1 if waits_for_client and progress == self._progress else 0
        self._progress = progress
        if self._stalled_seconds >= PATIENCE_SECONDS:
            refusal = past("patience", "too-slow", most=PATIENCE_SECONDS)
            if self._held or not answered:
                self._refuse(refusal)
            self.transport.abort()

    def _refuse(self, refusal: BadInput) -> None:
        """The client gets time to read it: closing on unread bytes would reset the connection."""
        if self._refused or self.transport.is_closing():
            return
        self._refused = True
        cycle = self.cycle
        if cycle and not cycle.response_complete:
            if self.pipeline or cycle.response_started or not cycle.more_body:
                self.pipeline.clear()
                self.transport.abort()  # it would be taken for the answer to an earlier request, which may be played
                return
            cycle.disconnected = True
            cycle.message_event.set()
        response = error_response(refusal, HTTPConnection({"type": "http", "headers": self.headers or []}))
        lines = [b"%s: %s\r\n" % header for header in (*response.raw_headers, *FOR_API, (b"connection", b"close"))]
        self.transport.write(b"".join([STATUS_LINE[response.status_code], *lines, b"\r\n", response.body]))
        self.transport.write_eof()
        self.flow.resume_reading()


class SocketConnection(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._door: Door = self.config.app.state.door  # type: ignore[union-attr]
        self._control = Meter("control_frames", CONTROL_FRAMES, "too-many-requests")
        self._closing_seconds = 0

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.leave(self.transport)
        super().connection_lost(exc)

    def handle_ping(self) -> None:
        if self._allowed():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._allowed():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._allowed():
            super().handle_cont(event)

    def _allowed(self) -> bool:
        if self.transport.is_closing():
            return False
        try:
            self._control.take("")
        except BadInput:
            self.transport.abort()
            return False
        return True

    def each_second(self) -> None:
        """A close waits for all that was written to leave, which is for ever if the client reads nothing."""
        self._closing_seconds += self.transport.is_closing()
        if self._closing_seconds > PATIENCE_SECONDS:
            self.transport.abort()
