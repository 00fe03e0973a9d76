"""Finds a game's encoding: the class `Encoder` in the `encoding.py` of its folder."""

from functools import cache

from tablee.catalog.modules import module_of
from tablee.engine import Game
from tablee.engine.encoding import Encoding


@cache
def encoding_of(game: Game) -> type[Encoding] | None:
    return getattr(module_of(game, "encoding"), "Encoder", None)
