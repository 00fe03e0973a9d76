"""Gathers the commands, and turns bad input into a plain message."""

import io
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Final

import typer

from tablee.catalog.games import BrokenGame, claimed_ids, find_game, outside_ids
from tablee.catalog.modules import module_of
from tablee.cli import backups, campaign, games, lab, new_game, pack, play, printing, replay, serve, simulate
from tablee.cli.build import describe_build
from tablee.engine.errors import described

_COMMANDS: Final[dict[str, Callable[..., None] | typer.Typer]] = {
    "serve": serve.serve,
    "games": games.games,
    "new-game": new_game.new_game,
    "play": play.play,
    "replay": replay.replay,
    "print": printing.print_cards,
    "simulate": simulate.simulate,
    "backup": backups.backup,
    "restore": backups.restore,
    "lab": lab.app,
    "pack": pack.app,
    "campaign": campaign.app,
}


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(describe_build())
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and the build.")
    ] = False,
) -> None:
    """Play, teach and study tabletop games on a machine of your own."""


def _typer_of(commands: dict[str, Callable[..., None] | typer.Typer]) -> typer.Typer:
    whole = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    whole.callback()(_options)
    for name, command in commands.items():
        if isinstance(command, typer.Typer):
            whole.add_typer(command, name=name)
        else:
            whole.command(name)(command)
    return whole


def app_for(asked: str) -> typer.Typer:
    """Only what is asked for is built, and a game is imported only for its own commands or for the help."""
    if asked in _COMMANDS:
        return _typer_of({asked: _COMMANDS[asked]})
    commands = dict(_COMMANDS)
    ids = [game_id for game_id in claimed_ids() if game_id not in _COMMANDS and asked != "--version"]
    for game_id in [asked] if asked in ids else ids:
        try:
            if module := module_of(find_game(game_id), "commands"):
                if not isinstance(module.app, typer.Typer):
                    raise TypeError("its `app` is not a typer.Typer")
                commands[game_id] = module.app
        except Exception as error:
            cause = error if isinstance(error, BrokenGame) else f"The commands of {game_id} fail: {described(error)}"
            if game_id == asked:
                raise ValueError(cause) from None
            typer.echo(f"Warning: {cause}", err=True)
    return _typer_of(commands)


def _comes_from_outside_rules(error: ValueError) -> bool:
    """Then it is a bug and not bad input, and its author needs the traceback. A worker's comes as text."""
    told = "".join(traceback.format_exception(error))
    for game_id in outside_ids():
        with suppress(BrokenGame):
            folder = find_game(game_id).folder
            if f'File "{folder}{os.sep}' in told and f'File "{folder / "commands"}' not in told:
                return True
    return False


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console cannot show every title or path
    try:
        app_for("".join(sys.argv[1:2]))(prog_name="tablee", obj=list(_COMMANDS))
    except ValueError as error:
        if _comes_from_outside_rules(error):
            raise
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2)
