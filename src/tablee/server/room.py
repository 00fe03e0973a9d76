"""A table in memory. One input at a time: check it, try it on a copy, store it, and only then swap and tell."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import msgspec

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.engine.values import Event
from tablee.server.changes.matches import set_paused
from tablee.server.changes.progress import pass_time
from tablee.server.chat import Chat
from tablee.server.table import Change, Situation, Table, table_in
from tablee.store.tables import ChatLine, Conflict, Entry, StoreFailed, TableStore

T = TypeVar("T")

_MOST_CONFLICTS = 20


class Room:
    def __init__(self, store: TableStore, table_id: str) -> None:
        self.id = table_id
        self.now: Situation
        #: All that the present match has told, secret events included.
        self.events: list[Event] = []
        self.receipts: dict[str, int] = {}
        self.chat = Chat()
        #: Called after each change.
        self.listeners: list[Callable[[], None]] = []
        self.last_used = time.monotonic()
        self._store = store
        self._lock = asyncio.Lock()
        # False until loaded, and after any write whose fate is unknown.
        self._trusted = False
        # The instant that the match's own time has reached. None until this server has taken up its clock.
        self._moment: float | None = None

    def elapsed(self) -> int | None:
        """The milliseconds that the match has yet to be told of, if its clock runs."""
        if self._moment is None or self.now.wake_in() is None:
            return None
        return int((time.monotonic() - self._moment) * 1000)

    def seconds_to_deadline(self) -> float | None:
        elapsed = self.elapsed()
        return None if elapsed is None else max(0, (self.now.wake_in() or 0) - elapsed) / 1000

    async def refresh(self) -> None:
        """Make sure that `now` is what the database holds."""
        self.last_used = time.monotonic()
        if self._trusted and self.now.terms.game.campaign:
            # `tablee campaign` writes from another process, and a token that it has replaced must stop at once.
            stored = await self._store.latest_version(self.id) or 0
            if stored > self.now.table.version:
                async with self._lock:  # it may only have been this room's own write, still on its way
                    self._trusted = self._trusted and stored <= self.now.table.version
        if not self._trusted:
            await self._in_turn(lambda: asyncio.sleep(0))

    async def create(self, change: Change) -> None:
        await self._commit(change, None, 0)

    async def submit(self, decide: Callable[[Situation], Change | None]) -> Change | None:
        """Store and apply what `decide` makes of the table as it stands. It may be called more than once."""

        async def attempt() -> Change | None:
            # A deadline that has come is stored before the input, so one order holds for everyone.
            elapsed = self.elapsed()
            if elapsed and elapsed >= (self.now.wake_in() or 0):
                await self._commit(pass_time(self.now, elapsed), self.now.table, elapsed)
                elapsed = 0
            if not elapsed:
                change = decide(self.now)
            else:
                passed = pass_time(self.now, elapsed)
                change = decide(passed.after)
                change = change and replace(
                    change, input={**change.input, "after_milliseconds": elapsed}, events=passed.events + change.events
                )
            if change is not None:
                await self._commit(change, self.now.table, elapsed or 0)
            return change

        return await self._in_turn(attempt)

    async def say(self, seat: int | None, name: str, text: str) -> ChatLine:
        """Chat is no part of a match, so it leaves the version alone."""

        async def attempt() -> ChatLine:
            line = ChatLine(self.chat.last_number + 1, seat, name, text)
            await self._write(self._store.append_chat(self.id, line))
            self.chat = self.chat.with_line(line)
            self.tell()
            return line

        return await self._in_turn(attempt)

    async def whisper(self, token: str | None, to: int, text: str) -> Json:
        """Gives the line as its sender reads it."""

        async def attempt() -> Json:
            whisper = self.chat.next_whisper(self.now, token, to, text)
            await self._write(self._store.append_chat(self.id, whisper))
            self.chat = self.chat.with_whisper(whisper)
            self.tell()
            return self.chat.read_by(self.now.table, token)[-1]

        return await self._in_turn(attempt)

    async def _in_turn(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """On a conflict, reload and check the input again."""
        async with self._lock:
            for _ in range(_MOST_CONFLICTS):
                try:
                    await self._load_if_needed()
                    return await attempt()
                except Conflict:
                    continue
                except BadInput:
                    if not self._trusted:
                        raise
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

    async def _commit(self, change: Change, before: Table | None, elapsed: int) -> None:
        """`elapsed` is the time that the change has told the match of."""
        table = msgspec.structs.replace(change.after.table, version=before.version + 1 if before else 1)
        after = replace(change.after, table=table)
        events = [event.as_json() for event in change.events]
        entry = Entry(
            self.id, table.version, table.match, change.input, events, after.snapshot(), change.receipt, change.score
        )
        new_pack = after.terms.pack if before is None or before.pack_digest != table.pack_digest else None
        await self._write(self._store.append(entry, new_pack))
        if change.input["type"] == "undo":  # it marks earlier lines of the log, which the store works out
            self._trusted = False
            await self._load_if_needed()
            return
        self._trusted = True
        if self._moment is not None and self.now.wake_in() is not None:
            self._moment += elapsed / 1000
        else:
            self._moment = time.monotonic()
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
        table = table_in(stored.snapshot)
        files = await self._store.pack_files(table.pack_digest) if table.pack_digest else None
        self.now = Situation.from_snapshot(stored.snapshot, files)
        self.events = [Event.from_json(event) for event in stored.events]
        self.receipts = stored.receipts
        self.chat = Chat(stored.chat, stored.whispers)
        if self._moment is None and self.now.wake_in() is not None:
            # The clock ran when a server last held this table. Downtime uses none of it, and nobody is ready.
            await self._commit(set_paused(self.now, True, "paused-by-restart"), table, 0)
        self._moment = self._moment or time.monotonic()
        self._trusted = True
        self.tell()
