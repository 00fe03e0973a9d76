"""Opens the database, and brings it to today's schema."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Final

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from tablee.store import postgres, sqlite_file
from tablee.store.unusable import DatabaseUnusable

_WRITERS_LOCK: Final = 0x7AB1EE00


def default_url() -> str:
    return f"sqlite:///{platformdirs.user_data_path('tablee', appauthor=False) / 'tablee.sqlite3'}"


def open_database(url: str, create: bool = True) -> sa.Engine:
    engine = _engine_for(url, create)
    try:
        _migrate(engine)
    except sa.exc.DBAPIError as error:
        engine.dispose()
        cause = str(error.orig).partition("\n")[0]
        raise DatabaseUnusable(f"Cannot write to the database {name_of(engine)}: {cause}.") from None
    except DatabaseUnusable:
        engine.dispose()
        raise
    return engine


def is_shared(engine: sa.Engine) -> bool:
    return engine.dialect.name == "postgresql"


def name_of(engine: sa.Engine) -> str:
    """Fit to print: a password may stand in the address, or in its query."""
    if not is_shared(engine):
        return str(engine.url.database)
    return engine.url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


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


def _engine_for(url: str, create: bool) -> sa.Engine:
    if url.startswith("sqlite:///"):
        return sqlite_file.engine_for(url, create)
    if url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
        return postgres.engine_for(url)
    # The rest of a URL may hold a password, so it is not repeated.
    given = f'"{url.partition("://")[0]}://"' if "://" in url else f'"{url}"'
    raise DatabaseUnusable(f"A database is given as sqlite:///FILE or postgresql://…, not as {given}.")


def _is_foreign(found: sa.Inspector) -> bool:
    """Other programs use Alembic and call a table "entries" too, so its columns are what tells."""
    tables = found.get_table_names()
    columns = {column["name"] for column in found.get_columns("entries")} if "entries" in tables else set()
    return bool(tables) and not ("alembic_version" in tables and {"table_id", "snapshot"} <= columns)


def _migrate(engine: sa.Engine) -> None:
    name = name_of(engine)
    with writing(engine) as connection:
        if _is_foreign(sa.inspect(connection)):
            raise DatabaseUnusable(f"The database {name} belongs to another program; it was left as it is.")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise DatabaseUnusable(f"The database {name} comes from a newer Tablée; it was left as it is.") from None
        # A read-only file must be found now, not at someone's first move.
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
    if not is_shared(engine):
        with engine.connect() as connection:
            connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
