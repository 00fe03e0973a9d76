"""A database in one SQLite file."""

import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final

import sqlalchemy as sa

from tablee.store import revisions
from tablee.store.unusable import DatabaseUnusable

_USUAL_PATIENCE_SECONDS: Final = 5  # the driver's own
_UPGRADE_PATIENCE_SECONDS: Final = 600

log = logging.getLogger("tablee")


def engine_for(url: str, create: bool) -> sa.Engine:
    path = _file(url.partition(":///")[2])
    if not create and not os.path.exists(path):  # noqa: PTH110  # unlike pathlib's, it never raises
        raise DatabaseUnusable(f"There is no database {path}. Give --database as you do to `tablee serve`.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DatabaseUnusable(f"Cannot make the folder of the database {path}: {error.strerror}.") from None
    if os.path.isdir(path):  # noqa: PTH112  # unlike pathlib's, it never raises
        raise DatabaseUnusable(f"The database {path} is a folder. Name a file in it: sqlite:///{path}/tablee.sqlite3")
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise DatabaseUnusable(f"The database {path} is not a file.")
    if os.path.exists(f"{path}-wal"):  # noqa: PTH110
        # Closing an ordinary connection would fold the log into a file that may not be ours.
        with suppress(sa.exc.DBAPIError), connected(path, "mode=ro") as connection:
            revisions.revision_of(connection, str(path))
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), hide_parameters=True)
    sa.event.listen(engine, "connect", _on_connect)
    sa.event.listen(engine, "begin", _on_begin)
    return engine


@contextmanager
def connected(path: Path, query: str, *pragmas: str) -> Iterator[sa.Connection]:
    """One transaction on a file that is opened in a way of its own, which `query` gives as in SQLite's URIs."""

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(f"{path.absolute().as_uri()}?{query}", uri=True, isolation_level=None)
        connection.text_factory = _text
        return connection

    with sa.create_engine("sqlite://", creator=connect, poolclass=sa.NullPool).connect() as connection:
        for statement in (*pragmas, "BEGIN"):
            connection.exec_driver_sql(statement)
        yield connection
        connection.commit()


def make_private(url: str) -> Path | None:
    """Make the file that `url` names, for its owner alone. None if there was none to make."""
    if url.startswith("sqlite:///"):
        path = _file(url.partition(":///")[2])
        with suppress(OSError):  # opening it will say what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600, exist_ok=False)
            return path
    return None


def wait_for_upgrade(engine: sa.Engine) -> None:
    """Another server may be backing the file up to upgrade it, which takes longer than a lock is usually waited for."""
    give_up = time.monotonic() + _UPGRADE_PATIENCE_SECONDS
    while time.monotonic() < give_up:
        with engine.begin() as connection:
            if revisions.revision_of(connection, str(engine.url.database)) in (None, revisions.LATEST):
                return
        try:
            with engine.execution_options(reads_then_writes=True).begin():
                return
        except sa.exc.OperationalError as error:
            if getattr(error.orig, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                raise
            log.warning("Waiting for another program to let go of the database, which needs an upgrade.")


def write_ahead(engine: sa.Engine) -> None:
    """So that reading never holds a move up. For this change, SQLite does not wait for a lock by itself."""
    give_up = time.monotonic() + _USUAL_PATIENCE_SECONDS
    with engine.connect() as connection:
        while True:
            try:
                connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.Error as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise DatabaseUnusable(f"Cannot write to the database {engine.url.database}: {error}.") from None
                time.sleep(0.02)


def _file(path: str) -> Path:
    if path in ("", ":memory:"):
        raise DatabaseUnusable("The database needs a file, or games would not survive a restart: sqlite:///FILE.")
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise DatabaseUnusable(f"The database {path} is in the home folder of an unknown user.") from None


def _on_connect(connection: Any, _record: object) -> None:
    # The driver would leave migrations outside any transaction, so transactions are begun by hand.
    connection.isolation_level = None
    connection.text_factory = _text
    connection.execute("PRAGMA synchronous = FULL")


def _on_begin(connection: sa.Connection) -> None:
    at_once = connection.get_execution_options().get("reads_then_writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if at_once else "BEGIN")


def _text(stored: bytes) -> str:
    """The driver would fail a whole query for one damaged row."""
    return stored.decode(errors="replace")
