"""Opens the database, and brings it to today's schema."""

import logging
import re
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from pathlib import Path
from typing import Final

import platformdirs
import sqlalchemy as sa

from tablee.store import backup_file, postgres, revisions, sqlite_file
from tablee.store.unusable import DatabaseUnusable, cause_of

_WRITERS_LOCK: Final = 0x7AB1EE00

log = logging.getLogger("tablee")


def data_folder() -> Path:
    return platformdirs.user_data_path("tablee", appauthor=False)


def default_url() -> str:
    return f"sqlite:///{data_folder() / 'tablee.sqlite3'}"


def open_database(url: str, create: bool = True) -> sa.Engine:
    engine = connect(url, create)
    try:
        _bring_up_to_date(engine)
    except sa.exc.DBAPIError as error:
        engine.dispose()
        raise DatabaseUnusable(f"Cannot write to the database {name_of(engine)}: {cause_of(error)}.") from None
    except BaseException:
        engine.dispose()
        raise
    return engine


def connect(url: str, create: bool = True) -> sa.Engine:
    """The database as it is, whatever its schema."""
    if url.startswith("sqlite:///"):
        return sqlite_file.engine_for(url, create)
    if url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
        return postgres.engine_for(url)
    # Anything but a scheme or a plain path may hold a password, so it is not repeated.
    harmless = re.match(r"[\w+]+://|[^:=@]*$", url)
    given = f', not as "{harmless[0]}"' if harmless else ""
    raise DatabaseUnusable(f"A database is given as sqlite:///FILE or postgresql://…{given}.")


def is_shared(engine: sa.Engine) -> bool:
    return engine.dialect.name == "postgresql"


def name_of(engine: sa.Engine) -> str:
    """Fit to print."""
    return postgres.name_of(engine.url) if is_shared(engine) else str(engine.url.database)


def reading(engine: sa.Engine) -> AbstractContextManager[sa.Connection]:
    """A transaction that sees the database as it stood at one instant."""
    return (engine.execution_options(isolation_level="REPEATABLE READ") if is_shared(engine) else engine).begin()


@contextmanager
def writing(engine: sa.Engine) -> Iterator[sa.Connection]:
    """A transaction that reads, then writes. It waits its turn first, or another process's write would fail it."""
    with engine.execution_options(reads_then_writes=True).begin() as connection:
        if is_shared(engine):
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_WRITERS_LOCK)))
        yield connection


def _bring_up_to_date(engine: sa.Engine) -> None:
    name, backup = name_of(engine), None
    if not is_shared(engine):
        sqlite_file.wait_for_upgrade(engine)
    with writing(engine) as connection:
        revision = revisions.revision_of(connection, name)
        if revision is None:
            revisions.migrate(connection)
        # A read-only database must be found now, not at someone's first move.
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
        if revision is not None and revision != revisions.LATEST:
            backup = _upgrade(engine, connection, revision)
        backup_file.SEAL.drop(connection, checkfirst=True)  # a backup that is served is a database like any other
    if backup:
        log.warning("The database was upgraded. A backup from just before is in %s", backup)
    if not is_shared(engine):
        sqlite_file.write_ahead(engine)


def _upgrade(engine: sa.Engine, connection: sa.Connection, revision: str) -> Path:
    untouched = f"The database {name_of(engine)} needs an upgrade, and was left as it is"
    try:
        backup = _backup_path(engine)
        with reading(engine) as source:
            backup_file.write(source, revision, backup)
    except (ValueError, OSError, sa.exc.DBAPIError) as error:
        raise DatabaseUnusable(f"{untouched}, since its backup failed: {cause_of(error)}.") from None
    try:
        revisions.migrate(connection)
    except Exception as error:
        backup.unlink()  # or a service that starts again and again would fill the disk
        raise DatabaseUnusable(f"{untouched}, since the upgrade failed: {cause_of(error)}.") from None
    return backup


def _backup_path(engine: sa.Engine) -> Path:
    if is_shared(engine):
        folder, stem = data_folder(), re.sub(r"[^\w-]", "_", engine.url.database or "postgresql")
        folder.mkdir(parents=True, exist_ok=True)
    else:
        file = Path(name_of(engine)).absolute()
        folder, stem = file.parent, file.stem
    stem += time.strftime("-before-upgrade-%Y-%m-%d")
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.backup" for number in count(1))
    return next(path for path in paths if not path.exists())
