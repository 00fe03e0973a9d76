"""Gathers the commands, and turns bad input into a plain message."""

import io
import sys
from typing import Annotated

import typer

from tablee.catalog.games import find_game, game_ids
from tablee.cli import backups, campaign, games, lab, pack, play, printing, replay, serve, simulate
from tablee.cli.build import describe_build

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(games.games)
app.command()(play.play)
app.command()(replay.replay)
app.command("print")(printing.print_cards)
app.command()(simulate.simulate)
app.command()(backups.backup)
app.command()(backups.restore)
app.add_typer(lab.app, name="lab")
app.add_typer(pack.app, name="pack")
app.add_typer(campaign.app, name="campaign")


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(describe_build())
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and the build.")
    ] = False,
) -> None:
    """Play, teach and study tabletop games on a machine of your own."""


def run() -> None:
    for game in map(find_game, game_ids()):
        if game.commands:
            app.add_typer(game.commands(), name=game.id)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console cannot show every title or path
    try:
        app(prog_name="tablee")
    except ValueError as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2)
