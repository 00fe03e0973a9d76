"""`tablee backup` and `tablee restore`. The store is imported late, which spares other commands a second."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tablee.cli.flags import Database


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")], database: Database = None
) -> None:
    """Copy the whole database to one file, whether or not the server is running."""
    from tablee.store.backups import back_up
    from tablee.store.database import default_url

    with _tidy_when_stopped():
        tables = back_up(database or default_url(), file)
    typer.echo(f"Wrote and checked {file}: {_counted(tables)}. It holds every secret of every game: keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or a SQLite database of Tablée.")],
    database: Database = None,
) -> None:
    """Fill a new or empty database from a backup. It also moves games from SQLite to PostgreSQL."""
    from tablee.store import backups
    from tablee.store.database import default_url

    try:
        with _tidy_when_stopped():
            tables, name = backups.restore(file, database or default_url())
    except ValueError as error:
        raise ValueError(f"{error}\nNothing was restored.") from None
    typer.echo(f"Restored {_counted(tables)} into {name}. Everyone's link works as before.")


def _counted(tables: int) -> str:
    return f"{tables:,} table{'' if tables == 1 else 's'}"


@contextmanager
def _tidy_when_stopped() -> Iterator[None]:
    """SIGTERM then unwinds as Ctrl+C does, and so leaves no draft."""
    former = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, former)
