"""Reads a table's earlier entries, for replays."""

from dataclasses import dataclass

import sqlalchemy as sa

from tablee.engine import Json
from tablee.store import schema
from tablee.store.snapshots import unpacked
from tablee.store.tables import TableStore


@dataclass(frozen=True)
class PackedEntry:
    """An entry as it is stored. A match has thousands, so they are unpacked off the event loop."""

    version: int
    input: str
    events: str
    snapshot: bytes


async def last_snapshots(store: TableStore, table_id: str) -> list[Json]:
    """The latest snapshot of each of the table's matches, in order."""
    rows = schema.entries.c
    latest = sa.select(sa.func.max(rows.version)).where(rows.table_id == table_id).group_by(rows.match)
    query = sa.select(rows.snapshot).where(rows.table_id == table_id, rows.version.in_(latest)).order_by(rows.version)
    return await store.read(lambda connection: [unpacked(snapshot) for snapshot in connection.scalars(query)])


async def entries_of(store: TableStore, table_id: str, match: int) -> list[PackedEntry]:
    rows = schema.entries.c
    query = sa.select(rows.version, rows.input, rows.events, rows.snapshot).order_by(rows.version)
    query = query.where(rows.table_id == table_id, rows.match == match)
    return await store.read(lambda connection: [PackedEntry(*row) for row in connection.execute(query)])
