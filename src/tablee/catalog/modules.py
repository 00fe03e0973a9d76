"""Finds the modules that a game may keep in its folder, under names that are agreed."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from tablee.engine import Game
from tablee.engine.encoding import Encoding
from tablee.engine.measures import Measures
from tablee.engine.wording import Wording


def has_module(game: Game, name: str) -> bool:
    return (game.folder / f"{name}.py").is_file() or (game.folder / name / "__init__.py").is_file()


def module_of(game: Game, name: str) -> ModuleType | None:
    package = game.state.__module__
    while package and game.folder not in map(Path, getattr(sys.modules.get(package), "__path__", [])):
        package = package.rpartition(".")[0]
    return import_module(f"{package}.{name}") if package and has_module(game, name) else None


@cache
def encoding_of(game: Game) -> type[Encoding] | None:
    return getattr(module_of(game, "encoding"), "Encoder", None)


@cache
def measures_of(game: Game) -> type[Measures]:
    """The plain measures, for a game that has none."""
    return getattr(module_of(game, "measures"), "Measures", Measures)


@cache
def wording_of(game: Game) -> type[Wording]:
    """The plain wording, for a game that has none."""
    return getattr(module_of(game, "words"), "Words", Wording)
