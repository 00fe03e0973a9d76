"""Finds a game's wording: the class `Words` in the `words.py` of its folder."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path

from tablee.engine import Game
from tablee.engine.wording import Wording


@cache
def wording_of(game: Game) -> type[Wording]:
    """The plain wording, for a game that has none."""
    package = game.state.__module__
    while package and (game.folder / "words.py").is_file():
        if game.folder in map(Path, getattr(sys.modules.get(package), "__path__", [])):
            words: type[Wording] = import_module(f"{package}.words").Words
            return words
        package = package.rpartition(".")[0]
    return Wording
