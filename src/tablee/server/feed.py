"""What one socket is sent. A slow reader skips versions, never events, and holds up nobody."""

import asyncio
from contextlib import suppress

import msgspec
from fastapi import WebSocket, WebSocketDisconnect

from tablee.engine.errors import BadInput
from tablee.server import faults, frames
from tablee.server.errors import error_body
from tablee.server.live_table import LiveTable
from tablee.server.presence import Watcher
from tablee.server.refused import status_of
from tablee.server.schemas import Hello
from tablee.server.table import hashed
from tablee.store.access import StoreFailed

_encode = msgspec.json.Encoder().encode


async def refuse(socket: WebSocket, error: BadInput) -> None:
    await socket.send_text(_encode({"type": "error", **error_body(error, socket)}).decode())
    await socket.close(4000 + status_of(error))


class Feed:
    def __init__(self, socket: WebSocket, live: LiveTable, hello: Hello) -> None:
        self._socket = socket
        self._live = live
        self._hello = hello
        self._changed = asyncio.Event()
        self._pinged = False
        self._last_state: object = None
        self._last_chat: object = None
        #: Whose secrets this socket is sent.
        self._token = None if hello.public else hello.token
        # Who the reader is, and the seats and host for which that was worked out.
        self._seat: int | None = None
        self._host = False
        self._people: object = None
        self._story: object = None  # the match, the seat and the number of undos whose events are being sent
        self._events_read = 0
        self._events_sent = 0
        self._lines_sent = 0
        self._whispers_sent = 0

    async def run(self) -> None:
        room, presence, token = self._live.room, self._live.presence, self._hello.token
        watcher = Watcher(None if token is None else hashed(token))
        room.listeners.append(self._changed.set)
        presence.watchers.append(watcher)
        if self._hello.debates:
            self._live.debates.join(watcher.token_hash)
        presence.changed()
        sender = asyncio.create_task(self._keep_sending())
        try:
            while not sender.done() and (await self._socket.receive())["type"] != "websocket.disconnect":
                with suppress(StoreFailed, BadInput):
                    await room.refresh()
                self._pinged = True
                self._changed.set()
        finally:
            sender.cancel()
            room.listeners.remove(self._changed.set)
            presence.watchers.remove(watcher)
            if self._hello.debates:
                self._live.debates.leave(watcher.token_hash)
            presence.changed()

    async def _keep_sending(self) -> None:
        with suppress(WebSocketDisconnect):
            while True:
                await self._changed.wait()
                self._changed.clear()
                try:
                    news = self._news()
                except Exception:
                    return await refuse(self._socket, faults.rule_failed(self._live.room.id))
                for frame in news:
                    await self._socket.send({"type": "websocket.send", "text": frame.decode()})

    def _news(self) -> list[bytes]:
        room, news = self._live.room, []
        common = frames.common_to_all(self._live)
        if common.state != self._last_state:
            self._last_state = common.state
            news.append(self._table_frame(common))
        if room.chat is not self._last_chat:
            self._last_chat = room.chat
            lines = room.chat.read_by(room.now.table, self._token, self._lines_sent, self._whispers_sent)
            if lines:
                self._lines_sent = room.chat.last_number
                whispers = (line["number"] for line in lines if "to" in line)
                self._whispers_sent = max(whispers, default=self._whispers_sent)
                news.append(_encode({"type": "chat", "lines": lines}))
        if self._pinged:
            self._pinged = False
            news.append(b'{"type":"pong"}')
        return news

    def _table_frame(self, common: frames.Common) -> bytes:
        room = self._live.room
        table, log = room.now.table, room.events or []
        # A seat that was handed over must stop showing its secrets at once.
        if (people := (table.seats, table.host_hash)) != self._people:
            self._people, self._seat = people, table.seat_of(self._token)
            self._host = table.is_host(self._hello.host_token) or table.is_host(self._hello.token)
        story = (table.match, self._seat, table.trail.count)
        if self._story != story:
            self._story, self._events_read, self._events_sent = story, 0, 0
        events = frames.events_for(log[self._events_read :], self._seat)
        own = frames.own_to(room.now, self._seat, self._host)
        own["events"], own["events_from"] = events, self._events_sent
        self._events_read = len(log)
        self._events_sent += len(events)
        return b'{"type":"table",%b,%b' % (common.encoded, _encode(own)[1:])
