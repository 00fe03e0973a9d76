"""A short way for well-formed moves, since FastAPI's routing and checks cost more than all the rest of one.

Any other request, a malformed move included, goes on to the route in `routes/tables.py`, which words the refusal.
"""

import re
from typing import Final

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from tablee.engine.errors import BadInput
from tablee.server.errors import respond
from tablee.server.guards.gate import handing_over
from tablee.server.moving import play_sent
from tablee.server.rooms import Rooms
from tablee.server.schemas import SentMove
from tablee.store.access import StoreFailed

_PATH: Final = re.compile("/api/tables/([a-z0-9]+)/moves")
_BEARER: Final = re.compile(rb"Bearer ([\w-]+)")
_HEADERS: Final = [(b"content-type", b"application/json"), (b"cache-control", b"no-store")]


class QuickMoves:
    def __init__(self, app: ASGIApp, rooms: Rooms) -> None:
        self._app = app
        self._rooms = rooms

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _PATH.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        token = _token_of_a_usual_move(scope) if path else None
        if path is None or token is None:
            await self._app(scope, receive, send)
            return
        message = await receive()  # the gate has gathered the whole body
        try:
            await self._play(path[1], token, SentMove.model_validate_json(message["body"]), send)
        except ValidationError:
            await self._app(scope, handing_over(message, receive), send)
        except Exception as failure:
            await (await respond(Request(scope), failure))(scope, receive, send)
            if not isinstance(failure, (BadInput, StoreFailed)):
                raise

    async def _play(self, table_id: str, token: str, sent: SentMove, send: Send) -> None:
        version = await play_sent(self._rooms, table_id, token, sent.id, sent.move, sent.version)
        answer = b'{"version":%d}' % version
        sized = [*_HEADERS, (b"content-length", b"%d" % len(answer))]
        await send({"type": "http.response.start", "status": 200, "headers": sized})
        await send({"type": "http.response.body", "body": answer})


def _token_of_a_usual_move(scope: Scope) -> str | None:
    headers = dict(reversed(scope["headers"]))
    bearer = _BEARER.fullmatch(headers.get(b"authorization", b""))
    usual = b"content-length" in headers and headers.get(b"content-type") == b"application/json"
    return bearer[1].decode() if bearer and usual else None
