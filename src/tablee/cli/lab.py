"""`tablee lab`."""

import typer

app = typer.Typer(no_args_is_help=True, help="Study a game with bots.")
