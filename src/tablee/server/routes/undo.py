"""Taking a move back."""

from fastapi import APIRouter, Response

from tablee.server import schemas
from tablee.server.changes import undo
from tablee.server.live_table import LiveTable
from tablee.server.rooms import Rooms
from tablee.server.routes.common import AllRooms, Live, Token, version_of

router = APIRouter(prefix="/api/tables/{id}/undo", tags=["undo"])


async def _past(live: LiveTable, rooms: Rooms, token: str | None, move: int) -> undo.Past:
    """Stored entries never change, so they can be read before the room's turn comes."""
    table = live.room.now.table
    table.require_seat(token)
    found = await rooms.store.told_and_left_behind(table.id, move) if move <= table.version else None
    return undo.Past(move, found[0], found[1]["state"]) if found else undo.Past(0, [], None)


@router.post("", response_model=schemas.Accepted)
async def ask_to_undo(body: schemas.UndoAsked, live: Live, token: Token, rooms: AllRooms) -> Response:
    """Asks the other people to let the seat take its last move back. With none, it is done at once."""
    past = await _past(live, rooms, token, body.move)
    await live.room.submit(lambda now: undo.ask(now, now.table.require_seat(token), past))
    return version_of(live)


@router.post("/answer", response_model=schemas.Accepted)
async def answer_undo(body: schemas.UndoAnswer, live: Live, token: Token, rooms: AllRooms) -> Response:
    """The last yes takes the move back. One no ends the request, and the asker's own withdraws it."""
    past = await _past(live, rooms, token, body.move)
    await live.room.submit(lambda now: undo.answer(now, now.table.require_seat(token), past, body.agree))
    return version_of(live)
