"""Shares the bots' workers between addresses, so that one with many tables slows only its own."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from tablee.bots import LEVELS
from tablee.engine import Json
from tablee.engine.match import Match
from tablee.server.guards.clients import CLIENT
from tablee.server.guards.meters import Tally
from tablee.server.limits import Limits, past
from tablee.server.thinkers import THOUGHT_SECONDS, Thinkers

_SEARCHES: Final = ("normal", "hard")
_RETRY_SECONDS: Final = 30


@dataclass
class _Lane:
    """One for each level, so that a quick bot never queues behind its address's slow ones."""

    places: asyncio.Semaphore
    users: int = 0


class FairThinkers:
    """Stands in front of `Thinkers`, and lets a few of an address's thoughts through at a time."""

    def __init__(self, thinkers: Thinkers, limits: Limits, patience: float = THOUGHT_SECONDS) -> None:
        self._thinkers = thinkers
        self._limits = limits
        self._patience = patience
        self._lanes: dict[tuple[str, str], _Lane] = {}
        self._asked = Tally()

    def admit(self) -> None:
        """Before a request that gives bots more to do. Matches under way are never refused: they wait."""
        if self._asked[CLIENT.get()] >= self._limits.thoughts_waiting:
            raise past("thoughts_waiting", "bots-busy", seconds=_RETRY_SECONDS)

    async def choose(self, match: Match, seat: int, level: str) -> Json | None:
        address = CLIENT.get()
        if address is None:
            return await self._thinkers.choose(match, seat, level)
        # As in the workers' own queue, a search that has waited too long is left to the next cheaper level.
        while (give_back := await self._take_place(address, level)) is None:
            level = LEVELS[LEVELS.index(level) - 1]

        def finished(thought: asyncio.Task[Json | None]) -> None:
            give_back()
            if not thought.cancelled():
                thought.exception()  # else one that nobody waits for any more is logged as forgotten

        # A worker goes on with a thought that is no longer wanted, so its place stays taken until it ends.
        thought = asyncio.create_task(self._thinkers.choose(match, seat, level))
        thought.add_done_callback(finished)
        return await asyncio.shield(thought)

    def close(self) -> None:
        self._thinkers.close()

    async def _take_place(self, address: str, level: str) -> Callable[[], None] | None:
        lane = self._lanes.setdefault((address, level), _Lane(asyncio.Semaphore(self._limits.thoughts_at_once)))
        lane.users += 1
        self._asked.add(address)
        placed = False

        def leave() -> None:
            if placed:
                lane.places.release()
            self._asked.remove(address)
            lane.users -= 1
            if not lane.users:
                del self._lanes[address, level]

        try:
            async with asyncio.timeout(self._patience if level in _SEARCHES else None):
                placed = await lane.places.acquire()
        except TimeoutError:
            return None
        finally:
            if not placed:
                leave()
        return leave
