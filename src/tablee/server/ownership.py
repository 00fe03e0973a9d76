"""The tables whose clocks and bots this server runs."""

import asyncio
from collections.abc import Iterable

from tablee.store.access import Access
from tablee.store.owners import call_roll


class Ownership:
    def __init__(self, store: Access) -> None:
        self.owned: set[str] = set()
        #: Owned, and not taken up yet. If a clock runs there, nobody was keeping it.
        self.gained: set[str] = set()
        self.servers: set[str] = set()
        #: Set when a table is gained or lost.
        self.changed = asyncio.Event()
        self._store = store
        self._lock = asyncio.Lock()
        self._wanted: set[str] = set()

    async def claim(self, table_id: str) -> None:
        """Own a table, unless a living server does. Claims that wait together are made together."""
        if table_id in self.owned:
            self.gained.add(table_id)  # or a renewal could give it up before it is seen to be in use
            return
        self._wanted.add(table_id)
        async with self._lock:
            if table_id in self._wanted:
                await self._call_roll(self._wanted.copy(), set())

    async def renew(self, in_use: Iterable[str]) -> None:
        """Show that this server lives. It asks for the tables in use, and gives up its others."""
        async with self._lock:
            needed = set(in_use)  # read only now, since a claim may have come first
            released = self.owned - needed - self.gained
            self.owned = self.owned - released  # at once, so that a claim made meanwhile asks for it again
            await self._call_roll(needed - self.owned, released)

    async def _call_roll(self, wanted: set[str], released: set[str]) -> None:
        roll = await call_roll(self._store, wanted, released)
        if roll.owned != self.owned:
            self.changed.set()
        self.gained = (self.gained | (roll.owned - self.owned)) & roll.owned
        self.owned, self.servers = roll.owned, roll.servers
        self._wanted -= wanted
