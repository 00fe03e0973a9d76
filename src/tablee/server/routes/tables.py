"""Making a table, running its matches, and playing."""

import msgspec
from fastapi import APIRouter, Request, Response
from pydantic import Field

from tablee.server import frames, schemas
from tablee.server.changes import matches
from tablee.server.live_table import LiveTable
from tablee.server.moving import play_sent
from tablee.server.routes.common import AllRooms, Live, Token, answer, policy_of, version_of

router = APIRouter(prefix="/api/tables", tags=["tables"])


class NewTable(schemas.NewTable):
    password: str | None = Field(None, repr=False, description="On a server that asks for one to create tables.")


def _admit_bots(request: Request, live: LiveTable, fills_seats: bool = False) -> None:
    if any(seat.bot if seat else fills_seats for seat in live.room.now.table.seats):
        request.app.state.fair_thinkers.admit()


@router.post("", response_model=schemas.Created)
async def create_table(request: Request, body: NewTable, rooms: AllRooms) -> Response:
    policy, asked = policy_of(request), dict(body)
    policy.check_password(asked.pop("password"))
    policy.admit_table(await rooms.count())
    table_id, host_token = await rooms.create(asked)
    return answer({"id": table_id, "host_token": host_token})


@router.get("/{id}", response_model=schemas.TableState)
async def read_table(live: Live, token: Token) -> Response:
    """As the token's seat sees it, or as a spectator does."""
    table = live.room.now.table
    return answer(msgspec.Raw(frames.Picture(live).as_seen_by(table.reader(token), table.is_host(token))))


@router.patch("/{id}", response_model=schemas.Accepted)
async def change_settings(body: schemas.Settings, live: Live, token: Token, rooms: AllRooms) -> Response:
    """For the host. After a match, this takes everyone back to the lobby, for this game or another."""
    asked = {name: getattr(body, name) for name in body.model_fields_set}
    await live.room.submit(lambda now: matches.configure(now, token, rooms.shelf, asked))
    return version_of(live)


@router.post("/{id}/start", response_model=schemas.Accepted)
async def start_match(
    request: Request, live: Live, token: Token, rooms: AllRooms, body: schemas.Start | None = None
) -> Response:
    """For the host. Starts with whoever came."""
    _admit_bots(request, live, fills_seats=bool(body and body.bots))
    await live.room.submit(lambda now: matches.start(now, token, rooms.shelf, body.bots if body else None))
    return version_of(live)


@router.post("/{id}/rematch", response_model=schemas.Accepted)
async def start_rematch(
    request: Request, live: Live, token: Token, rooms: AllRooms, body: schemas.Rematch | None = None
) -> Response:
    """For the host, once the match is over. Same game, same seats, same tokens. A campaign goes on this way."""
    _admit_bots(request, live)
    asked = body.model_dump(exclude_unset=True) if body else {}
    await live.room.submit(lambda now: matches.rematch(now, token, rooms.shelf, asked))
    return version_of(live)


@router.post("/{id}/pause", response_model=schemas.Accepted)
async def pause_match(body: schemas.Pause, live: Live, token: Token) -> Response:
    """For the host. While paused, nobody moves and no clock runs."""
    await live.room.submit(lambda now: matches.pause(now, token, body.paused))
    return version_of(live)


@router.post("/{id}/ready", response_model=schemas.Accepted)
async def let_bots_go(body: schemas.Ready, live: Live, token: Token) -> Response:
    """For a seat that needs no more time in this debate. The version stays as it is."""
    live.debates.ready(live.room.now.table.require_seat(token), body.debate)
    return version_of(live)


@router.post("/{id}/moves", response_model=schemas.Accepted)
async def play_move(body: schemas.SentMove, live: Live, token: Token, rooms: AllRooms) -> Response:
    """An accepted `id`, sent again, gives the same answer and plays nothing."""
    return answer({"version": await play_sent(rooms, live.room.id, token, body.id, body.move, body.version)})
