"""The tables that are in memory. Idle ones leave, and come back on demand."""

import asyncio
import re
import secrets
import time
from dataclasses import dataclass, field
from typing import Final

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server.autopilot import Autopilot
from tablee.server.changes.matches import open_table
from tablee.server.debates import Debates
from tablee.server.room import Room
from tablee.server.shelf import Shelf
from tablee.server.table import new_token
from tablee.server.thinkers import Thinkers
from tablee.server.timekeeper import Timekeeper
from tablee.store.tables import TableStore

IDLE_SECONDS: Final = 600

# No look-alike letters, and no mark that a messaging app would cut a link at. 20 of them make 99 bits.
_ID_LETTERS: Final = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH: Final = 20


def is_table_id(text: str) -> bool:
    return re.fullmatch(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}", text) is not None


@dataclass(eq=False)
class Watcher:
    """An open socket."""

    token: str | None


@dataclass
class LiveTable:
    room: Room
    debates: Debates
    autopilot: Autopilot
    timekeeper: Timekeeper
    watchers: list[Watcher] = field(default_factory=list)

    @property
    def busy(self) -> bool:
        return bool(self.watchers) or self.autopilot.busy or self.timekeeper.busy

    def close(self) -> None:
        self.debates.close()
        self.autopilot.close()
        self.timekeeper.close()


class Rooms:
    def __init__(self, store: TableStore, shelf: Shelf, thinkers: Thinkers) -> None:
        self.store = store
        self.shelf = shelf
        self._thinkers = thinkers
        self._live: dict[str, LiveTable] = {}

    async def create(self, asked: Json) -> tuple[str, str]:
        """A new table's id, and its host's token."""
        table_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
        host_token = new_token()
        change = open_table(self.shelf, table_id, host_token, asked)
        await self._slot(table_id).room.create(change)
        return table_id, host_token

    async def get(self, table_id: str) -> LiveTable:
        if not is_table_id(table_id):
            raise BadInput("no-such-table")
        live = self._slot(table_id)
        try:
            await live.room.refresh()
        except BadInput:
            self._live.pop(table_id, None)
            raise
        return live

    def _slot(self, table_id: str) -> LiveTable:
        if table_id not in self._live:
            room = Room(self.store, table_id)
            debates = Debates(room)
            self._live[table_id] = LiveTable(room, debates, Autopilot(room, debates, self._thinkers), Timekeeper(room))
        return self._live[table_id]

    def drop_idle(self, seconds: float) -> None:
        for table_id, live in list(self._live.items()):
            if not live.busy and time.monotonic() - live.room.last_used >= seconds:
                self._live.pop(table_id).close()

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 10)
            self.drop_idle(IDLE_SECONDS)

    def close(self) -> None:
        while self._live:
            self._live.popitem()[1].close()
