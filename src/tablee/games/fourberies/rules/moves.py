"""Common moves, built once: building them at each call would cost more than the rules do."""

from typing import Final

from tablee.engine.values import Move
from tablee.games.fourberies.rules.cards import CITIES
from tablee.games.fourberies.rules.city_sets import ALL_CITIES, cities_in, city_set

PASS: Final = Move("pass")
HORSE: Final = Move("horse")
FOX: Final = Move("fox")
MONKEY: Final = [Move("monkey", toward=side, steps=steps) for side in ("comedy", "tragedy") for steps in (1, 2)]
STEAL_FROM: Final = [Move("steal", seat=seat) for seat in range(5)]

_PAIRS: Final = [[city, other] for city in range(1, CITIES) for other in range(city + 1, CITIES + 1)]
MAGPIE: Final = [Move("magpie", cities=pair) for pair in _PAIRS]


def _for_each_hand(move_type: str) -> list[list[Move]]:
    moves = [Move(move_type, city=city) for city in range(1, CITIES + 1)]
    return [[moves[city - 1] for city in cities_in(hand)] for hand in range(ALL_CITIES + 1)]


# Indexed by the set of cities that a player may choose.
TRAVELS: Final = _for_each_hand("travel")
OXEN: Final = _for_each_hand("ox")

_GALLOPS: Final = [(city_set(pair), Move("gallop", cities=pair)) for pair in _PAIRS]


def gallops(hand: int) -> list[Move]:
    return [move for route, move in _GALLOPS if route & hand == route]


def route_of(move: Move) -> int:
    """The set of cities that a travel, a gallop or an ox leads to."""
    return city_set(move.args["cities"] if move.type == "gallop" else [move.args["city"]])
