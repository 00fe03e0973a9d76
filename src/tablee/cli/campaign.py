"""`tablee campaign`. The server and the store are imported late, which spares other commands a second."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final
from urllib.parse import urlencode

import typer

from tablee.cli.flags import Database
from tablee.engine.pack import shown

if TYPE_CHECKING:
    from sqlalchemy import Engine

_USUAL_ADDRESS: Final = "http://127.0.0.1:8765"

app = typer.Typer(no_args_is_help=True, help="List, move and recover campaigns, whether or not the server is running.")

TableName = Annotated[str, typer.Argument(help="A table's id, or any link to it.")]


@contextmanager
def _opened(url: str | None, create: bool = False) -> Iterator["Engine"]:
    from sqlalchemy.exc import DBAPIError

    from tablee.store.access import StoreFailed
    from tablee.store.database import default_url, open_database
    from tablee.store.unusable import cause_of

    engine = open_database(url or default_url(), create=create)
    try:
        yield engine
    except (DBAPIError, StoreFailed) as error:
        raise ValueError(f"The database failed: {cause_of(error)}.") from None
    finally:
        engine.dispose()


def _address_and_id(table: str) -> tuple[str | None, str]:
    """A link's tokens are dropped here, so that no message repeats them."""
    path = re.split("[#?]", table.strip(" \t\r\n<>\"'"))[0].rstrip("/")
    address, _, table_id = path.rpartition("/t/")
    return address or None, table_id.lower()


@app.command("list")
def list_campaigns(database: Database = None) -> None:
    """List the campaigns, the most recent first."""
    from tablee.server import keeper

    with _opened(database) as engine:
        campaigns, unreadable = keeper.campaigns(engine)
    for one in campaigns:
        names = ", ".join(seat.name for seat in one.table.seats if seat)
        typer.echo(shown(f"{one.table.id}  {one.changed_on}  {one.table.game:<10}  {one.stage:<14}  {names}"))
    for table_id in unreadable:
        typer.echo(shown(f"The table {table_id} is damaged or from a newer Tablée, and is left out."), err=True)
    if not campaigns:
        typer.echo("No campaign has begun in this database.")


@app.command("export")
def export_campaign(
    table: TableName, file: Annotated[Path, typer.Argument(help="A new file.")], database: Database = None
) -> None:
    """Write a whole campaign to one file, as a backup or for another server."""
    from tablee.server import keeper
    from tablee.store.new_file import new_file

    with _opened(database) as engine:
        content = keeper.export(engine, _address_and_id(table)[1])
    with new_file(file) as draft:
        draft.write_bytes(content)
    typer.echo(f"Wrote {file}. It holds every secret, whisper and spoiler of the campaign: keep it from the players.")


@app.command("import")
def import_campaign(
    file: Annotated[Path, typer.Argument(help="A file from `tablee campaign export`.")], database: Database = None
) -> None:
    """Take in an exported campaign, or bring an earlier copy of it up to date."""
    from tablee.server import campaign_file
    from tablee.store.histories import write_history

    try:
        with file.open("rb") as opened:
            history = campaign_file.decode(opened.read(campaign_file.LARGEST_FILE + 1))
        with _opened(database, create=True) as engine:
            updated = write_history(engine, history)
    except OSError as error:
        raise ValueError(f"Cannot read {file}: {error.strerror}.") from None
    except ValueError as error:
        raise ValueError(f"{file} was not imported. {error}") from None
    typer.echo(
        f"{'Updated' if updated else 'Imported'} the campaign {history.table_id}.\n"
        "Everyone's link works here, with this server's address in place of what comes before /t/."
    )


@app.command("host-link")
def host_link(table: TableName, database: Database = None) -> None:
    """Give the host a new link, with their seat. The former one stops working."""
    from tablee.server import keeper

    address, table_id = _address_and_id(table)
    with _opened(database) as engine:
        tokens = keeper.recover(engine, table_id)
    typer.echo(f"{address or _USUAL_ADDRESS}/t/{table_id}#{urlencode(tokens)}")
    elsewhere = "" if address else " If the server has another address, put it before /t/."
    typer.echo(f"This is the host's new link; the former one no longer works.{elsewhere}", err=True)
