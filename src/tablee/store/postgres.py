"""A database in PostgreSQL, which several servers may share."""

from typing import Any, Final

import sqlalchemy as sa

from tablee.store.unusable import DatabaseUnusable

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
_SESSION: Final = "SET lock_timeout = '5s'"


def engine_for(url: str) -> sa.Engine:
    try:
        address = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise DatabaseUnusable("A PostgreSQL database is given as postgresql://USER:PASSWORD@HOST:PORT/NAME.") from None
    settings = {name: value for name, value in _CONNECTION.items() if name not in address.query}
    try:
        engine = sa.create_engine(
            address.set(drivername="postgresql+psycopg"), connect_args=settings, hide_parameters=True
        )
    except ImportError:
        raise DatabaseUnusable("PostgreSQL needs Tablée's extra `postgres`: pip install '.[postgres]'") from None
    sa.event.listen(engine, "connect", _on_connect)
    return engine


def _on_connect(connection: Any, _record: object) -> None:
    connection.execute(_SESSION)
    # An acknowledged move must be on disk, whatever the database's default. Any other value is at least that safe.
    if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
        connection.execute("SET synchronous_commit = on")
    connection.commit()
