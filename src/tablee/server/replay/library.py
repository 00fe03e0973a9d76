"""Where replays come from, and who may see what of them."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass
from typing import Final, Protocol

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server.replay.reel import Reel, Sitter
from tablee.server.replay.stored import is_finished, reel_from, sitters
from tablee.server.rooms import Rooms
from tablee.server.table import table_in
from tablee.store.past_matches import entries_of, last_snapshots
from tablee.store.snapshots import unpacked

_REELS_KEPT: Final = 16


@dataclass(frozen=True)
class Showing:
    """A reel, and what one reader may do with it."""

    reel: Reel
    #: The reader's seat in that match.
    own: int | None
    #: Whether they may look through any seat, or only through their own.
    any_seat: bool


class Library(Protocol):
    async def matches(self, table_id: str, token: str | None) -> list[Json]: ...

    async def showing(self, table_id: str, match: int, token: str | None) -> Showing: ...

    async def best_scores(self, table_id: str, match: int, reel: Reel) -> list[Json]: ...


def _listed(match: int, game: str, seats: list[Sitter], result: Json | None) -> Json:
    return {"match": match, "game": game, "seats": seats, "result": result}


class TableLibrary:
    """The finished matches of a server's tables. These never change, so the last few stay in memory."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._reels: OrderedDict[tuple[str, int], Reel] = OrderedDict()

    async def matches(self, table_id: str, token: str | None) -> list[Json]:
        (await self._rooms.get(table_id)).room.now.table.reader(token)
        return [
            _listed(last["table"]["match"], last["table"]["game"], sitters(last), last["state"]["result"])
            for last in await last_snapshots(self._rooms.store, table_id)
            if is_finished(last)
        ]

    async def showing(self, table_id: str, match: int, token: str | None) -> Showing:
        now = (await self._rooms.get(table_id)).room.now
        table, seat = now.table, now.table.reader(token)
        if not 1 <= match <= table.match:
            raise BadInput("no-such-match")
        if match == table.match and not (now.match and now.match.over):
            raise BadInput("not-over")
        reel = await self._reel(table_id, match)
        if reel.terms.game.campaign:  # its seats keep their numbers, and their secrets go with them
            return Showing(reel, seat if seat is not None and seat < len(reel.seats) else None, any_seat=False)
        since = None if seat is None else table.occupant(seat).since
        return Showing(reel, reel.sat_since.index(since) if since in reel.sat_since else None, any_seat=True)

    async def best_scores(self, table_id: str, match: int, reel: Reel) -> list[Json]:
        return [] if reel.ranking is None else await self._rooms.store.best_scores(reel.ranking, table_id, match)

    async def _reel(self, table_id: str, match: int) -> Reel:
        key, store = (table_id, match), self._rooms.store
        reel = self._reels.pop(key, None)
        if reel is None:
            entries = await entries_of(store, table_id, match)
            last = unpacked(entries[-1].snapshot)
            if not is_finished(last):
                raise BadInput("no-such-match")
            digest = table_in(last).pack_digest
            reel = await asyncio.to_thread(reel_from, entries, await store.pack_files(digest) if digest else None)
        self._reels[key] = reel
        if len(self._reels) > _REELS_KEPT:
            self._reels.popitem(last=False)
        return reel


class FileLibrary:
    """One record, as the first match of a table that has no other. Whoever holds the file holds its secrets."""

    def __init__(self, table_id: str, reel: Reel) -> None:
        self._table_id = table_id
        self._reel = reel

    async def matches(self, table_id: str, token: str | None) -> list[Json]:
        reel = (await self.showing(table_id, 1, token)).reel
        return [_listed(1, reel.terms.game.id, reel.seats, reel.steps[-1].snapshot["result"])]

    async def showing(self, table_id: str, match: int, token: str | None) -> Showing:
        if table_id != self._table_id:
            raise BadInput("no-such-table")
        if match != 1:
            raise BadInput("no-such-match")
        return Showing(self._reel, None, any_seat=True)

    async def best_scores(self, table_id: str, match: int, reel: Reel) -> list[Json]:
        return []
