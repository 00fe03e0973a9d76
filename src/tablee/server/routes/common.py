"""What every route needs."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

import msgspec
from fastapi import Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from tablee.engine.errors import BadInput
from tablee.server import faults
from tablee.server.guards.policy import Policy
from tablee.server.live_table import LiveTable
from tablee.server.rooms import Rooms

_bearer = HTTPBearer(auto_error=False, description="A seat's token, or the host's.")


async def _token(
    request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    if given is None and request.headers.get("authorization"):
        raise BadInput("token-needed")  # else a misspelt header would silently make a spectator
    return given.credentials if given else None


async def _rooms(connection: HTTPConnection) -> Rooms:
    rooms: Rooms = connection.app.state.rooms
    return rooms


Token = Annotated[str | None, Depends(_token)]
AllRooms = Annotated[Rooms, Depends(_rooms)]


async def _live(id: str, rooms: AllRooms) -> AsyncIterator[LiveTable]:
    """A rule that raises in the route is logged and counted with its table."""
    try:
        yield await rooms.get(id)
    except (*faults.FORESEEN, RequestValidationError):
        raise
    except Exception:
        raise faults.rule_failed(id) from None


Live = Annotated[LiveTable, Depends(_live, scope="function")]


def policy_of(request: Request) -> Policy:
    policy: Policy = request.app.state.policy
    return policy


def answer(data: Any) -> Response:
    """Encoded as it is. A route's `response_model` only describes it, which spares each view a second walk."""
    return Response(msgspec.json.encode(data), media_type="application/json", headers={"Cache-Control": "no-store"})


def version_of(live: LiveTable) -> Response:
    return answer({"version": live.room.now.table.version})
