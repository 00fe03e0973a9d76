"""Moves that come on the live socket, which spares a program the cost of a request for each."""

import json
from typing import Annotated, Any

import msgspec
from starlette.requests import HTTPConnection

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server.errors import as_bad_input, error_body
from tablee.server.moving import play_sent
from tablee.server.refused import status_of
from tablee.server.rooms import Rooms
from tablee.store.access import StoreFailed


class MoveFrame(msgspec.Struct, tag="move", forbid_unknown_fields=True):
    """As `schemas.SentMove`."""

    id: Annotated[str, msgspec.Meta(min_length=1, max_length=200)] | int
    move: Json
    version: Annotated[int, msgspec.Meta(ge=0, lt=2**53)] | None = None


class _AnyFrame(msgspec.Struct):
    type: Any = None
    id: Any = None


_read_move = msgspec.json.Decoder(MoveFrame).decode
_read_any = msgspec.json.Decoder(_AnyFrame).decode


async def answer_to(text: str, rooms: Rooms, table_id: str, token: str | None, socket: HTTPConnection) -> Json | None:
    """None if the frame is not meant as a move."""
    try:
        frame = _read_any(text)
    except msgspec.DecodeError:
        frame = _read_leniently(text)
    if frame.type != "move":
        return None
    try:
        sent = _well_formed(text)
        version = await play_sent(rooms, table_id, token, sent.id, sent.move, sent.version)
    except (BadInput, StoreFailed) as failure:
        error = as_bad_input(failure)
        return {"type": "refused", "id": frame.id, "status": status_of(error), **error_body(error, socket)}
    return {"type": "accepted", "id": sent.id, "version": version}


def _read_leniently(text: str) -> _AnyFrame:
    """A move that holds half an emoji or a NaN is no JSON, but its sender waits for an answer."""
    try:
        frame = json.loads(text, parse_int=lambda digits: int(digits) if len(digits) < 100 else None)
        kind, move_id = frame.get("type"), frame.get("id")
    except (ValueError, AttributeError):
        return _AnyFrame()
    can_be_repeated = isinstance(move_id, int) or (isinstance(move_id, str) and move_id.isprintable())
    return _AnyFrame(kind, move_id if can_be_repeated else None)


def _well_formed(text: str) -> MoveFrame:
    try:
        return _read_move(text)
    except msgspec.DecodeError as error:
        raise BadInput("bad-move-frame", reason=str(error)[:120]) from None
