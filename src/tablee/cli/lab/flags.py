"""The flags that the lab's commands share."""

from pathlib import Path
from typing import Annotated, Final

import typer

from tablee.bots import LEVELS

BOT_NAMES: Final = f"{', '.join(LEVELS)}, or your own as file.py:Name or module:Name"
_RUNNING: Final = "Running"
_OUTPUT: Final = "Output"

Players = Annotated[int | None, typer.Option(help="Seats. By default 4, or the nearest that the game takes.")]
Bot = Annotated[str, typer.Option("--bots", metavar="BOT", help=f"The bot in every seat: {BOT_NAMES}.")]
Campaigns = Annotated[bool, typer.Option("--campaigns", help="Play whole campaigns, instead of first matches.")]

Games = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=10_000_000,
        help="Matches, for each variant or pair of bots. By default, about a minute's worth in all.",
        rich_help_panel=_RUNNING,
    ),
]
Think = Annotated[
    int,
    typer.Option(
        min=1,
        max=10**9,
        metavar="SECONDS",
        help="Processor time for normal and hard, which limits their matches where --games does not set them.",
        rich_help_panel=_RUNNING,
    ),
]
Seed = Annotated[int, typer.Option(help="Another seed gives other matches.", rich_help_panel=_RUNNING)]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, help="Processes, at most one a core, which is the default.", rich_help_panel=_RUNNING),
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to play on.", rich_help_panel=_RUNNING)
]

Out = Annotated[
    Path | None,
    typer.Option(
        "--out", "-o", metavar="FILE", help="The page. By default GAME-COMMAND.html.", rich_help_panel=_OUTPUT
    ),
]
JsonFile = Annotated[
    Path | None,
    typer.Option("--json", metavar="FILE", help="Write the figures as JSON; - prints them.", rich_help_panel=_OUTPUT),
]
CsvFile = Annotated[
    Path | None,
    typer.Option("--csv", metavar="FILE", help="Write a line for each seat of each match.", rich_help_panel=_OUTPUT),
]
Spoilers = Annotated[
    bool, typer.Option("--spoilers", help="Attach records even if they tell a story.", rich_help_panel=_OUTPUT)
]
