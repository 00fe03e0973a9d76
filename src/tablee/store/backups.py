"""Backs a database up while it is served, and fills an empty one from a backup."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from tablee.store import backup_file, revisions, rows, sqlite_file
from tablee.store.database import connect, is_shared, name_of, reading, writing
from tablee.store.unusable import DatabaseUnusable, cause_of


def back_up(url: str, file: Path) -> int:
    """Gives the number of tables. The database is not upgraded, since an earlier release may be serving it."""
    engine = connect(url, create=False)
    try:
        with reading(engine) as connection:
            revision = revisions.revision_of(connection, name_of(engine))
            if revision is None:
                raise DatabaseUnusable(f"Tablée has never used the database {name_of(engine)}, so it holds nothing.")
            return backup_file.write(connection, revision, file)
    except sa.exc.DBAPIError as error:
        raise DatabaseUnusable(f"Cannot copy {name_of(engine)} to {file}: {cause_of(error)}.") from None
    finally:
        engine.dispose()


def restore(file: Path, url: str) -> tuple[int, str]:
    """All or nothing. Gives the number of tables, and the database's name."""
    with backup_file.opened(file) as (source, revision), _target(url) as engine:
        name = name_of(engine)
        try:
            with writing(engine) as connection:
                _make_ready(connection, name, revision)
                if rows.copy(source, connection, revision) != rows.checksum(connection, revision):
                    raise DatabaseUnusable(f"The database {name} does not give back the rows that it was given.")
                revisions.migrate(connection)
                return rows.count_tables(connection), name
        except sa.exc.DBAPIError as error:
            raise DatabaseUnusable(f"Cannot copy {file} to {name}: {cause_of(error)}.") from None


@contextmanager
def _target(url: str) -> Iterator[sa.Engine]:
    """A new file is as private as the backup, and is not left behind by a failure."""
    made = sqlite_file.make_private(url)
    try:
        engine = connect(url)
        try:
            yield engine
        finally:
            engine.dispose()
    finally:
        if made and not made.stat().st_size:
            made.unlink()


def _make_ready(connection: sa.Connection, name: str, revision: str) -> None:
    """Give an empty database the schema that the rows were saved in."""
    found = revisions.revision_of(connection, name)
    for table in rows.kept_tables(found) if found else []:
        if is_shared(connection.engine):  # a server may be about to store its first table
            connection.exec_driver_sql(f"LOCK TABLE {table.name} IN EXCLUSIVE MODE")
        if connection.execute(sa.select(1).select_from(table).limit(1)).first():
            raise DatabaseUnusable(f"The database {name} already holds games. Give a new or empty one with --database.")
    if found and found > revision:
        for table in revisions.tables_at(found):
            table.drop(connection)
    backup_file.SEAL.drop(connection, checkfirst=True)
    revisions.migrate(connection, revision)
