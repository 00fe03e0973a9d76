"""Sorts the installed games into those fit to offer, and the faults of the others."""

from typing import NamedTuple

import msgspec

from tablee import text
from tablee.catalog.games import BrokenGame, claimed_ids, describe_game, find_game, packages_claiming
from tablee.catalog.packs import default_pack
from tablee.engine import Game
from tablee.engine.errors import described


class Survey(NamedTuple):
    games: list[Game]
    faults: list[BrokenGame]


def survey(ids: list[str] | None = None) -> Survey:
    """Of these games, or of all."""
    found = Survey([], [])
    for game_id in claimed_ids() if ids is None else ids:
        package, *displaced = packages_claiming(game_id)
        try:
            game = find_game(game_id)
            _read_what_a_list_needs(game)
        except BrokenGame as fault:
            found.faults.append(fault)
        except Exception as error:
            found.faults.append(BrokenGame("game-broken", game=game_id, package=package, reason=described(error)))
        else:
            found.games.append(game)
            found.faults.extend(BrokenGame("game-displaced", game=game_id, package=other) for other in displaced)
    return found


def _read_what_a_list_needs(game: Game) -> None:
    default_pack(game)
    msgspec.json.encode(describe_game(game))
    for language in text.LANGUAGES:
        text.source(language, game.locales)
