"""Reading and writing from the event loop, without ever holding it up."""

import asyncio
import secrets
import time
from collections.abc import Callable
from functools import partial
from typing import Final, TypeVar

import sqlalchemy as sa

from tablee.engine import Json
from tablee.store import news, schema
from tablee.store.database import is_shared, reading
from tablee.store.writer import Job, Writer

T = TypeVar("T")

_TRIAL_BYTES: Final = 32 * 1024


class Conflict(Exception):
    """Someone else has stored that version first."""


class StoreFailed(Exception):
    """The database failed. A write may or may not have been kept."""


class Access:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        #: Names this process among those that share the database.
        self.server = secrets.token_hex(8)
        #: Whether other servers may be using the database.
        self.shared = is_shared(engine)
        #: How far the database's clock is ahead of this machine's, in milliseconds.
        self.clock_offset = 0
        self._writer = Writer(engine, partial(news.announce, self.server) if self.shared else None)

    def close(self) -> None:
        self._writer.close()
        self.engine.dispose()

    def now(self) -> int:
        """Milliseconds since 1970, on the one clock that all servers share."""
        return time.time_ns() // 1_000_000 + self.clock_offset

    def spread(self, message: Json) -> None:
        """Tell the other servers, if the database can be reached."""
        if self.shared:
            self._writer.submit(Job(news=message))

    async def write(self, job: Job) -> None:
        await self._writer.submit(job)
        if isinstance(job.error, sa.exc.IntegrityError):
            raise Conflict from job.error
        if isinstance(job.error, sa.exc.SQLAlchemyError):
            raise _failure(job.error) from job.error
        if job.error:
            raise job.error

    async def read(self, read: Callable[[sa.Connection], T]) -> T:
        """All that `read` sees is from one instant."""

        def in_transaction(last_try: bool = False) -> T:
            try:
                with reading(self.engine) as connection:
                    return read(connection)
            except sa.exc.DBAPIError as error:
                if last_try or not error.connection_invalidated:
                    raise
                return in_transaction(last_try=True)

        try:
            return await asyncio.to_thread(in_transaction)
        except sa.exc.SQLAlchemyError as error:
            raise _failure(error) from error

    async def try_a_write(self) -> None:
        """One larger than a move's, which leaves nothing behind. A full or locked database may still be read."""
        entries = schema.entries
        row = {"table_id": self.server, "version": 0, "match": 0, "input": "", "events": "", "stored_at": 0}

        def write(connection: sa.Connection) -> None:
            connection.execute(entries.insert(), {**row, "snapshot": secrets.token_bytes(_TRIAL_BYTES)})
            connection.execute(entries.delete().where(entries.c.table_id == self.server))

        await self.write(Job(write=write))

    async def ping(self) -> None:
        await self.read(lambda connection: connection.execute(sa.text("SELECT 1 FROM packs LIMIT 1")).all())


def _failure(error: sa.exc.SQLAlchemyError) -> StoreFailed:
    # PostgreSQL's further lines may quote a row.
    return StoreFailed(str(getattr(error, "orig", error)).partition("\n")[0])
