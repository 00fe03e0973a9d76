"""Finds a game's wording: the class `Words` in the `words.py` of its folder."""

from functools import cache

from tablee.catalog.modules import module_of
from tablee.engine import Game
from tablee.engine.wording import Wording


@cache
def wording_of(game: Game) -> type[Wording]:
    """The plain wording, for a game that has none."""
    return getattr(module_of(game, "words"), "Words", Wording)
