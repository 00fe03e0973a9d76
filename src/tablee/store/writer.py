"""Commits in groups, on a thread of its own: many tables share one disk sync, and the event loop waits for none."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, Final

import sqlalchemy as sa

from tablee.engine import Json
from tablee.store import schema

Write = Callable[[sa.Connection], object]
Announce = Callable[[sa.Connection, list[Json]], None]

_ROWS_A_STATEMENT: Final = 100  # older SQLite takes 999 values at most
# A server that freezes in a transaction would hold its locks, and so the other servers, for good. Under the lease.
_IMPATIENCE: Final = "SET idle_in_transaction_session_timeout = '2s'"


@dataclass(slots=True)
class Job:
    """All of it is stored, or none."""

    #: The values of a row of `entries`, in the order of its columns.
    entry: tuple[Any, ...] | None = None
    write: Write | None = None
    #: For the other servers, who get it if the job is stored.
    news: Json | None = None
    error: Exception | None = None


_Queued = tuple[Job, asyncio.Future[None]]
_Batch = tuple[asyncio.AbstractEventLoop, list[_Queued]]


class Writer:
    def __init__(self, engine: sa.Engine, announce: Announce | None) -> None:
        self._engine = engine
        self._announce = announce
        columns = [engine.dialect.identifier_preparer.quote(column.name) for column in schema.entries.c]
        self._insert = f"INSERT INTO entries ({', '.join(columns)}) VALUES "
        self._connection: sa.Connection | None = None
        self._row = f"({', '.join(['?' if engine.dialect.paramstyle == 'qmark' else '%s'] * len(columns))})"
        #: By loop, the jobs of its present turn.
        self._gathering: dict[asyncio.AbstractEventLoop, list[_Queued]] = {}
        self._queue: SimpleQueue[_Batch | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="tablee-writer", daemon=True)
        self._thread.start()

    def submit(self, job: Job) -> asyncio.Future[None]:
        """Done once the job is on disk, or has its `error`. Cancelling this does not call the job back."""
        loop = asyncio.get_running_loop()
        if loop not in self._gathering:  # waking the thread for each job would cost more than storing it
            self._gathering[loop] = []
            loop.call_soon(self._hand_over, loop)
        done = loop.create_future()
        self._gathering[loop].append((job, done))
        return done

    def close(self) -> None:
        for loop in list(self._gathering):
            self._hand_over(loop)
        self._queue.put(None)
        self._thread.join()

    def _hand_over(self, loop: asyncio.AbstractEventLoop) -> None:
        if queued := self._gathering.pop(loop, None):
            self._queue.put((loop, queued))

    def _run(self) -> None:
        while True:
            taken = [self._queue.get()]
            while not self._queue.empty():
                taken.append(self._queue.get())
            batches = [batch for batch in taken if batch]
            jobs = [job for _, queued in batches for job, _ in queued]
            if jobs and not self._commit_in_one_statement(jobs):
                self._commit(jobs)
            for loop, queued in batches:
                with suppress(RuntimeError):  # that loop has closed
                    loop.call_soon_threadsafe(_finish, queued)
            if len(batches) < len(taken):
                if self._connection:
                    self._connection.close()
                return

    def _commit_in_one_statement(self, jobs: list[Job]) -> bool:
        """The usual group, in SQLite. Each call into the driver takes Python's lock from the event loop and back."""
        if self._announce or len(jobs) > _ROWS_A_STATEMENT or any(job.write for job in jobs):
            return False
        try:
            self._own_connection().connection.cursor().execute(
                *self._statement([job.entry for job in jobs if job.entry])
            )
        except sqlite3.IntegrityError:
            return False
        except (sqlite3.Error, sa.exc.SQLAlchemyError) as error:
            for job in jobs:
                job.error = sa.exc.OperationalError(None, None, error)
        except Exception:  # a value that the driver cannot take must fail its own job alone
            return False
        return True

    def _statement(self, rows: list[tuple[Any, ...]]) -> tuple[str, tuple[Any, ...]]:
        return self._insert + ", ".join([self._row] * len(rows)), tuple([value for row in rows for value in row])

    def _commit(self, jobs: list[Job]) -> None:
        # Two servers that take their rows in one order cannot deadlock, if other locks come after.
        jobs.sort(key=lambda job: (0, *job.entry[:2]) if job.entry else (1,))
        try:
            try:
                self._transact(jobs, self._all_at_once)
            except Exception as error:
                if _fails_all(error) and not _found_cut(error):
                    raise
                self._transact(jobs, self._each_by_itself)
        except Exception as error:
            for job in jobs:
                job.error = error

    def _transact(self, jobs: list[Job], store: Callable[[sa.Connection, list[Job]], None]) -> None:
        connection = self._own_connection()
        with connection.begin():
            store(connection, jobs)
            if self._announce:
                self._announce(connection, [job.news for job in jobs if job.news and not job.error])

    def _own_connection(self) -> sa.Connection:
        """Kept, so that no write waits for the pool behind reads."""
        if self._connection is None or self._connection.invalidated:
            connection = self._engine.connect()
            if self._announce:
                connection.exec_driver_sql(_IMPATIENCE)
                connection.commit()
            self._connection = connection
        return self._connection

    def _all_at_once(self, connection: sa.Connection, jobs: list[Job]) -> None:
        """A statement a row would cost more than the rules do, and wait each time for Python's lock."""
        rows = [job.entry for job in jobs if job.entry]
        for first in range(0, len(rows), _ROWS_A_STATEMENT):
            connection.exec_driver_sql(*self._statement(rows[first : first + _ROWS_A_STATEMENT]))
        for job in jobs:
            if job.write:
                job.write(connection)

    def _each_by_itself(self, connection: sa.Connection, jobs: list[Job]) -> None:
        """One table's conflict must not fail the others."""
        for job in jobs:
            try:
                with connection.begin_nested():
                    self._all_at_once(connection, [job])
            except Exception as error:
                if _fails_all(error):
                    raise
                job.error = error


def _fails_all(error: Exception) -> bool:
    return isinstance(error, sa.exc.OperationalError)


def _found_cut(error: Exception) -> bool:
    """A connection that a restart has cut fails at a statement, so nothing was stored, and a new one may work."""
    return isinstance(error, sa.exc.DBAPIError) and error.connection_invalidated and error.statement is not None


def _finish(queued: list[_Queued]) -> None:
    for _, done in queued:
        if not done.cancelled():
            done.set_result(None)
