"""A table in memory. One input at a time: check it, try it on a copy, store it, and only then swap and tell."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from msgspec.structs import replace

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.engine.values import Event
from tablee.server import faults, metrics
from tablee.server.changes.matches import set_paused
from tablee.server.changes.progress import pass_time
from tablee.server.chat import Chat
from tablee.server.loading import Loaded, load_events, load_table
from tablee.server.ownership import Ownership
from tablee.server.situation import Change, Situation
from tablee.server.table import Table
from tablee.store.access import Conflict, StoreFailed
from tablee.store.tables import ChatLine, Marks, TableStore

T = TypeVar("T")

_MOST_CONFLICTS: Final = 50
#: A game's clock runs on through a shorter failure of the database.
_OUTAGE_SECONDS: Final = 2.0


class Room:
    def __init__(self, store: TableStore, table_id: str, ownership: Ownership | None = None) -> None:
        """Without `ownership`, it is for a command that only changes the table, and runs nothing there."""
        self.id = table_id
        self.now: Situation
        self.loaded = False
        #: Whether a clock or a bot is at work here.
        self.runs_by_itself = False
        #: All that the present match has told, secret events included. None until someone has asked for them.
        self.events: list[Event] | None = None
        self.chat = Chat()
        self.trouble: faults.Trouble | None = None
        #: Called after each change.
        self.listeners: list[Callable[[], None]] = []
        self.last_used = time.monotonic()
        self._store = store
        self._ownership = ownership
        self._lock = asyncio.Lock()
        # False until loaded, after any write whose fate is unknown, and when another server has written.
        self._trusted = False
        self._behind = False
        # The instant that the match's own time has reached.
        self._moment = 0.0
        self._failing_since: float | None = None
        self._failures = 0
        self._load_failed = False

    @property
    def owned(self) -> bool:
        """Whether this server runs the table's clocks and bots."""
        ownership = self._ownership
        return ownership is not None and self.id in ownership.owned and self.id not in ownership.gained

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def needs_mending(self) -> bool:
        return self._failing_since is not None

    def elapsed(self) -> int | None:
        """The milliseconds that the match has yet to be told of, if its clock runs."""
        return None if self.now.wake_in() is None else int((time.monotonic() - self._moment) * 1000)

    def seconds_to_deadline(self) -> float | None:
        elapsed = self.elapsed()
        return None if elapsed is None else max(0, (self.now.wake_in() or 0) - elapsed) / 1000

    def fall_behind(self) -> bool:
        """Note that another server has written. False if that was known."""
        known, self._behind = self._behind, True
        return not known

    async def refresh(self) -> None:
        """Make sure that `now` is what the database holds."""
        self.last_used = time.monotonic()
        # `tablee campaign` writes from another process too, and a token that it has replaced must stop at once.
        if self._in_step() and (self._store.shared or self.now.terms.game.campaign):
            began = time.monotonic()
            try:
                stored = await self._store.marks(self.id)
            except StoreFailed:
                self._store_failed(began)
                raise
            if self._is_short_of(stored):
                async with self._lock:  # it may only have been this room's own write, still on its way
                    self._trusted = self._trusted and not self._is_short_of(stored)
        if not self._in_step():
            await self._in_turn(lambda: asyncio.sleep(0), writes=False)

    async def mend(self) -> None:
        """The database takes writes again: find what it kept, and tell the table."""

        async def attempt() -> None:
            self._failing_since = None
            if self.trouble == "store":
                self.trouble = None
                self.tell()

        self._behind = True
        try:
            await self._in_turn(attempt, writes=False)
        except BadInput:  # it is damaged, which each request is told
            await attempt()

    async def settled(self) -> None:
        """Returns once the inputs that have come so far are stored or refused."""
        async with self._lock:
            pass

    async def told(self) -> list[Event]:
        """`events`, which go with `now` until the caller next awaits."""
        if self.events is None:
            async with self._lock:
                self.events = self.events or await load_events(self._store, self.now.table)
        return self.events

    async def create(self, change: Change) -> None:
        self.events = []
        await self._commit(change, None, 0)

    async def submit(self, decide: Callable[[Situation], Change | None]) -> Change | None:
        """Store and apply what `decide` makes of the table as it stands. It may be called more than once."""

        async def attempt() -> Change | None:
            elapsed = self.elapsed()
            passed = await self._pass_time(elapsed) if elapsed else None
            change = decide(passed.after if passed else self.now)
            if change is None:
                return None
            if passed:
                given = {**change.input, "after_milliseconds": elapsed}
                change = replace(change, input=given, events=passed.events + change.events)
            return await self._commit(change, self.now.table, (elapsed or 0) if passed else 0)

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

    def tell(self) -> None:
        self.last_used = time.monotonic()
        if self.loaded:
            for listener in self.listeners.copy():
                try:
                    listener()
                except Exception:  # what was stored stands, and the other listeners must hear of it
                    faults.rule_failed(self.id)

    def report(self, trouble: faults.Trouble) -> None:
        """It stands until the table's next change."""
        if self.trouble != trouble:
            self.trouble = trouble
            self.tell()

    def _in_step(self) -> bool:
        return self._trusted and not self._behind and not (self._ownership and self.id in self._ownership.gained)

    def _is_short_of(self, stored: Marks) -> bool:
        held = (self.now.table.version, self.chat.last_number, len(self.chat.whispers))
        return any(there > here for there, here in zip(stored, held, strict=True))

    async def _in_turn(self, attempt: Callable[[], Awaitable[T]], writes: bool = True) -> T:
        """On a conflict, reload and check the input again."""
        failures = self._failures
        async with self._lock:
            # A locked database takes seconds to refuse, which each of those in the queue would wait for in turn.
            if self._failures != failures and self.trouble == "store" and (writes or self._load_failed):
                raise StoreFailed("it failed for the request before this one")
            began = time.monotonic()
            try:
                for _ in range(_MOST_CONFLICTS):
                    try:
                        if not self._in_step():
                            await self._load()
                        return await attempt()
                    except Conflict:
                        continue
                    except BadInput:
                        # A refusal writes nothing, so no conflict would show that memory was behind.
                        if not self._trusted or (await self._store.marks(self.id)).version == self.now.table.version:
                            raise
                        self._trusted = False
                raise StoreFailed("the table keeps changing under this server")
            except StoreFailed:
                self._store_failed(began)
                raise
            except asyncio.CancelledError:
                if self.loaded and not self._trusted:  # a write may yet land, which nobody would tell the table of
                    self._failing_since = self._failing_since or time.monotonic()
                raise
            except faults.FORESEEN:
                raise
            except Exception:
                raise faults.rule_failed(self.id) from None

    def _store_failed(self, since: float) -> None:
        metrics.STORE_FAILURES.inc()
        self._failures += 1
        if self.loaded:
            self._failing_since = self._failing_since or since
        self.report("store")

    async def _pass_time(self, elapsed: int) -> Change | None:
        """A deadline that has come is stored before the input, so one order holds for everyone. Less time is not."""
        try:
            passed = pass_time(self.now, elapsed)
            if elapsed < (self.now.wake_in() or 0):
                return passed
            await self._commit(passed, self.now.table, elapsed)
        except (Conflict, StoreFailed):
            raise
        except Exception:
            failure = faults.rule_failed(self.id)
            await self._pause("paused-by-fault")
            raise failure from None
        return None

    async def _pause(self, why: str) -> None:
        """At the last stored moment, so that the time since is given back."""
        await self._commit(set_paused(self.now, True, why), self.now.table, 0)

    async def _write(self, write: Awaitable[None]) -> None:
        try:
            await write
        except BaseException:
            self._trusted = False
            raise
        self._failing_since = self.trouble = None

    async def _commit(self, change: Change, before: Table | None, elapsed: int) -> Change:
        """`elapsed` is the time that the change has told the match of. Gives the change, with its version."""
        table = replace(change.after.table, version=before.version + 1 if before else 1)
        after = Situation(table, change.after.terms, change.after.match)
        was, runs = self.now if before else None, after.runs_by_itself()
        claimant = self._ownership if runs and not self.runs_by_itself else None
        if claimant:
            await claimant.claim(self.id)  # first, or another server would find a clock that nobody keeps
        entry = change.as_entry(after, starts=was is not None and was.match is None and after.match is not None)
        new_pack = after.terms.pack if before is None or before.pack_digest != table.pack_digest else None
        await self._write(self._store.append(entry, new_pack))
        if claimant:  # a table that was gained in any other way has yet to be taken up
            claimant.gained.discard(self.id)
        if change.input["type"] == "undo":  # it marks earlier lines of the log, which the store works out
            await self._load()
        else:
            self._moment = self._moment + elapsed / 1000 if was and was.wake_in() is not None else time.monotonic()
            self.now, self.runs_by_itself, self.loaded, self._trusted = after, runs, True, True
            if before and before.match != table.match:
                self.events = []
            if self.events is not None:
                self.events += change.events
            self.tell()
        if change.input["type"] == "move":
            metrics.MOVES.stored += 1
        return Change(change.input, after)

    async def _load(self) -> None:
        self._trusted = self._behind = False
        held = Loaded(self.now, self.events, self.chat, 0) if self.loaded else None
        self._load_failed = True
        found = await load_table(self._store, self.id, held)
        runs = found.now.runs_by_itself()
        if self._ownership and not held and runs:
            await self._ownership.claim(self.id)
        if not held or held.now.table.version != found.now.table.version:
            self._moment = time.monotonic() - max(0, self._store.now() - found.stored_at) / 1000
            self.trouble = None
        self.now, self.events, self.chat, self.loaded = found.now, found.events, found.chat, True
        self.runs_by_itself = runs
        if self._ownership and self.now.wake_in() is not None:
            # Downtime uses no sand, and when it ends nobody is ready.
            if self.id in self._ownership.gained:
                await self._pause("paused-by-restart")
            elif self._failing_since and time.monotonic() - self._failing_since > _OUTAGE_SECONDS:
                await self._pause("paused-by-fault")
        if self._ownership:
            self._ownership.gained.discard(self.id)
        self._trusted, self._load_failed = True, False
        self.tell()
