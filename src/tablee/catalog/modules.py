"""Finds the modules that a game may keep in its folder, under names that are agreed."""

import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

from tablee.engine import Game


def module_of(game: Game, name: str) -> ModuleType | None:
    package = game.state.__module__
    while package and game.folder not in map(Path, getattr(sys.modules.get(package), "__path__", [])):
        package = package.rpartition(".")[0]
    return import_module(f"{package}.{name}") if package and (game.folder / f"{name}.py").is_file() else None
