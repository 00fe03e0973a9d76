"""The one middleware that every request crosses. It is on each move's path, so it is plain ASGI and does little."""

from collections.abc import Awaitable
from typing import Any

from fastapi import FastAPI
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee.engine.errors import BadInput
from tablee.server.errors import answer_errors, error_response
from tablee.server.guards.clients import CLIENT
from tablee.server.guards.headers import FOR_API, FOR_GAME_FILE, FOR_PAGE
from tablee.server.guards.nesting import check_nesting
from tablee.server.guards.policy import Policy
from tablee.server.guards.sockets import SocketGate
from tablee.server.limits import COSTS, LARGEST_BODY, past


class GuardedApp(FastAPI):
    def __init__(self, policy: Policy, **settings: Any) -> None:
        super().__init__(**settings)
        self.state.policy = policy
        #: What comes after the gate. A shortcut may be put in front of it.
        self.behind_the_gate: ASGIApp = super().__call__
        self._gate: Gate | None = None
        answer_errors(self)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """`add_middleware` would leave the answers to crashes outside the gate."""
        self._gate = self._gate or Gate(self.behind_the_gate, self.state.policy)
        await self._gate(scope, receive, send)


class Gate:
    def __init__(self, app: ASGIApp, policy: Policy) -> None:
        self._app = app
        self._policy = policy
        self._sockets = SocketGate(app, policy)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await (self._sockets if scope["type"] == "websocket" else self._app)(scope, receive, send)
        headers = dict(scope["headers"])
        address = self._policy.clients.of_request(scope, headers)
        CLIENT.set(address)
        is_api = scope["path"].startswith("/api/")
        added = FOR_API if is_api else FOR_GAME_FILE if scope["path"].startswith("/games/") else FOR_PAGE

        def send_with_headers(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *added]
            return send(message)

        try:
            if address is not None:
                self._charge(scope, address, is_api)
            if b"content-length" in headers or b"transfer-encoding" in headers:
                _check_size(int(headers.get(b"content-length", 0)))
                message = await receive()
                if message.get("more_body"):
                    message = await _whole(message, receive)
                if message["type"] == "http.disconnect":
                    return None
                _check_size(len(message["body"]))
                check_nesting(message["body"])
                receive = handing_over(message, receive)
        except BadInput as refusal:
            return await error_response(refusal, HTTPConnection(scope))(scope, receive, send_with_headers)
        return await self._app(scope, receive, send_with_headers)

    def _charge(self, scope: Scope, address: str, is_api: bool) -> None:
        """Files are counted apart: a browser does not ask twice for a script that it was refused."""
        if not is_api:
            return self._policy.files.take(address)
        last_word = scope["path"].rpartition("/")[2].rstrip()  # a route's pattern lets a final newline through
        self._policy.requests.take(address, COSTS.get(last_word, 1))
        if last_word == "chat" and scope["method"] == "POST":
            self._policy.chat.take(address)
        return None


def _check_size(size: int) -> None:
    if size > LARGEST_BODY:
        raise past("body", "too-large", most=LARGEST_BODY)


async def _whole(message: Message, receive: Receive) -> Message:
    body = bytearray(message["body"])
    while message.get("more_body"):
        _check_size(len(body))
        message = await receive()
        body += message.get("body", b"")
    return {**message, "body": bytes(body)}


def handing_over(message: Message, receive: Receive) -> Receive:
    unread = [message]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
