"""Opens the database, and brings it to today's schema."""

import os
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError


class DatabaseUnusable(ValueError):
    """The server cannot start on this database. The message says why."""


def default_url() -> str:
    return f"sqlite:///{platformdirs.user_data_path('tablee', appauthor=False) / 'tablee.sqlite3'}"


def open_database(url: str, create: bool = True) -> sa.Engine:
    path = _sqlite_file(url)
    if not create and not os.path.exists(path):  # noqa: PTH110  # unlike pathlib's, it never raises
        raise DatabaseUnusable(f"There is no database {path}. Give --database as you do to `tablee serve`.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DatabaseUnusable(f"Cannot make the folder of the database {path}: {error.strerror}.") from None
    if os.path.isdir(path):  # noqa: PTH112  # unlike pathlib's, it never raises
        raise DatabaseUnusable(f"The database {path} is a folder. Name a file in it: sqlite:///{path}/tablee.sqlite3")
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), hide_parameters=True)
    sa.event.listen(engine, "connect", _on_connect)
    sa.event.listen(engine, "begin", _on_begin)
    try:
        _migrate(engine, path)
    except sa.exc.DBAPIError as error:
        engine.dispose()
        raise DatabaseUnusable(f"Cannot write to the database {path}: {error.orig}.") from None
    except DatabaseUnusable:
        engine.dispose()
        raise
    return engine


def writing(engine: sa.Engine) -> AbstractContextManager[sa.Connection]:
    """A transaction that reads, then writes. It waits its turn first, or another process's write would fail it."""
    return engine.execution_options(reads_then_writes=True).begin()


def _sqlite_file(url: str) -> Path:
    scheme, _, path = url.partition(":///")
    if scheme != "sqlite":
        # The rest of a URL may hold a password, so it is not repeated.
        given = f'"{url.partition("://")[0]}://"' if "://" in url else f'"{url}"'
        raise DatabaseUnusable(f"A database is given as sqlite:///FILE, not as {given}.")
    if path in ("", ":memory:"):
        raise DatabaseUnusable("The database needs a file, or games would not survive a restart: sqlite:///FILE.")
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise DatabaseUnusable(f"The database {path} is in the home folder of an unknown user.") from None


def _on_connect(connection: Any, _record: object) -> None:
    # The driver would leave migrations outside any transaction, so transactions are begun by hand.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")


def _on_begin(connection: sa.Connection) -> None:
    at_once = connection.get_execution_options().get("reads_then_writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if at_once else "BEGIN")


def _is_foreign(found: sa.Inspector) -> bool:
    """Other programs use Alembic and call a table "entries" too, so its columns are what tells."""
    tables = found.get_table_names()
    columns = {column["name"] for column in found.get_columns("entries")} if "entries" in tables else set()
    return bool(tables) and not ("alembic_version" in tables and {"table_id", "snapshot"} <= columns)


def _migrate(engine: sa.Engine, path: Path) -> None:
    with writing(engine) as connection:
        if _is_foreign(sa.inspect(connection)):
            raise DatabaseUnusable(f"The database {path} belongs to another program; it was left as it is.")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise DatabaseUnusable(f"The database {path} comes from a newer Tablée; it was left as it is.") from None
        # A read-only file must be found now, not at someone's first move.
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
    with engine.connect() as connection:
        connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
