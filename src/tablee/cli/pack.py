"""`tablee pack`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from tablee.catalog.games import find_game
from tablee.catalog.packs import copy_default_pack, load_any_pack
from tablee.cli.flags import GameId
from tablee.engine.errors import PackError

app = typer.Typer(no_args_is_help=True, help="Make and check packs: a game's cards, as TOML files.")


@app.command()
def copy(
    game: GameId,
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
) -> None:
    """Copy a game's own pack, to edit it."""
    copy_default_pack(find_game(game), folder)
    typer.echo(f"Copied the pack of {game}. Edit it, then run: tablee pack check {shlex.quote(str(folder))}")


@app.command()
def check(folder: Annotated[Path, typer.Argument(help="The pack's folder.")]) -> None:
    """List all that is wrong in a pack, by file and entry."""
    try:
        game, pack = load_any_pack(folder)
    except PackError as error:
        count = len(error.problems)
        typer.echo(f"{error}\n{count} problem{'s' if count > 1 else ''} found.", err=True)
        raise typer.Exit(1) from None
    typer.echo(f"“{pack.title['en']}” is a sound pack for {game.id}.")
