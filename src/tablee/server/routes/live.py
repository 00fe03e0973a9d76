"""The live socket. It only tells: moves go over HTTP, where one can be sent again safely."""

import asyncio
from contextlib import suppress
from typing import Final

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server import frames
from tablee.server.errors import error_body
from tablee.server.refused import status_of
from tablee.server.rooms import LiveTable, Watcher
from tablee.server.routes.common import AllRooms
from tablee.server.schemas import Hello
from tablee.store.tables import StoreFailed

router = APIRouter()

_HELLO_SECONDS: Final = 10


@router.websocket("/api/tables/{id}/live")
async def watch(socket: WebSocket, id: str, rooms: AllRooms) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            live = await rooms.get(id)
        except (BadInput, StoreFailed) as failure:
            error = failure if isinstance(failure, BadInput) else BadInput("store-unavailable")
            await _send(socket, {"type": "error", **error_body(error, socket)})
            await socket.close(4000 + status_of(error))
        else:
            await _Feed(socket, live, hello).run()


async def _hello(socket: WebSocket) -> Hello:
    """Tokens come in a frame, since an address would end up in a proxy's log."""
    try:
        message = await asyncio.wait_for(socket.receive(), _HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or "")
    except (ValidationError, TimeoutError):
        raise BadInput("bad-hello") from None


async def _send(socket: WebSocket, frame: Json) -> None:
    await socket.send_text(msgspec.json.encode(frame).decode())


class _Feed:
    """Sends the table whenever it changes. A slow reader skips versions, never events, and holds up nobody."""

    def __init__(self, socket: WebSocket, live: LiveTable, hello: Hello) -> None:
        self._socket = socket
        self._live = live
        self._hello = hello
        self._changed = asyncio.Event()
        self._pinged = False
        self._last_state: object = None
        #: Whose secrets this socket is sent.
        self._token = None if hello.public else hello.token
        self._story: object = None  # the match, the seat and the number of undos whose events are being sent
        self._events_read = 0
        self._events_sent = 0
        self._lines_sent = 0
        self._whispers_sent = 0

    async def run(self) -> None:
        room, watcher = self._live.room, Watcher(self._hello.token)
        room.listeners.append(self._changed.set)
        self._live.watchers.append(watcher)
        if self._hello.debates:
            self._live.debates.join(watcher.token)
        room.tell()
        sender = asyncio.create_task(self._keep_sending())
        try:
            while (await self._socket.receive())["type"] != "websocket.disconnect":
                self._pinged = True
                self._changed.set()
                with suppress(StoreFailed):
                    await room.refresh()
        finally:
            sender.cancel()
            room.listeners.remove(self._changed.set)
            self._live.watchers.remove(watcher)
            if self._hello.debates:
                self._live.debates.leave(watcher.token)
            room.tell()

    async def _keep_sending(self) -> None:
        with suppress(WebSocketDisconnect):
            while True:
                await self._changed.wait()
                self._changed.clear()
                for frame in self._news():
                    await _send(self._socket, frame)

    def _news(self) -> list[Json]:
        room, news = self._live.room, []
        state = (room.now.table.version, self._live.watchers.copy(), self._live.debates.holding(room.now))
        if state != self._last_state:
            self._last_state = state
            news.append(self._table_frame())
        lines = room.chat.read_by(room.now.table, self._token, self._lines_sent, self._whispers_sent)
        if lines:
            self._lines_sent = room.chat.last_number
            self._whispers_sent = max((line["number"] for line in lines if "to" in line), default=self._whispers_sent)
            news.append({"type": "chat", "lines": lines})
        if self._pinged:
            self._pinged = False
            news.append({"type": "pong"})
        return news

    def _table_frame(self) -> Json:
        # The token is looked up each time: a seat that was handed over must stop showing its secrets at once.
        table = self._live.room.now.table
        seat = table.seat_of(self._token)
        story = (table.match, seat, table.trail.count)
        if self._story != story:
            self._story, self._events_read, self._events_sent = story, 0, 0
        events = frames.events_for(self._live.room.events[self._events_read :], seat)
        host = table.is_host(self._hello.host_token) or table.is_host(self._hello.token)
        frame = {"type": "table", **frames.table_for(self._live, seat, host)}
        frame.update(events=events, events_from=self._events_sent)
        self._events_read = len(self._live.room.events)
        self._events_sent += len(events)
        return frame
