"""`tablee simulate`."""

import json
import secrets
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from tablee import text
from tablee.bots import LEVELS, check_level
from tablee.bots.workers import usable_cores
from tablee.catalog.games import find_game, usual_players
from tablee.catalog.terms import terms_from_folder
from tablee.cli.flags import AsJson, GameId, Options, PackFolder
from tablee.cli.option_flags import parse_options
from tablee.cli.progress import progress_bar
from tablee.engine import Json
from tablee.engine.inputs import checked_seed
from tablee.lab import simulation
from tablee.lab.summary import summarise


def simulate(
    game: GameId,
    players: Annotated[int | None, typer.Option(help="Seats. By default one for each bot named, or else 4.")] = None,
    bots: Annotated[
        str, typer.Option(help=f"One level a seat, with commas, or one for all: {', '.join(LEVELS)}.")
    ] = "easy",
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="Matches to play.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="Repeats a run. By default a random one, which is printed.")] = None,
    option: Options = None,
    pack: PackFolder = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes, at most one a core, which is the default.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play many matches, and report how each seat did."""
    levels = [level.strip().lower() for level in bots.split(",")]
    for level in levels:
        check_level(level)
    if players is None:
        players = len(levels) if len(levels) > 1 else usual_players(find_game(game))
    terms = terms_from_folder(game, players, parse_options(option or []), pack)
    if len(levels) not in (1, players):
        raise ValueError(f"--bots names {len(levels)} bots for {players} players. Name one for each, or one for all.")
    run = simulation.Run(
        game=game,
        options=terms.options,
        pack=terms.pack_files,
        bots=tuple(levels if len(levels) == players else levels * players),
        seed=secrets.randbits(32) if seed is None else checked_seed(seed),
    )
    with progress_bar() as progress:
        played = simulation.stream(run, games, min(jobs or usable_cores(), usable_cores()))
        summary = summarise(run, progress.track(played, games, description="Playing"))
    # A game may say how its bots behave, since its figures mean little without that.
    noted = "easy" in run.bots and text.bundle("en", terms.game.locales).has_message("simulation-note")
    summary["note"] = text.say("simulation-note", {}, "en", terms.game.locales) if noted else None
    if as_json:
        typer.echo(json.dumps(summary, indent=2))
    else:
        _print(summary)


def _print(summary: Json) -> None:
    table = Table("Seat", "Bot", "Wins", "95% interval", "Mean score", box=None)
    for seat in summary["seats"]:
        low, high = seat["win_rate_interval"]
        score = "" if seat["mean_score"] is None else f"{seat['mean_score']:.1f}"
        table.add_row(str(seat["seat"]), seat["bot"], f"{seat['win_rate']:.1%}", f"{low:.1%} to {high:.1%}", score)
    typer.echo(f"{summary['game']}: {summary['games']} matches between bots, seed {summary['seed']}")
    if any(seat["win_rate"] or seat["mean_score"] for seat in summary["seats"]):
        Console(markup=False).print(table)
    else:
        typer.echo("No seat won or scored.")

    locales = find_game(summary["game"]).locales
    if summary["figures"]:
        figures = Table("A match, on average", "", box=None)
        for name, mean in summary["figures"].items():
            figures.add_row(text.say(f"figure-{name}", {}, "en", locales), f"{mean:.2f}")
        Console(markup=False).print(figures)
    if summary["note"]:
        typer.echo(summary["note"])
