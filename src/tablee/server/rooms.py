"""The tables that are in memory. Idle ones leave, and come back on demand."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server import metrics
from tablee.server.changes.matches import open_table
from tablee.server.live_table import LiveTable
from tablee.server.ownership import Ownership
from tablee.server.room import Room
from tablee.server.shelf import Shelf
from tablee.server.table import new_token
from tablee.server.table_ids import is_table_id as is_table_id
from tablee.server.table_ids import keep_out_of_the_log, new_table_id
from tablee.server.thinkers import Thinking
from tablee.store import lobbies
from tablee.store.access import StoreFailed
from tablee.store.tables import TableStore

IDLE_SECONDS: Final = 600
LOBBY_DAYS: Final = 30


class Rooms:
    def __init__(self, store: TableStore, shelf: Shelf, thinkers: Thinking) -> None:
        self.store = store
        self.shelf = shelf
        self.ownership = Ownership(store)
        self.thinkers = thinkers
        self._live: dict[str, LiveTable] = {}
        self._count: int | None = None
        self.count_in_memory = self._live.__len__
        metrics.TABLES_IN_MEMORY.set_function(self.count_in_memory)
        keep_out_of_the_log()

    def __iter__(self) -> Iterator[LiveTable]:
        return (live for live in list(self._live.values()) if live.room.loaded)

    def in_memory(self, table_id: str) -> LiveTable | None:
        return self._live.get(table_id)

    async def count(self) -> int:
        """The stored tables. Those that another server made in the last minute may be left out."""
        if self._count is None:
            self._count = await self.store.count()
        return self._count

    async def create(self, asked: Json) -> tuple[str, str]:
        """A new table's id, and its host's token."""
        table_id = new_table_id()
        host_token = new_token()
        change = open_table(self.shelf, table_id, host_token, asked)
        live = self._slot(table_id)
        try:
            await live.room.create(change)
        except BaseException:
            self._forget(live)
            raise
        if self._count is not None:
            self._count += 1
        return table_id, host_token

    async def get(self, table_id: str) -> LiveTable:
        """The table as the database holds it."""
        if not is_table_id(table_id):
            raise BadInput("no-such-table")
        live = self._slot(table_id)
        known = live.room.loaded
        try:
            await live.room.refresh()
        except BadInput:
            if not live.busy:  # else its sockets would never hear of it again
                self._forget(live)
            raise
        if not known:
            live.introduce(asking=True)
        return live

    def _slot(self, table_id: str) -> LiveTable:
        if table_id not in self._live:
            self._live[table_id] = LiveTable(Room(self.store, table_id, self.ownership), self.store, self.thinkers)
        return self._live[table_id]

    def _forget(self, live: LiveTable) -> None:
        if self._live.get(live.room.id) is live:
            self._live.pop(live.room.id).close()

    def drop_idle(self, seconds: float) -> None:
        for live in list(self._live.values()):
            if not live.busy and time.monotonic() - live.room.last_used >= seconds:
                self._forget(live)

    async def expire_lobbies(self) -> None:
        while await lobbies.expire(self.store, LOBBY_DAYS * 86_400_000, set(self._live)):
            pass
        self._count = None

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 10)
            self.drop_idle(IDLE_SECONDS)
            with suppress(StoreFailed):
                await self.expire_lobbies()

    def close(self) -> None:
        while self._live:
            self._live.popitem()[1].close()
