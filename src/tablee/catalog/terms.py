"""Makes the terms of a match from a caller's words, or from their stored form."""

import json
from functools import lru_cache
from typing import Any

from tablee.catalog.games import find_game
from tablee.catalog.packs import check_pack, default_pack, load_pack
from tablee.engine import Game, Json
from tablee.engine.inputs import checked_options
from tablee.engine.match import Terms
from tablee.engine.pack import Pack


def terms_from_folder(game: Any, players: Any, options: Any, pack: Any) -> Terms:
    found = find_game(game)
    return Terms(found, players, checked_options(found, players, options), load_pack(found, pack))


def terms_from_files(game: Any, players: Any, options: Any, files: Json | None) -> Terms:
    found = find_game(game)
    pack = default_pack(found) if files is None else _pack_of(found, json.dumps(files))
    return Terms(found, players, checked_options(found, players, options), pack)


@lru_cache(maxsize=32)
def _pack_of(game: Game, files: str) -> Pack:
    return check_pack(game, json.loads(files))
