"""The arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

GameId = Annotated[str, typer.Argument(help="A game's id, as `tablee games` lists it.")]
Options = Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="A game's option. Repeatable.")]
PackFolder = Annotated[Path | None, typer.Option(metavar="FOLDER", help="A pack instead of the game's own.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")]
Browser = Annotated[bool, typer.Option(help="Open the page in your browser.")]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", help="sqlite:///FILE or postgresql://…", show_default="a file in your data folder"),
]
