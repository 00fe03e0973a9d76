"""`tablee fursas odds`."""

import json
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Column, Table

from tablee.games.fursas import chances
from tablee.games.fursas.definition import GAME
from tablee.games.fursas.rules.dice import AVERAGE_DIFFICULTY, MOST_EXPLOITS, MOST_STAKED

_USUAL = {name: option.default for name, option in GAME.options.items()}

app = typer.Typer(no_args_is_help=True, help="The Fursas of Les Chants de Loss.")


@app.command()
def odds(
    base: Annotated[int, typer.Option(help="Trait + Talent.")] = 8,
    difficulty: Annotated[int, typer.Option(help="Before Exploits.")] = AVERAGE_DIFFICULTY,
    modifiers: Annotated[int, typer.Option(help="The sum of the modifiers.")] = 0,
    raises: Annotated[int, typer.Option(help="Permanent free raises.")] = 0,
    die: Annotated[str, typer.Option(help="open or plain.")] = _USUAL["die"],
    exploit_step: Annotated[int, typer.Option(help="What an Exploit costs.")] = _USUAL["exploit_step"],
    exploit_rule: Annotated[str, typer.Option(help="all or each.")] = _USUAL["exploit_rule"],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print the exact chance of success of a Test, for each number of Exploits and of Fursas."""
    options: dict[str, Any] = {"die": die, "exploit_step": exploit_step, "exploit_rule": exploit_rule}
    test: dict[str, Any] = {"base": base, "difficulty": difficulty, "modifiers": modifiers, "raises": raises}

    def grid(every_exploit: bool) -> list[list[float]]:
        return [
            [
                float(chances.odds(exploits=exploits, fursas=fursas, every_exploit=every_exploit, **test, **options))
                for fursas in range(MOST_STAKED + 1)
            ]
            for exploits in range(MOST_EXPLOITS + 1)
        ]

    success, every_exploit = grid(False), grid(True)
    if as_json:
        typer.echo(json.dumps({**test, "options": options, "success": success, "every_exploit": every_exploit}))
        return
    typer.echo(f"Trait + Talent {base}, Difficulty {difficulty}, modifiers {modifiers:+}, free raises {raises}")
    typer.echo(", ".join(f"{name}={value}" for name, value in options.items()))
    _print("The action succeeds", success)
    if options["exploit_rule"] == "each":
        _print("Every Exploit succeeds", every_exploit)


def _print(title: str, grid: list[list[float]]) -> None:
    heads = ["Exploits", *(f"{fursas} Fursa{'' if fursas == 1 else 's'}" for fursas in range(MOST_STAKED + 1))]
    table = Table(*(Column(head, justify="right") for head in heads), box=None)
    for exploits, row in enumerate(grid):
        table.add_row(str(exploits), *(f"{chance:.0%}" for chance in row))
    typer.echo(f"\n{title}:")
    Console(markup=False).print(table)
