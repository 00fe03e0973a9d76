"""Moves that come on the live socket, which spares a program the cost of a request for each."""

import json
from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from starlette.requests import HTTPConnection

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server.errors import as_bad_input, error_body
from tablee.server.moving import play_sent
from tablee.server.refused import status_of
from tablee.server.rooms import Rooms
from tablee.server.schemas import LONGEST_MOVE_ID, VERSION_BOUND
from tablee.store.access import StoreFailed


class MoveFrame(msgspec.Struct, forbid_unknown_fields=True):
    type: Literal["move"]
    id: Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_MOVE_ID)] | int
    move: Json
    version: Annotated[int, msgspec.Meta(ge=0, lt=VERSION_BOUND)] | None = None


class _AnyFrame(msgspec.Struct):
    type: Any = None
    id: Any = None


_read_move = msgspec.json.Decoder(MoveFrame).decode
_read_any = msgspec.json.Decoder(_AnyFrame).decode


async def answer_to(text: str, rooms: Rooms, table_id: str, token: str | None, socket: HTTPConnection) -> Json | None:
    """None if the frame is not meant as a move."""
    try:
        sent = _read_move(text)
    except msgspec.DecodeError as error:
        frame = _read_leniently(text)
        malformed = BadInput("bad-move-frame", reason=str(error)[:120])
        return _refused(frame.id, malformed, socket) if frame.type == "move" else None
    try:
        version = await play_sent(rooms, table_id, token, sent.id, sent.move, sent.version)
    except (BadInput, StoreFailed) as failure:
        return _refused(sent.id, as_bad_input(failure), socket)
    return {"type": "accepted", "id": sent.id, "version": version}


def _refused(move_id: object, error: BadInput, socket: HTTPConnection) -> Json:
    return {"type": "refused", "id": move_id, "status": status_of(error), **error_body(error, socket)}


def _read_leniently(text: str) -> _AnyFrame:
    """A move that holds half an emoji or a NaN is no JSON, but its sender waits for an answer."""
    with suppress(msgspec.DecodeError):
        return _read_any(text)
    try:
        frame = json.loads(text, parse_int=lambda digits: int(digits) if len(digits) < 100 else None)
        kind, move_id = frame.get("type"), frame.get("id")
    except (ValueError, AttributeError):
        return _AnyFrame()
    can_be_repeated = isinstance(move_id, int) or (isinstance(move_id, str) and move_id.isprintable())
    return _AnyFrame(kind, move_id if can_be_repeated else None)
