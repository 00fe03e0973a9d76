"""What a table has been told, and the scores that a server keeps."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from tablee.engine.errors import BadInput
from tablee.engine.values import Event
from tablee.server import frames, markdown_log, schemas
from tablee.server.changes.progress import ranking_of
from tablee.server.errors import language_of
from tablee.server.live_table import LiveTable
from tablee.server.rooms import Rooms
from tablee.server.routes.common import AllRooms, Live, Token, answer

router = APIRouter(prefix="/api/tables/{id}", tags=["history"])

MatchNumber = Annotated[int | None, Query(description="An earlier match of a campaign, counted from 1.")]


async def _events(live: LiveTable, rooms: Rooms, match: int | None) -> list[Event]:
    """Only a campaign gives earlier matches: elsewhere a seat's number may have been another player's."""
    table = live.room.now.table
    if match is None or match == table.match:
        return await live.room.told()
    if table.memory is None or not 1 <= match < table.match:
        raise BadInput("no-such-match")
    return [Event.from_json(event) for event in await rooms.store.events(table.id, match)]


@router.get("/events", response_model=list[schemas.Told])
async def read_events(live: Live, token: Token, rooms: AllRooms, match: MatchNumber = None) -> Response:
    """All that the reader has been told in a match."""
    seat = live.room.now.table.reader(token)
    return answer(frames.events_for(await _events(live, rooms, match), seat))


@router.get("/log", response_class=Response, responses={200: {"content": {"text/markdown": {}}}})
async def export_log(
    request: Request, live: Live, token: Token, rooms: AllRooms, match: MatchNumber = None, secrets: bool = False
) -> Response:
    """A campaign match's log: what everyone was told or, with `secrets`, what the token's seat was."""
    now = live.room.now
    table, game = now.table, now.terms.game
    table.reader(token)
    seat = table.require_seat(token) if secrets else None
    now.require_campaign()
    events = [event for event in await _events(live, rooms, match) if event.reaches(seat)]
    names = [occupant.name if occupant else "" for occupant in table.seats]
    log = markdown_log.render(game, match or table.match, events, names, language_of(request))
    return Response(log, media_type="text/markdown", headers={"Cache-Control": "no-store"})


@router.get("/chronicle", response_model=schemas.JsonObject)
async def read_chronicle(live: Live) -> Response:
    """The campaign's story so far, in a game that tells one. It holds no secret."""
    now = live.room.now
    if now.match is None:
        raise BadInput("not-started")
    chronicle = now.match.chronicle()
    if chronicle is None:
        raise BadInput("no-chronicle", game=now.table.game)
    return answer(chronicle)


@router.get("/best-scores", response_model=list[schemas.BestScore])
async def read_best_scores(live: Live, rooms: AllRooms) -> Response:
    """This server's ten best, among matches like this table's. Empty if its game keeps none."""
    table = live.room.now.table
    ranking = ranking_of(live.room.now.terms, table)
    return answer([] if ranking is None else await rooms.store.best_scores(ranking, table.id, table.match))
