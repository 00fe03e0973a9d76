"""Leaves people time to read and to talk before a bot speaks. None of this is stored."""

import asyncio
from typing import Final

from tablee.server.presence import Presence
from tablee.server.room import Room
from tablee.server.situation import Situation

#: A page that reloads, or a phone that wakes, drops its socket for a moment.
RECONNECTION_SECONDS: Final = 3.0


class Debates:
    def __init__(self, room: Room, presence: Presence) -> None:
        self._room = room
        self._presence = presence
        self._limit: tuple[int, asyncio.TimerHandle] | None = None
        room.listeners.append(self._follow)

    def close(self) -> None:
        self._room.listeners.remove(self._follow)
        if self._limit:
            self._limit[1].cancel()

    def join(self, token_hash: str | None) -> None:
        self._presence.debating.append(token_hash)

    def leave(self, token_hash: str | None) -> None:
        def gone() -> None:
            self._presence.debating.remove(token_hash)
            self._presence.changed()

        asyncio.get_running_loop().call_later(RECONNECTION_SECONDS, gone)

    def holding(self, now: Situation) -> list[int]:
        """The people for whom a bot that is waited for keeps its move back."""
        table, match = now.table, now.match
        if match is None or table.paused or table.trail.request:
            return []
        presence = self._presence
        if not (presence.debating or presence.elsewhere) or not any(table.occupant(seat).bot for seat in match.waiting):
            return []
        debates = {seat: _debate_of(now, seat) for seat in presence.debaters(table)}
        return [seat for seat, debate in debates.items() if debate and not presence.is_ready(seat, debate)]

    def ready(self, seat: int, debate: int) -> None:
        """A word that comes after its debate has closed does nothing."""
        if self._room.now.debate(seat) == debate:
            self._release([seat])

    def _release(self, seats: list[int]) -> None:
        self._presence.ready.update({seat: debate for seat in seats if (debate := _debate_of(self._room.now, seat))})
        self._presence.changed()

    def _follow(self) -> None:
        """The turn clock bounds a hold."""
        room = self._room
        seconds = room.now.table.turn_seconds if room.now.table.turn_seconds and self.holding(room.now) else None
        if self._limit and self._limit[0] != seconds:
            self._limit[1].cancel()
            self._limit = None
        if seconds and not self._limit:
            timer = asyncio.get_running_loop().call_later(seconds, lambda: self._release(self.holding(room.now)))
            self._limit = (seconds, timer)


def _debate_of(now: Situation, seat: int) -> tuple[int, ...] | None:
    """Tells a debate from those of other matches, of the seat's other occupants, and from itself before an undo."""
    table, debate = now.table, now.debate(seat)
    return None if debate is None else (table.match, table.trail.count, table.occupant(seat).since, debate)
