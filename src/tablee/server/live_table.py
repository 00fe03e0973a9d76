"""A table in memory, with all that runs around it."""

import msgspec

from tablee.engine import Json
from tablee.server import faults
from tablee.server.audience import Audience
from tablee.server.autopilot import Autopilot
from tablee.server.debates import Debates
from tablee.server.frames import Picture
from tablee.server.presence import Attendance, Presence
from tablee.server.room import Room
from tablee.server.seating import Seating
from tablee.server.thinkers import Thinking
from tablee.server.timekeeper import Timekeeper
from tablee.store.access import Access


class LiveTable:
    def __init__(self, room: Room, store: Access, thinkers: Thinking) -> None:
        self.room = room
        self.audience = Audience(self._picture)
        room.listeners.append(self.audience.update_soon)
        self.presence = Presence(self._presence_changed)
        self.debates = Debates(room, self.presence)
        self.autopilot = Autopilot(room, self.debates, thinkers, self._bot_is_stuck)
        self.timekeeper = Timekeeper(room)
        self.seating = Seating(self.presence, self.autopilot.milliseconds_left)
        self._store = store

    @property
    def busy(self) -> bool:
        return bool(self.presence.watchers) or self.room.busy or self.autopilot.busy or self.timekeeper.busy

    def close(self) -> None:
        self.debates.close()
        self.autopilot.close()
        self.timekeeper.close()
        self.room.events = None  # most of its memory, which need not wait for a full collection

    def introduce(self, asking: bool = False) -> None:
        """Tell the other servers what only this one knows and, if `asking`, have them do the same."""
        room = self.room
        if self._store.shared and room.loaded:
            here = msgspec.to_builtins(self.presence.here(room.now.table))
            clocks = self.autopilot.turn_clocks() if room.owned else []
            stuck = room.now.table.version if room.owned and room.trouble == "bot" else None
            self._store.spread({"at": room.id, "attendance": here, "clocks": clocks, "stuck": stuck, "asking": asking})

    def hear(self, server: str, message: Json) -> None:
        """What another server's `introduce` sent."""
        self.presence.elsewhere[server] = msgspec.convert(message["attendance"], Attendance, str_keys=True)
        if message["asking"]:
            self.introduce()
        if self.room.loaded:
            self.autopilot.set_turn_clocks(message["clocks"])
            if message.get("stuck") == self.room.now.table.version:
                self.room.report("bot")
            self.room.tell()

    def keep_only(self, servers: set[str]) -> None:
        """Those who were connected to another server have gone with it."""
        for server in self.presence.elsewhere.keys() - servers:
            del self.presence.elsewhere[server]
            self.room.tell()

    def _picture(self) -> Picture | None:
        try:
            return Picture(self)
        except Exception:
            faults.rule_failed(self.room.id)
            return None

    def _bot_is_stuck(self) -> None:
        self.room.report("bot")
        self.introduce()

    def _presence_changed(self) -> None:
        self.room.tell()
        self.introduce()
