"""Games are found through the `tablee.games` entry point, so that nothing else imports one."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from tablee.engine import Game
from tablee.engine.errors import BadInput, quoted


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="tablee.games")}


@cache
def _load(game_id: str) -> Game:
    game: Game = _entry_points()[game_id].load()
    return game


def game_ids() -> list[str]:
    return sorted(_entry_points())


def find_game(game: Any) -> Game:
    """The installed game with that id. A `Game` stands for itself, so that one can be tried before it is installed."""
    if isinstance(game, Game):
        return game
    if not isinstance(game, str) or game not in _entry_points():
        raise BadInput("unknown-game", game=quoted(game), known=", ".join(game_ids()))
    return _load(game)
