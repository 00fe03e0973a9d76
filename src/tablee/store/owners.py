"""Which server runs each table's clocks and bots. Moves need no owner: a version is only ever stored once."""

import time
from dataclasses import dataclass, field
from typing import Final

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from tablee.store.access import Access
from tablee.store.schema import owners, servers
from tablee.store.writer import Job

#: A server that has been silent for so long has lost its tables.
LEASE_MILLISECONDS: Final = 3000

_ROLL_CALL_LOCK: Final = 0x7AB1EE01
_DATABASE_CLOCK: Final = sa.text("SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS bigint)")


@dataclass
class Roll:
    """This server's tables, and the servers that are alive."""

    owned: set[str] = field(default_factory=set)
    servers: set[str] = field(default_factory=set)


async def call_roll(access: Access, wanted: set[str], released: set[str]) -> Roll:
    """Show that this server lives, and take the tables of those that do not, and the `wanted` that have no owner."""
    roll, me = Roll(), access.server

    def write(connection: sa.Connection) -> None:
        if access.shared:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_ROLL_CALL_LOCK)))
            now = _set_clock(access, connection)
            silent = servers.c.seen_at < now - LEASE_MILLISECONDS
            connection.execute(servers.delete().where(silent | (servers.c.id == me)))
            connection.execute(servers.insert(), {"id": me, "seen_at": now})
        roll.servers = set(connection.scalars(sa.select(servers.c.id))) if access.shared else {me}
        if released:
            mine = owners.delete().where(owners.c.server == me, owners.c.table_id == sa.bindparam("released"))
            connection.execute(mine, [{"released": table_id} for table_id in released])
        if wanted:
            insert = (postgresql if access.shared else sqlite).insert(owners).on_conflict_do_nothing()
            connection.execute(insert, [{"table_id": table_id, "server": me} for table_id in wanted])
        connection.execute(owners.update().where(owners.c.server.not_in(roll.servers)).values(server=me))
        roll.owned = set(connection.scalars(sa.select(owners.c.table_id).where(owners.c.server == me)))

    await access.write(Job(write=write))
    return roll


async def sign_off(access: Access) -> None:
    """The others take this server's tables without waiting for its lease to end."""
    gone = servers.delete().where(servers.c.id == access.server)
    await access.write(Job(write=lambda connection: connection.execute(gone)))


def _set_clock(access: Access, connection: sa.Connection) -> int:
    now: int = connection.scalar(_DATABASE_CLOCK)
    access.clock_offset = now - time.time_ns() // 1_000_000
    return now
