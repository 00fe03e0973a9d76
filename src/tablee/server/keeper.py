"""What whoever runs the server does to campaigns, straight on the database. A server may be using it meanwhile."""

import asyncio
from dataclasses import dataclass
from datetime import date

import msgspec
import sqlalchemy as sa

from tablee.catalog.games import find_game, game_ids
from tablee.engine import Json
from tablee.server import campaign_file
from tablee.server.changes.seats import recover_host
from tablee.server.room import Room
from tablee.server.table import Table, new_token, table_in
from tablee.store import histories
from tablee.store.snapshots import inflated
from tablee.store.tables import TableStore


@dataclass(frozen=True)
class Listed:
    table: Table
    stage: str
    changed_on: date


def campaigns(engine: sa.Engine) -> tuple[list[Listed], list[str]]:
    """Those that have begun, the most recent first; and the ids of the tables that cannot be read."""
    listed, unreadable = [], []
    for table_id, stored_at, packed in histories.latest_snapshots(engine):
        try:
            snapshot = msgspec.json.decode(inflated(packed))
            if snapshot["table"].get("memory") is not None:
                table, day = table_in(snapshot), date.fromtimestamp(stored_at / 1000)
                listed.append((stored_at, Listed(table, _stage(table, snapshot["state"]), day)))
        except Exception:  # a game's own code reads its memory, and may fail in any way
            unreadable.append(table_id)
    return [one for _, one in sorted(listed, key=lambda dated: -dated[0])], unreadable


def _stage(table: Table, state: Json) -> str:
    if state["result"] is None:
        return f"in match {table.match}"
    rules = find_game(table.game).campaign if table.game in game_ids() else None
    return "over" if rules and rules.result(table.memory or {}) else f"after match {table.match}"


def export(engine: sa.Engine, table_id: str) -> bytes:
    history = histories.read_history(engine, table_id)
    if not history.entries:
        raise _unknown(table_id)
    digests = set()
    for entry in history.entries:
        try:
            table = table_in(msgspec.json.decode(entry.snapshot))
        except (msgspec.DecodeError, LookupError, TypeError, RecursionError):
            raise ValueError(f"The table {table_id} is damaged in this database, at version {entry.version}.") from None
        digests.add(table.pack_digest)
    if table.memory is None:
        raise ValueError(f"No campaign has begun at the table {table_id}, which plays {table.game}.")
    packs = histories.read_packs(engine, filter(None, digests))
    return campaign_file.encode(msgspec.structs.replace(history, packs=packs))


def recover(engine: sa.Engine, table_id: str) -> dict[str, str]:
    """New tokens for the host, as a link carries them: `seat`, if the host has one, and `host`."""
    store, host_token, seat_token = TableStore(engine), new_token(), new_token()

    async def change() -> Table:
        if not (await store.marks(table_id)).version:
            raise _unknown(table_id)
        room = Room(store, table_id)
        await room.submit(lambda now: recover_host(now, host_token, seat_token))
        return room.now.table

    try:
        seated = asyncio.run(change()).seat_of(seat_token) is not None
    finally:
        store.close()
    return {"seat": seat_token, "host": host_token} if seated else {"host": host_token}


def _unknown(table_id: str) -> ValueError:
    return ValueError(f'This database has no table "{table_id}". `tablee campaign list` gives its campaigns.')
