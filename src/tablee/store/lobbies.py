"""Deletes the tables at which no match ever started, once they are abandoned."""

import sqlalchemy as sa

from tablee.store import schema
from tablee.store.access import Access
from tablee.store.writer import Job

_MOST_AT_ONCE = 200  # moves wait while they are deleted
_OF_A_LOBBY = (schema.entries, schema.chat, schema.whispers)


async def expire(access: Access, quiet_milliseconds: int, spared: set[str]) -> int:
    """Delete some of the lobbies in which nothing has changed, nor been said, for that long. Gives their number."""
    tables, since = schema.tables, access.now() - quiet_milliseconds
    recent = [sa.exists().where(kept.c.table_id == tables.c.id, kept.c.stored_at >= since) for kept in _OF_A_LOBBY]
    abandoned = sa.select(tables.c.id).where(tables.c.lobby_since < since, ~sa.or_(*recent))
    found = await access.read(lambda connection: list(connection.scalars(abandoned.limit(_MOST_AT_ONCE + len(spared)))))
    ids = [table_id for table_id in found if table_id not in spared][:_MOST_AT_ONCE]

    def delete(connection: sa.Connection) -> None:
        # Asked again, and locked, since a match may have started at one of them meanwhile.
        ids[:] = connection.scalars(abandoned.where(tables.c.id.in_(ids)).with_for_update())
        for kept in _OF_A_LOBBY:
            connection.execute(kept.delete().where(kept.c.table_id.in_(ids)))
        connection.execute(tables.delete().where(tables.c.id.in_(ids)))

    if ids:
        await access.write(Job(write=delete))
    return len(ids)
