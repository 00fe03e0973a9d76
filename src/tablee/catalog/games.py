"""Games are found through the `tablee.games` entry point, so that nothing else imports one."""

import sys
from contextlib import redirect_stdout, suppress
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Final

import msgspec

from tablee.engine import Game, Json
from tablee.engine.errors import BadInput, described, quoted

_OWN: Final = "tablee"


class BrokenGame(BadInput):
    """A game is installed, and cannot be used. No other game suffers from it."""


@cache
def _entry_points() -> dict[str, dict[str, EntryPoint]]:
    """By game's id, then by the package that claims it."""
    claims: dict[str, dict[str, EntryPoint]] = {}
    for point in entry_points(group="tablee.games"):
        claims.setdefault(point.name, {})[point.dist.name if point.dist else point.value] = point
    return claims


@cache
def _load(point: EntryPoint) -> Game | str:
    """The game, or why there is none. Either is kept, so that a broken module runs only once."""
    try:
        with redirect_stdout(sys.stderr):  # a stray `print` would spoil every command's JSON
            game = point.load()
    except (Exception, SystemExit) as error:
        return described(error)
    if not isinstance(game, Game):
        return f"{point.value} is not a tablee.engine.Game"
    if game.id != point.name:
        return f'its Game has id="{game.id}", unlike its entry point. Make them the same, and install it again'
    return game


def packages_claiming(game_id: str) -> list[str]:
    """With Tablée first, whose own games nothing displaces."""
    return sorted(_entry_points().get(game_id, ()), key=lambda package: (package != _OWN, package))


def claimed_ids() -> list[str]:
    """Of broken games too. Nothing is imported."""
    return sorted(_entry_points())


def outside_ids() -> list[str]:
    """Those that another package than Tablée claims."""
    return [game_id for game_id in claimed_ids() if packages_claiming(game_id) != [_OWN]]


def game_ids() -> list[str]:
    """Of the games that load."""
    ids = []
    for game_id in claimed_ids():
        with suppress(BrokenGame):
            ids.append(find_game(game_id).id)
    return ids


def find_game(game: Any) -> Game:
    """The installed game with that id. A `Game` stands for itself, so that one can be tried before it is installed."""
    if isinstance(game, Game):
        return game
    if not isinstance(game, str) or game not in _entry_points():
        raise BadInput("unknown-game", game=quoted(game), known=", ".join(claimed_ids()))
    package, *rivals = packages_claiming(game)
    if rivals and package != _OWN:
        # To pick one would open the other's saved tables with the wrong rules.
        raise BrokenGame("game-claimed-twice", game=game, packages=", ".join([package, *rivals]))
    loaded = _load(_entry_points()[game][package])
    if isinstance(loaded, str):
        raise BrokenGame("game-broken", game=game, package=package, reason=loaded)
    return loaded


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
