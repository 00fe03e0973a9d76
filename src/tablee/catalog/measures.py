"""Finds what the lab watches in a game: the class `Measures` in the `measures.py` of its folder."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path

from tablee.engine import Game
from tablee.engine.measures import Measures


@cache
def measures_of(game: Game) -> type[Measures]:
    """The plain measures, for a game that has none."""
    package = game.state.__module__
    while package and (game.folder / "measures.py").is_file():
        if game.folder in map(Path, getattr(sys.modules.get(package), "__path__", [])):
            measures: type[Measures] = import_module(f"{package}.measures").Measures
            return measures
        package = package.rpartition(".")[0]
    return Measures
