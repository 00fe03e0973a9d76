"""Every failure becomes `{code, args, message}`, in the reader's language."""

import json
import logging
import re
from typing import Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablee import text
from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server.refused import status_of
from tablee.store.tables import StoreFailed

LARGEST_BODY: Final = 64 * 1024

log = logging.getLogger("tablee")


def language_of(connection: HTTPConnection) -> str:
    accept_language = connection.headers.get("accept-language", "")
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)[\w-]*(?:\s*;\s*q=([01](?:\.[0-9]*)?))?", accept_language.lower())
    known = [(tag, float(weight or 1)) for tag, weight in accepted if tag in text.LANGUAGES]
    best, weight = max(known, key=lambda choice: choice[1], default=("en", 1.0))
    return best if weight else "en"


def error_body(error: BadInput, connection: HTTPConnection) -> Json:
    return {"code": error.code, "args": error.details, "message": error.message(language_of(connection))}


def _as_bad_input(error: Exception) -> BadInput:
    if isinstance(error, BadInput):
        return error
    if isinstance(error, StoreFailed):
        log.error("The database failed: %s", error)
        return BadInput("store-unavailable")
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        if first["type"] == "json_invalid" or len(first["loc"]) < 2:
            return BadInput("bad-json")
        problem = {"missing": "missing", "extra_forbidden": "unknown"}.get(first["type"], "value")
        return BadInput("bad-field", field=str(first["loc"][1])[:60], problem=problem, reason=first["msg"])
    if isinstance(error, HTTPException):
        if error.status_code == 413:
            return BadInput("too-large", most=LARGEST_BODY)
        return BadInput({404: "no-such-route", 405: "wrong-method"}.get(error.status_code, "bad-json"))
    return BadInput("server-error")


async def _respond(request: Request, failure: Exception) -> Response:
    error = _as_bad_input(failure)
    status = status_of(error)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else getattr(failure, "headers", None)
    # ASCII, since a refused value may hold half a surrogate pair, which UTF-8 cannot carry.
    return Response(json.dumps(error_body(error, request)), status, headers, "application/json")


class _LimitBody:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > LARGEST_BODY:
                raise HTTPException(413)
            return message

        await self._app(scope, counted, send)


def answer_errors(app: FastAPI) -> None:
    app.add_middleware(_LimitBody)
    for kind in (BadInput, StoreFailed, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _respond)
