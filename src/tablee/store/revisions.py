"""Which schema a database has, and the way from one to the next."""

from functools import cache
from pathlib import Path
from typing import Final

import sqlalchemy as sa

from tablee.store.unusable import DatabaseUnusable

_MIGRATIONS: Final = Path(__file__).parent / "migrations"
#: Read from the files' names, so that an ordinary start need not load Alembic.
KNOWN: Final = sorted(file.name[:4] for file in (_MIGRATIONS / "versions").glob("[0-9]*.py"))
LATEST: Final = KNOWN[-1]


def revision_of(connection: sa.Connection, name: str) -> str | None:
    """None for a database that holds nothing yet. One that is not for this Tablée is refused."""
    found = sa.inspect(connection)
    tables = found.get_table_names()
    if not tables and not found.get_view_names():
        return None
    # Other programs use Alembic and call a table "entries" too, so its columns are what tells.
    columns = {column["name"] for column in found.get_columns("entries")} if "entries" in tables else set()
    if "alembic_version" not in tables or not {"table_id", "snapshot"} <= columns:
        raise DatabaseUnusable(f"The database {name} belongs to another program; it was left as it is.")
    revisions = connection.exec_driver_sql("SELECT version_num FROM alembic_version LIMIT 2").scalars().all()
    if len(revisions) != 1:
        raise DatabaseUnusable(f"The database {name} is damaged: it does not say which revision it is.")
    if revisions[0] not in KNOWN:
        raise DatabaseUnusable(f"The database {name} comes from a newer Tablée; it was left as it is.")
    return str(revisions[0])


def migrate(connection: sa.Connection, revision: str = LATEST) -> None:
    """Within the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


@cache
def tables_at(revision: str) -> list[sa.Table]:
    """As the migrations make them, never as a file says that they are."""
    engine, metadata = sa.create_engine("sqlite://"), sa.MetaData()
    with engine.begin() as connection:
        migrate(connection, revision)
        metadata.reflect(connection)
    engine.dispose()
    for table in metadata.tables.values():
        for column in table.c:
            column.type = column.type.as_generic()
    return metadata.sorted_tables
