"""Finds what the lab watches in a game: the class `Measures` in the `measures.py` of its folder."""

from functools import cache

from tablee.catalog.modules import module_of
from tablee.engine import Game
from tablee.engine.measures import Measures


@cache
def measures_of(game: Game) -> type[Measures]:
    """The plain measures, for a game that has none."""
    return getattr(module_of(game, "measures"), "Measures", Measures)
