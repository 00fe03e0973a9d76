"""All that a database keeps, a few rows at a time, whatever its kind and its revision."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from hashlib import sha256
from typing import Any, Final

import msgspec
import sqlalchemy as sa

from tablee.store import revisions

Batch = tuple[sa.Table, Sequence[sa.Row[Any]]]

_NOT_KEPT: Final = ("alembic_version", "servers", "owners")
_ROWS_AT_ONCE: Final = 200


def kept_tables(revision: str) -> list[sa.Table]:
    return [table for table in revisions.tables_at(revision) if table.name not in _NOT_KEPT]


def batches(connection: sa.Connection, revision: str) -> Generator[Batch, None, None]:
    for table in kept_tables(revision):
        # SQLite lets a damaged row hold any type, and one such row must not keep all the others from being copied.
        query = sa.select(*(sa.cast(column, column.type) for column in table.c))
        at_once = 1 if table.name == "packs" else _ROWS_AT_ONCE  # a pack may be megabytes
        with connection.execute(query.execution_options(yield_per=at_once)) as found:
            for rows in found.partitions():
                yield table, rows


def inserted(source: Iterable[Batch], connection: sa.Connection) -> Iterator[Batch]:
    for table, rows in source:
        names = table.c.keys()
        connection.execute(table.insert(), [dict(zip(names, row, strict=True)) for row in rows])
        yield table, rows


def copy(source: sa.Connection, target: sa.Connection, revision: str) -> str:
    """Gives the checksum of what was sent."""
    # After a failure, the cursor must close before its connection does.
    with closing(batches(source, revision)) as found:
        return _checksum(inserted(found, target))


def checksum(connection: sa.Connection, revision: str) -> str:
    with closing(batches(connection, revision)) as found:
        return _checksum(found)


def _checksum(source: Iterable[Batch]) -> str:
    """The same in any order, since each database has its own. Backups hold it, so it must never change."""
    total = 0
    for table, rows in source:
        name = str(table.name)
        total += sum(int.from_bytes(sha256(msgspec.msgpack.encode((name, *row))).digest()) for row in rows)
    return f"{total % 2**256:064x}"


def count_tables(connection: sa.Connection) -> int:
    """Tables in the players' sense."""
    count: int = connection.exec_driver_sql("SELECT count(DISTINCT table_id) FROM entries").scalar_one()
    return count
