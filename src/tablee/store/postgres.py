"""A database in PostgreSQL, which several servers may share."""

import re
from typing import Any, Final

import sqlalchemy as sa

from tablee.store.unusable import DatabaseUnusable, cause_of

# A database that is locked or out of reach must give a prompt refusal, never a hang. The URL may say otherwise.
_CONNECTION: Final = {
    "application_name": "tablee",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "client_encoding": "utf8",
}
_FORM: Final = "A PostgreSQL database is given as postgresql://USER:PASSWORD@HOST:PORT/NAME."
_CREATE: Final = "createdb --encoding=UTF8 --template=template0 NAME"
_SESSION: Final = "SET lock_timeout = '5s'"


def engine_for(url: str) -> sa.Engine:
    """It has been connected to once, so that a wrong address is told apart from a failure in use."""
    # Part of the password would be taken for the host, then looked up and printed.
    if url.count("@") > 1 or re.search(r"\?\w+=.*@", url):
        raise DatabaseUnusable("In the user and password of a PostgreSQL URL, write @ as %40 and ? as %3F.")
    try:
        address = sa.make_url(url).set(drivername="postgresql+psycopg")
        settings = {name: value for name, value in _CONNECTION.items() if name not in address.query}
        engine = sa.create_engine(address, connect_args=settings, hide_parameters=True)
    except (sa.exc.ArgumentError, ValueError):
        raise DatabaseUnusable(_FORM) from None
    except ImportError:
        raise DatabaseUnusable("PostgreSQL needs Tablée's extra `postgres`: pip install '.[postgres]'") from None
    if not 0 < (address.port or 1) < 2**16:
        raise DatabaseUnusable(_FORM)
    sa.event.listen(engine, "connect", _on_connect)
    try:
        with engine.connect() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    except sa.exc.DBAPIError as error:
        raise DatabaseUnusable(f"Cannot connect to the database {name_of(address)}: {_advised(error)}") from None
    if encoding != "UTF8":
        engine.dispose()
        raise DatabaseUnusable(
            f"The database {name_of(address)} is in {encoding}, and players' names need UTF-8. Make one with: {_CREATE}"
        )
    return engine


def name_of(address: sa.URL) -> str:
    """Fit to print: a password may stand in the address, or in its query."""
    return address.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def _advised(error: Exception) -> str:
    cause = cause_of(error)
    if re.fullmatch(r'database ".*" does not exist', cause):
        return f"{cause}. Make it with: {_CREATE}"
    if "refused" in cause or "timeout expired" in cause:
        return f"{cause}. Is PostgreSQL running there?"
    return f"{cause}."


def _on_connect(connection: Any, _record: object) -> None:
    connection.execute(_SESSION)
    # An acknowledged move must be on disk, whatever the database's default. Any other value is at least that safe.
    if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
        connection.execute("SET synchronous_commit = on")
    connection.commit()
