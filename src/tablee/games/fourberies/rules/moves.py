"""Common moves, built once: building them at each call would cost more than the rules do."""

from typing import Final

from mypy_extensions import i64

from tablee.engine.values import Move
from tablee.games.fourberies.rules.cards import CITIES, Request
from tablee.games.fourberies.rules.city_sets import ALL_CITIES, cities_in, city_set, only
from tablee.games.fourberies.rules.seat_sets import MOST_SEATS, seats_in

PASS: Final = Move("pass")
HORSE: Final = Move("horse")
FOX: Final = Move("fox")
MONKEY: Final = [Move("monkey", toward=side, steps=steps) for side in ("comedy", "tragedy") for steps in (1, 2)]
STEAL_FROM: Final = [Move("steal", seat=seat) for seat in range(MOST_SEATS)]
# Indexed by the set of seats that can be robbed.
THEFTS: Final = [[STEAL_FROM[seat] for seat in seats_in(victims)] for victims in range(1 << MOST_SEATS)]

_PAIRS: Final = [[city, other] for city in range(1, CITIES) for other in range(city + 1, CITIES + 1)]
MAGPIE: Final = [Move("magpie", cities=pair) for pair in _PAIRS]


def _for_each_hand(move_type: str) -> list[list[Move]]:
    moves = [Move(move_type, city=city) for city in range(1, CITIES + 1)]
    return [[moves[city - 1] for city in cities_in(hand)] for hand in range(ALL_CITIES + 1)]


# Indexed by the set of cities that a player may choose.
TRAVELS: Final = _for_each_hand("travel")
OXEN: Final = _for_each_hand("ox")
_GALLOP_TO: Final = {city_set(pair): Move("gallop", cities=pair) for pair in _PAIRS}
GALLOPS: Final = [
    [move for route, move in _GALLOP_TO.items() if route & hand == route] for hand in range(ALL_CITIES + 1)
]

_SHOWS_WITH_NO_REQUEST: Final[dict[int, Move]] = {}


def show(comedians: i64, request: Request | None) -> Move:
    built = request.show_moves if request else _SHOWS_WITH_NO_REQUEST
    move = built.get(comedians)
    if move is None:
        move = Move("show", comedians=comedians, request=request.id) if request else Move("show", comedians=comedians)
        built[comedians] = move
    return move


def route_of(move: Move) -> i64:
    """The set of cities that a travel, a gallop or an ox leads to."""
    if move.type == "travel" or move.type == "ox":
        return only(move.args["city"])
    return city_set(move.args["cities"])
