"""A table in memory. One input at a time: check it, try it on a copy, store it, and only then swap and tell."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import msgspec

from tablee.catalog.terms import terms_from_files
from tablee.engine.errors import BadInput
from tablee.engine.values import Event
from tablee.server.table import SNAPSHOT_FORMAT, Change, Situation, Table
from tablee.store.tables import CHAT_LINES_KEPT_IN_VIEW, ChatLine, Conflict, Entry, StoreFailed, TableStore

T = TypeVar("T")

_MOST_CONFLICTS = 20


class Room:
    def __init__(self, store: TableStore, table_id: str) -> None:
        self.id = table_id
        self.now: Situation
        #: All that the present match has told, secret events included.
        self.events: list[Event] = []
        self.receipts: dict[str, int] = {}
        self.chat: list[ChatLine] = []
        #: Called after each change.
        self.listeners: list[Callable[[], None]] = []
        self.last_used = time.monotonic()
        self._store = store
        self._lock = asyncio.Lock()
        # False until loaded, and after any write whose fate is unknown.
        self._trusted = False

    async def refresh(self) -> None:
        """Make sure that `now` is what the database holds."""
        self.last_used = time.monotonic()
        if not self._trusted:
            async with self._lock:
                await self._load_if_needed()

    async def create(self, change: Change) -> None:
        await self._commit(change, None)

    async def submit(self, decide: Callable[[Situation], Change | None]) -> Change | None:
        """Store and apply what `decide` makes of the table as it stands. It may be called more than once."""

        async def attempt() -> Change | None:
            change = decide(self.now)
            if change is not None:
                await self._commit(change, self.now.table)
            return change

        return await self._in_turn(attempt)

    async def say(self, seat: int | None, name: str, text: str) -> ChatLine:
        """Chat is no part of a match, so it leaves the version alone."""

        async def attempt() -> ChatLine:
            line = ChatLine(self.chat[-1].number + 1 if self.chat else 1, seat, name, text)
            await self._write(self._store.append_chat(self.id, line))
            self.chat = [*self.chat, line][-CHAT_LINES_KEPT_IN_VIEW:]
            self.tell()
            return line

        return await self._in_turn(attempt)

    async def _in_turn(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """On a conflict, reload and check the input again."""
        async with self._lock:
            for _ in range(_MOST_CONFLICTS):
                await self._load_if_needed()
                try:
                    return await attempt()
                except Conflict:
                    continue
                except BadInput:
                    # A refusal writes nothing, so no conflict would show that memory was behind.
                    if await self._store.latest_version(self.id) == self.now.table.version:
                        raise
                    self._trusted = False
        raise StoreFailed("the table keeps changing under this server")

    async def _write(self, write: Awaitable[None]) -> None:
        try:
            await write
        except BaseException:
            self._trusted = False
            raise

    def tell(self) -> None:
        self.last_used = time.monotonic()
        for listener in self.listeners.copy():
            listener()

    async def _commit(self, change: Change, before: Table | None) -> None:
        table = msgspec.structs.replace(change.after.table, version=before.version + 1 if before else 1)
        after = replace(change.after, table=table)
        events = [event.as_json() for event in change.events]
        entry = Entry(self.id, table.version, table.match, change.input, events, after.snapshot(), change.receipt)
        new_pack = after.terms.pack if before is None or before.pack_digest != table.pack_digest else None
        await self._write(self._store.append(entry, new_pack))
        self._trusted = True
        self.now = after
        if before and before.match != table.match:
            self.events = []
        self.events += change.events
        if change.receipt is not None:
            self.receipts[change.receipt] = table.version
        self.tell()

    async def _load_if_needed(self) -> None:
        """From the latest snapshot alone: old inputs never run through today's rules."""
        if self._trusted:
            return
        stored = await self._store.load(self.id)
        if stored is None:
            raise BadInput("no-such-table")
        if stored.snapshot["format"] > SNAPSHOT_FORMAT:
            raise BadInput("table-too-new")
        table = msgspec.convert(stored.snapshot["table"], Table)
        files = await self._store.pack_files(table.pack_digest) if table.pack_digest else None
        terms = terms_from_files(table.game, len(table.seats), table.options, files)
        state = stored.snapshot["state"]
        self.now = Situation(table, terms, None if state is None else terms.resume(state))
        self.events = [Event.from_json(event) for event in stored.events]
        self.receipts = stored.receipts
        self.chat = stored.chat
        self._trusted = True
        self.tell()
