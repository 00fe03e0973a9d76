"""Games are found through the `tablee.games` entry point, so that nothing else imports one."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import msgspec

from tablee.engine import Game, Json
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


def usual_players(game: Game) -> int:
    """The number of seats to offer when nobody has said."""
    return min(game.players, key=lambda players: abs(players - 4))


def describe_game(game: Game) -> Json:
    return {
        "id": game.id,
        "min_players": game.players[0],
        "max_players": game.players[-1],
        "turn_clock": game.turn_clock,
        "game_master": game.game_master,
        "latecomers": game.latecomers,
        "campaign": game.campaign is not None,
        "whispers": game.whispers,
        "undo": game.undo,
        "secrets_kept_by": game.secrets_kept_by,
        "one_device": game.one_device,
        "shared_screen": game.shared_screen,
        "usual_players": usual_players(game),
        "options": {
            name: {**msgspec.json.schema(one.kind), "default": one.default} for name, one in game.options.items()
        },
    }
