"""`tablee new-game`."""

import os
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from tablee.scaffold.writing import write_game


def new_game(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The game's name, or a path that ends in it.")],
) -> None:
    """Write the folder NAME: a small working game, ready to install and to make your own."""
    if not name.strip():
        raise ValueError("Give the game a name, as in: tablee new-game my-game")
    folder = Path(os.path.expanduser(name))  # noqa: PTH111  # Path's own raises on an unknown user
    names = write_game(folder, commands=context.obj)
    typer.echo(
        f"Wrote {names.title} in {folder}. Its id is {names.id}, and its rules are in "
        f"{folder / 'src' / names.package / 'rules.py'}.\n"
        f"  Install:  {_install_command(folder)}\n"
        f"  Play:     tablee play {names.id} --players 2\n"
        "  Or start `tablee serve` again, and find it among the games."
    )


def _install_command(folder: Path) -> str:
    """Into this very Python. The path must look like one, or an installer would fetch a package of that name."""
    path = str(folder) if folder.is_absolute() else f"{os.curdir}{os.sep}{folder}"
    if find_spec("pip"):
        words = [sys.executable, "-m", "pip", "install", "-e", path]
    else:
        words = ["uv", "pip", "install", "--python", sys.executable, "-e", path]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
