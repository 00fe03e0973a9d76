"""The live socket."""

import asyncio
from contextlib import suppress
from typing import Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from tablee.engine.errors import BadInput
from tablee.server.feed import Feed, refuse
from tablee.server.routes.common import AllRooms
from tablee.server.schemas import Hello
from tablee.store.access import StoreFailed

router = APIRouter()

_HELLO_SECONDS: Final = 10


@router.websocket("/api/tables/{id}/live")
async def watch(socket: WebSocket, id: str, rooms: AllRooms) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            live = await rooms.get(id)
            await live.room.told()
        except BadInput as error:
            await refuse(socket, error)
        except StoreFailed:
            await refuse(socket, BadInput("store-unavailable"))
        else:
            # In a task of its own, or each frame would resume all the layers of the application above it.
            await asyncio.create_task(Feed(socket, rooms, live, hello).run())


async def _hello(socket: WebSocket) -> Hello:
    """Tokens come in a frame, since an address would end up in a proxy's log."""
    try:
        message = await asyncio.wait_for(socket.receive(), _HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or "")
    except (ValidationError, TimeoutError):
        raise BadInput("bad-hello") from None
