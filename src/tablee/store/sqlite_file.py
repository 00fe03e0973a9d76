"""A database in one SQLite file."""

import os
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from tablee.store.unusable import DatabaseUnusable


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
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), hide_parameters=True)
    sa.event.listen(engine, "connect", _on_connect)
    sa.event.listen(engine, "begin", _on_begin)
    return engine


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
    connection.execute("PRAGMA synchronous = FULL")


def _on_begin(connection: sa.Connection) -> None:
    at_once = connection.get_execution_options().get("reads_then_writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if at_once else "BEGIN")
