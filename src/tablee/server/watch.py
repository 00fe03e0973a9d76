"""Keeps watch over the other servers: follows what they store, and takes up the tables of those that have gone.

A server that is alone takes up the tables that it was running when it last stopped.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, Final

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server import metrics
from tablee.server.live_table import LiveTable
from tablee.server.rooms import Rooms
from tablee.store.access import StoreFailed
from tablee.store.news import Listener
from tablee.store.owners import sign_off

_BEAT_SECONDS: Final = 0.5
_BEAT_SECONDS_ALONE: Final = 60
_TAKEN_UP_AT_ONCE: Final = 4

log = logging.getLogger("tablee")


class Watch:
    def __init__(self, rooms: Rooms) -> None:
        #: Called with each message of another server that is about no table.
        self.listeners: list[Callable[[Json], None]] = []
        self._rooms = rooms
        self._ownership = rooms.ownership
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def kept(self) -> AsyncIterator[None]:
        store, soon = self._rooms.store, asyncio.get_running_loop().call_soon_threadsafe
        listener = None
        if store.shared:
            listener = Listener(
                store.engine, lambda server, news: soon(self._hear, server, news), lambda: soon(self._start_afresh)
            )
        for work in (self._keep_beating(), self._keep_taking_up(), self._keep_mending(), self._rooms.keep_tidy()):
            self._start(work)
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            self._rooms.close()
            if listener:
                listener.close()
                with suppress(StoreFailed):
                    await sign_off(store)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _keep_beating(self) -> None:
        known: set[str] = set()
        failing = False
        while True:
            try:
                await self._ownership.renew(live.room.id for live in self._rooms if live.room.runs_by_itself)
            except StoreFailed as error:
                if not failing:
                    log.error("The database failed: %s", error)
                failing = True
            else:
                if failing:
                    log.warning("The database is back.")
                failing = False
                if self._ownership.servers != known:
                    self._meet(newcomers=bool(self._ownership.servers - known))
                    known = self._ownership.servers
            await asyncio.sleep(_BEAT_SECONDS if self._rooms.store.shared or failing else _BEAT_SECONDS_ALONE)

    async def _keep_mending(self) -> None:
        """Tables that the database has failed come back by themselves, whether or not anyone tries again."""
        said = False
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            rooms = [live.room for live in self._rooms if live.room.needs_mending]
            try:
                if rooms:
                    await self._rooms.store.try_a_write()
                for room in rooms:
                    await room.mend()
            except StoreFailed as error:
                if not said:
                    log.error("Tables are held up until the database takes writes again: %s", error)
                said = True
            else:
                if said:
                    log.warning("No table is held up by the database any more.")
                said = False

    def _meet(self, newcomers: bool) -> None:
        for live in self._rooms:
            live.keep_only(self._ownership.servers)
            if newcomers:  # it may be one that was taken for dead, whose people are still there
                live.introduce(asking=True)

    async def _keep_taking_up(self) -> None:
        ownership = self._ownership
        owned: set[str] = set()
        while True:
            await ownership.changed.wait()
            ownership.changed.clear()
            for table_id in owned - ownership.owned:
                if (live := self._rooms.in_memory(table_id)) and live.room.loaded:
                    live.room.tell()
            owned = ownership.owned
            # Those that people are looking at come first.
            gained = sorted(ownership.gained, key=lambda table_id: self._rooms.in_memory(table_id) is None)
            for first in range(0, len(gained), _TAKEN_UP_AT_ONCE):
                await asyncio.gather(*map(self._take_up, gained[first : first + _TAKEN_UP_AT_ONCE]))
            if ownership.gained:
                await asyncio.sleep(_BEAT_SECONDS)
                ownership.changed.set()

    async def _take_up(self, table_id: str) -> None:
        if table_id in self._ownership.gained:
            try:
                await self._rooms.get(table_id)
                metrics.TAKEOVERS.inc()
            except BadInput:  # it is damaged, or has expired
                self._ownership.gained.discard(table_id)
            except StoreFailed:
                pass

    def _hear(self, server: str, messages: list[Json]) -> None:
        if server == self._rooms.store.server:
            return
        for message in messages:
            table_id = message.get("changed") or message.get("at")
            if table_id is None:
                for listener in self.listeners:
                    listener(message)
            elif live := self._rooms.in_memory(table_id):
                if "changed" in message:
                    self._catch_up(live)
                else:
                    live.hear(server, message)

    def _start_afresh(self) -> None:
        for live in self._rooms:
            self._catch_up(live)
            live.introduce(asking=True)

    def _catch_up(self, live: LiveTable) -> None:
        async def reload() -> None:
            with suppress(StoreFailed, BadInput):  # the room has told its table, or the next request is told
                await live.room.refresh()

        if live.room.fall_behind():
            self._start(reload())
