"""What one socket is sent. A slow reader skips versions, never events, and holds up nobody."""

import asyncio
from contextlib import suppress

import msgspec
from fastapi import WebSocket, WebSocketDisconnect

from tablee.engine.errors import BadInput
from tablee.server import faults, frames
from tablee.server.errors import error_body
from tablee.server.live_table import LiveTable
from tablee.server.outlet import outlet_of
from tablee.server.presence import Watcher
from tablee.server.refused import status_of
from tablee.server.rooms import Rooms
from tablee.server.schemas import Hello
from tablee.server.socket_moves import answer_to
from tablee.server.table import hashed
from tablee.store.access import StoreFailed

_encode = msgspec.json.Encoder().encode


async def refuse(socket: WebSocket, error: BadInput) -> None:
    await socket.send_text(_encode({"type": "error", **error_body(error, socket)}).decode())
    await socket.close(4000 + status_of(error))


class Feed:
    def __init__(self, socket: WebSocket, rooms: Rooms, live: LiveTable, hello: Hello) -> None:
        self._rooms = rooms
        self._socket = socket
        self._live = live
        self._room = live.room
        self._hello = hello
        self._outlet = outlet_of(socket.scope)
        #: Waits for a slow reader, or closes the socket. Nothing is sent meanwhile.
        self._held_by: asyncio.Task[None] | None = None
        self._answers: list[bytes] = []
        self._pinged = False
        self._last_stamp: object = None
        self._last_chat: object = None
        #: Whose secrets this socket is sent.
        self._token = None if hello.public else hello.token
        # Who the reader is, and the picture's `cast` for which that was worked out.
        self._seat: int | None = None
        self._host = False
        self._cast: object = None
        self._story: object = None  # the match, the seat and the number of undos whose events are being sent
        self._events_read = 0
        self._events_sent = 0
        self._lines_sent = 0
        self._whispers_sent = 0

    async def run(self) -> None:
        audience, presence, token = self._live.audience, self._live.presence, self._hello.token
        watcher = Watcher(None if token is None else hashed(token))
        audience.readers.append(self._update)
        presence.watchers.append(watcher)
        if self._hello.debates:
            self._live.debates.join(watcher.token_hash)
        presence.changed()
        self._outlet.before_stopping = self._finish_answering
        try:
            while (message := await self._socket.receive())["type"] != "websocket.disconnect":
                await self._answer(message.get("text") or "")
                audience.update_soon()
        finally:
            self._outlet.before_stopping = None
            if self._held_by:
                self._held_by.cancel()
            audience.readers.remove(self._update)
            presence.watchers.remove(watcher)
            if self._hello.debates:
                self._live.debates.leave(watcher.token_hash)
            presence.changed()

    async def _answer(self, text: str) -> None:
        room = self._room
        if answer := await answer_to(text, self._rooms, room.id, self._token, self._socket):
            self._answers.append(_encode(answer))
            await self._outlet.writable.wait()  # or answers would pile up for one who reads none
        else:
            if room.trouble != "store":  # a late pong would have the page drop a socket that tells it why it waits
                with suppress(StoreFailed, BadInput):
                    await room.refresh()
            self._pinged = True

    async def _finish_answering(self) -> None:
        await self._room.settled()
        self._live.audience.update()

    def _update(self, picture: frames.Picture | None) -> None:
        """There is no picture of a table whose rules fail."""
        if self._held_by:
            return
        if picture is None:
            self._held_by = asyncio.create_task(self._close(BadInput("server-error")))
            return
        if not self._outlet.writable.is_set():
            self._held_by = asyncio.create_task(self._wait_for_the_reader())
            return
        try:
            if picture.stamp != self._last_stamp:
                self._last_stamp = picture.stamp
                self._send_table(picture)
            if self._room.chat is not self._last_chat:
                self._send_chat()
        except Exception:
            self._held_by = asyncio.create_task(self._close(faults.rule_failed(self._room.id)))
        else:
            if self._answers or self._pinged:
                self._send_answers()

    def _send_answers(self) -> None:
        for answer in self._answers:
            self._outlet.send_text(answer)
        if self._pinged:
            self._outlet.send_text(b'{"type":"pong"}')
        self._answers, self._pinged = [], False

    async def _wait_for_the_reader(self) -> None:
        await self._outlet.writable.wait()
        self._held_by = None
        self._live.audience.update_soon()

    async def _close(self, error: BadInput) -> None:
        with suppress(WebSocketDisconnect):
            await refuse(self._socket, error)

    def _send_chat(self) -> None:
        self._last_chat = chat = self._room.chat
        lines = chat.read_by(self._room.now.table, self._token, self._lines_sent, self._whispers_sent)
        if lines:
            self._lines_sent = chat.last_number
            whispers = (line["number"] for line in lines if "to" in line)
            self._whispers_sent = max(whispers, default=self._whispers_sent)
            self._outlet.send_text(_encode({"type": "chat", "lines": lines}))

    def _send_table(self, picture: frames.Picture) -> None:
        if picture.cast != self._cast:
            self._recognise(picture)
        log, first = self._room.events or [], self._events_sent
        events = frames.events_for(log[self._events_read :], self._seat)
        self._events_read, self._events_sent = len(log), first + len(events)
        self._outlet.send_text(picture.as_seen_by(self._seat, self._host, events, first))

    def _recognise(self, picture: frames.Picture) -> None:
        """A seat that was handed over must stop showing its secrets at once."""
        table = self._room.now.table
        self._cast, self._seat = picture.cast, table.seat_of(self._token)
        self._host = table.is_host(self._hello.host_token) or table.is_host(self._hello.token)
        story = (table.match, self._seat, table.trail.count)
        if self._story != story:
            self._story, self._events_read, self._events_sent = story, 0, 0
