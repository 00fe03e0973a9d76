"""`tablee games`."""

import json

import typer
from rich.console import Console
from rich.table import Table

from tablee import text
from tablee.catalog.games import describe_game
from tablee.catalog.survey import survey
from tablee.cli.flags import AsJson


def games(as_json: AsJson = False) -> None:
    """List the installed games, and say what is wrong with any that cannot be used."""
    installed = survey()
    for fault in installed.faults:
        typer.echo(f"Warning: {fault}", err=True)
    listed = [
        {**describe_game(game), "title": text.say("game-title", {}, "en", game.locales)} for game in installed.games
    ]
    if as_json:
        typer.echo(json.dumps(listed, indent=2))
        return
    table = Table("Game", "Title", "Players", "Options", box=None)
    for game in listed:
        players = " to ".join(map(str, sorted({game["min_players"], game["max_players"]})))
        table.add_row(game["id"], game["title"], players, ", ".join(game["options"]) or "none")
    Console(markup=False).print(table)
