"""`tablee games`."""

import json
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from tablee import text
from tablee.catalog.games import describe_game, find_game, game_ids


def games(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """List the installed games."""
    listed = [
        {**describe_game(game), "title": text.say("game-title", {}, "en", game.locales)}
        for game in map(find_game, game_ids())
    ]
    if as_json:
        typer.echo(json.dumps(listed, indent=2))
        return
    table = Table("Game", "Title", "Players", "Options", box=None)
    for game in listed:
        players = f"{game['min_players']} to {game['max_players']}"
        table.add_row(game["id"], game["title"], players, ", ".join(game["options"]) or "none")
    Console(markup=False).print(table)
