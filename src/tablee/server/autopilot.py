"""Moves that nobody sends: those of bot seats at once, and a person's when the turn clock reaches zero."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from tablee.engine import Json
from tablee.engine.errors import IllegalMove
from tablee.engine.inputs import well_formed
from tablee.server import metrics
from tablee.server.changes.moves import Turn, open_turns, play_for
from tablee.server.debates import Debates
from tablee.server.room import Room
from tablee.server.situation import Change, Situation
from tablee.server.table_ids import short
from tablee.server.thinkers import Thinking
from tablee.store.access import StoreFailed

_STAND_IN: Final = "easy"
_SEARCHES: Final = ("normal", "hard")
#: Where a game's own clock runs, a slower bot would be counted out, so the stand-in moves for it.
_SEARCH_SECONDS_ON_THE_CLOCK: Final = 3
_LONGEST_RETRY_SECONDS: Final = 10
_STORE_RETRY_SECONDS: Final = 0.5
#: Then the table is told, and the bot tries moves at random, since the rules may fail on its own choice alone.
_FAILURES_IN_SILENCE: Final = 3

log = logging.getLogger("tablee")


@dataclass
class _Countdown:
    """Kept in memory alone, so that a restart gives the whole time back."""

    allowed: float
    left: float
    running_since: float = 0.0
    task: asyncio.Task[None] | None = None

    def remaining(self) -> float:
        return max(0.0, self.left - (time.monotonic() - self.running_since)) if self.task else self.left

    def stop(self) -> None:
        self.left = self.remaining()
        if self.task:
            self.task.cancel()
            self.task = None


class Autopilot:
    def __init__(self, room: Room, debates: Debates, thinkers: Thinking, stuck: Callable[[], None]) -> None:
        self._stuck = stuck
        self._room = room
        self._debates = debates
        self._thinkers = thinkers
        self._countdowns: dict[Turn, _Countdown] = {}
        self._changed = asyncio.Event()
        room.listeners.append(self._follow)

    @property
    def busy(self) -> bool:
        return self._room.owned and any(turn.waited and one.task for turn, one in self._countdowns.items())

    def milliseconds_left(self, seat: int) -> int | None:
        """On that seat's turn clock, if it runs."""
        if not self._countdowns:
            return None
        running = (one for turn, one in self._countdowns.items() if turn.seat == seat and one.allowed)
        return next((round(countdown.remaining() * 1000) for countdown in running), None)

    def turn_clocks(self) -> list[tuple[int, int, float]]:
        """Each one's seat, question and seconds left."""
        clocks = self._countdowns.items()
        return [(turn.seat, turn.question_since, one.remaining()) for turn, one in clocks if one.allowed]

    def set_turn_clocks(self, clocks: list[tuple[int, int, float]]) -> None:
        """To those of the server that runs them. They start again when the room next tells."""
        for seat, question, left in clocks:
            for turn, countdown in self._countdowns.items():
                if countdown.allowed and (turn.seat, turn.question_since) == (seat, question):
                    countdown.stop()
                    countdown.left = left

    def close(self) -> None:
        self._room.listeners.remove(self._follow)
        for countdown in self._countdowns.values():
            countdown.stop()

    def _follow(self) -> None:
        """Keep one countdown for each open turn that needs one. Each runs by itself, so no bot waits for a person."""
        if not self._countdowns and not self._room.runs_by_itself:
            return
        self._changed.set()
        self._changed = asyncio.Event()
        table = self._room.now.table
        allowed = {
            turn: 0 if table.occupant(turn.seat).bot else table.turn_seconds for turn in open_turns(self._room.now)
        }
        for turn, countdown in list(self._countdowns.items()):
            if allowed.get(turn) != countdown.allowed:
                self._countdowns.pop(turn).stop()
        for turn, seconds in allowed.items():
            if seconds is None:
                continue
            countdown = self._countdowns.setdefault(turn, _Countdown(seconds, seconds))
            if table.paused:
                countdown.stop()
            elif countdown.task is None:
                countdown.running_since = time.monotonic()
                countdown.task = asyncio.create_task(self._answer(turn, countdown.left))

    async def _answer(self, turn: Turn, delay: float) -> None:
        """Runs until `_follow` cancels it, which it does once the turn is no longer open."""
        await asyncio.sleep(delay)
        failures = 0
        while True:
            if not self._room.owned:
                await self._changed.wait()
                continue
            try:
                await self._think_and_play(turn, at_random=failures >= _FAILURES_IN_SILENCE)
            except StoreFailed:  # the room has told its table
                await asyncio.sleep(_STORE_RETRY_SECONDS)
            except Exception:
                failures += 1
                metrics.BOT_FAILURES.inc()
                if failures <= _FAILURES_IN_SILENCE:
                    log.exception("A bot could not move at the table %s.", short(self._room.id))
                if failures >= _FAILURES_IN_SILENCE and turn.waited:
                    self._stuck()
                await asyncio.sleep(min(_LONGEST_RETRY_SECONDS, 0.125 * 2 ** min(failures, 8)))
            else:
                await asyncio.sleep(0)  # where the cancellation lands, before the bot thinks again

    async def _choose(self, now: Situation, seat: int, level: str) -> Json | None:
        if level in _SEARCHES and now.wake_in() is not None:
            with suppress(TimeoutError):
                async with asyncio.timeout(_SEARCH_SECONDS_ON_THE_CLOCK):
                    return await self._thinkers.choose(now.playing(), seat, level)
            level = _STAND_IN
        return await self._thinkers.choose(now.playing(), seat, level)

    async def _think_and_play(self, turn: Turn, at_random: bool) -> None:
        room, began = self._room, time.monotonic()
        now, changed = room.now, self._changed
        match, level = now.playing(), now.table.occupant(turn.seat).bot
        move = await self._choose(now, turn.seat, "random" if at_random else level or _STAND_IN)
        if move is None:
            await changed.wait()
            return
        if level:
            takes = match.state.duration(turn.seat, well_formed(now.terms.game, move)) / 1000
            await asyncio.sleep(began + takes - time.monotonic())
        held = False

        def decide(latest: Situation) -> Change | None:
            """During a debate, a bot that is waited for plays only what leaves its question open."""
            nonlocal held
            change = play_for(latest, turn, move)
            in_debate = bool(level and turn.waited and self._debates.holding(latest))
            held = in_debate and change is not None and turn not in open_turns(change.after)
            return None if held else change

        try:
            await room.submit(decide)
        except IllegalMove:
            if room.now is now and now.wake_in() is None:  # else the game has moved on under the same question
                raise
        if held:
            await changed.wait()
