"""The part of a frame that says who sits at a table, and on what terms. Most moves leave it as it was."""

from collections.abc import Callable

import msgspec

from tablee.server.presence import Presence
from tablee.server.situation import Situation


class Seating:
    def __init__(self, presence: Presence, milliseconds_left: Callable[[int], int | None]) -> None:
        self._presence = presence
        self._milliseconds_left = milliseconds_left
        self._made_from: object = None
        self._fields = b""
        #: The seats that have a socket open, and the number of other sockets.
        self.online: tuple[set[int], int] = (set(), 0)

    def fields(self, now: Situation) -> bytes:
        """A JSON object without its closing brace."""
        table, presence = now.table, self._presence
        sources = (
            table.seats,
            table.game,
            table.options,
            table.pack,
            table.turn_seconds,
            table.hints,
            *presence.watchers,
            *presence.elsewhere.values(),
        )
        if table.turn_seconds or sources != self._made_from:
            self.online = presence.online(table)
            self._fields, self._made_from = self._encoded(now)[:-1], sources
        return self._fields

    def _encoded(self, now: Situation) -> bytes:
        table, (online, spectators) = now.table, self.online
        seats = [
            occupant
            and {
                "name": occupant.name,
                "bot": occupant.bot,
                "host": occupant.host,
                "online": number in online,
                "milliseconds_left": self._milliseconds_left(number) if table.turn_seconds else None,
            }
            for number, occupant in enumerate(table.seats)
        ]
        return msgspec.json.encode(
            {
                "id": table.id,
                "game": table.game,
                "players": len(table.seats),
                "options": table.options,
                "pack": table.pack,
                "turn_seconds": table.turn_seconds,
                "hints": table.hints,
                "hints_allowed": now.hints_allowed,
                "seats": seats,
                "spectators": spectators,
            }
        )
