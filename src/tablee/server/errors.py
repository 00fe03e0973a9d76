"""Every failure becomes `{code, args, message}`, in the reader's language."""

import json
import logging
import re

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from tablee import text
from tablee.catalog.games import BrokenGame, game_ids
from tablee.engine import Json
from tablee.engine.errors import BadInput, quoted
from tablee.server.refused import status_of
from tablee.store.access import StoreFailed

log = logging.getLogger("tablee")


def language_of(connection: HTTPConnection) -> str:
    accept_language = connection.headers.get("accept-language", "")[:200]
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)[\w-]*(?:\s*;\s*q=([01](?:\.[0-9]*)?))?", accept_language.lower())
    known = [(tag, float(weight or 1)) for tag, weight in accepted if tag in text.LANGUAGES]
    best, weight = max(known, key=lambda choice: choice[1], default=("en", 1.0))
    return best if weight else "en"


def error_body(error: BadInput, connection: HTTPConnection) -> Json:
    return {"code": error.code, "args": error.details, "message": error.message(language_of(connection))}


def as_bad_input(error: Exception) -> BadInput:
    if isinstance(error, BrokenGame):  # its cause names the host's files, and was printed at start
        return BadInput("unknown-game", game=quoted(error.details["game"]), known=", ".join(game_ids()))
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
        return BadInput({404: "no-such-route", 405: "wrong-method"}.get(error.status_code, "bad-json"))
    return BadInput("server-error")


def error_response(error: BadInput, connection: HTTPConnection) -> Response:
    status, headers = status_of(error), {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status == 429:
        headers["Retry-After"] = str(error.details["seconds"])
    # ASCII, since a refused value may hold half a surrogate pair, which UTF-8 cannot carry.
    return Response(json.dumps(error_body(error, connection)), status, headers, "application/json")


async def respond(request: Request, failure: Exception) -> Response:
    response = error_response(as_bad_input(failure), request)
    response.headers.update(getattr(failure, "headers", None) or {})
    return response


def answer_errors(app: FastAPI) -> None:
    for kind in (BadInput, StoreFailed, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, respond)
