"""For someone who comes back: all their tables in one request."""

from typing import Annotated, Final, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server import faults
from tablee.server.glance import glance
from tablee.server.guards.clients import CLIENT
from tablee.server.rooms import Rooms
from tablee.server.routes.common import AllRooms, answer, policy_of
from tablee.server.schemas import Body

MOST_TABLES: Final = 50
MOST_TOKENS: Final = 20

router = APIRouter(tags=["tables"])


class HeldTable(Body):
    id: str
    tokens: list[str] = Field(default_factory=list, max_length=MOST_TOKENS)


class HeldTables(Body):
    tables: Annotated[list[HeldTable], Field(max_length=MOST_TABLES)]


class Call(BaseModel):
    kind: Literal["turn", "clock", "debate", "offer", "undo"]
    key: str = Field(description="The same for as long as this call stands, and new for the next one.")


class LatestWhisper(BaseModel):
    seat: int
    number: int


class HeldSeat(BaseModel):
    seat: int
    calls: list[Call]
    whispers: list[LatestWhisper] = Field(description="The latest from each seat that has sent this one any.")


class GlancedSeat(BaseModel):
    name: str
    bot: bool


class Glance(BaseModel):
    game: str
    stage: Literal["lobby", "playing", "paused", "between", "over"]
    campaign: bool
    seats: list[GlancedSeat | None]
    waiting: list[int] = Field(description="Empty in a game with a master, and while a game's clock runs.")
    winners: list[int]
    held: list[HeldSeat | None] = Field(description="One for each token: `null` if it holds no seat.")


class NoGlance(BaseModel):
    code: str = Field(description="Why the table cannot be shown, such as `no-such-table`.")


@router.post("/api/glances", response_model=list[Glance | NoGlance])
async def glance_at_tables(request: Request, body: HeldTables, rooms: AllRooms) -> Response:
    """One answer for each table, in order. It wakes a table's bots and its turn clock, as opening it does."""
    policy_of(request).requests.take(CLIENT.get(), len(body.tables))
    return answer([await _glance_at(rooms, held) for held in body.tables])


async def _glance_at(rooms: Rooms, held: HeldTable) -> Json:
    try:
        with faults.rules_of(held.id):
            return glance(await rooms.get(held.id), held.tokens)
    except BadInput as refusal:
        return {"code": refusal.code}
