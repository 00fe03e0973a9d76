"""Wakes a match at its deadline, whoever is connected."""

import asyncio
from typing import Final

from tablee.engine.errors import BadInput
from tablee.server.room import Room
from tablee.store.access import StoreFailed

_RETRY_SECONDS: Final = 0.5


class Timekeeper:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()
        room.listeners.append(self._follow)

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def close(self) -> None:
        self._room.listeners.remove(self._follow)
        if self._task:
            self._task.cancel()

    def _follow(self) -> None:
        if self._task is None and not self._room.runs_by_itself:
            return
        self._changed.set()
        if self._room.owned and not self.busy and self._room.seconds_to_deadline() is not None:
            self._task = asyncio.create_task(self._keep_time())

    async def _keep_time(self) -> None:
        while self._room.owned and (seconds := self._room.seconds_to_deadline()) is not None:
            self._changed.clear()
            try:
                await asyncio.wait_for(self._changed.wait(), seconds)
            except TimeoutError:
                await self._wake()

    async def _wake(self) -> None:
        try:
            await self._room.submit(lambda _: None)  # a room catches up with its clock before any input
        except (StoreFailed, BadInput):  # the room has told its table
            await asyncio.sleep(_RETRY_SECONDS)
