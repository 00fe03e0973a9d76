"""Looks into a database of either kind, without Tablée."""

import sqlalchemy as sa

_KEPT = ("entries", "packs", "chat", "whispers", "best_scores", "tables")


def _engine(url):
    url = url.replace("postgresql://", "postgresql+psycopg://")
    return sa.create_engine(url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT")


def run(url, *statements):
    """The rows of the last one, if it has any."""
    with _engine(url).connect() as connection:
        found = [connection.exec_driver_sql(statement) for statement in statements][-1]
        return found.all() if found.returns_rows else None


def dump(url, everything=False):
    """The rows of the tables that a backup keeps, or of all."""
    with _engine(url).connect() as connection:
        names = [name for name in sa.inspect(connection).get_table_names() if everything or name in _KEPT]
        return {name: {tuple(row) for row in connection.exec_driver_sql(f"SELECT * FROM {name}")} for name in names}


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}
