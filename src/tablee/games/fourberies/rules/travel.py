"""All choose a travel card in secret, and may change it until the last has chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from tablee.engine.values import Move
from tablee.games.fourberies.rules import friends, moves
from tablee.games.fourberies.rules.city_sets import ALL_CITIES, cities_in, size
from tablee.games.fourberies.rules.seat_sets import everyone, just
from tablee.games.fourberies.rules.steps import NOBODY, RESOLUTION, TRAVEL

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def ask(game: Fourberies) -> None:
    game.phase = TRAVEL
    seats = everyone(len(game.troupes))
    if game.ox_seat != NOBODY:
        seats ^= just(game.ox_seat)
    game.put(TRAVEL, seats)


def barred(game: Fourberies) -> i64:
    """The set of cities that an ox holds."""
    if game.ox_seat == NOBODY:
        return 0
    return game.troupes[game.ox_seat].route


def open_to(game: Fourberies, seat: i64) -> i64:
    """The set of cities that the seat may choose."""
    return ALL_CITIES & ~game.troupes[seat].spent & ~barred(game)


def choices(game: Fourberies, seat: i64) -> list[Move]:
    if seat == game.ox_seat:
        return []
    return (moves.GALLOPS if game.troupes[seat].galloping else moves.TRAVELS)[open_to(game, seat)].copy()


def choose(game: Fourberies, seat: i64, move: Move) -> None:
    route = game.troupes[seat].route = moves.route_of(move)
    if game.heard:
        if game.waits_for(seat):
            game.tell("route-chosen", seat=seat)
        cities = cities_in(route)
        if len(cities) == 1:
            game.tell("your-route", to=[seat], seat=seat, city=cities[0])
        else:
            game.tell("your-gallop", to=[seat], seat=seat, city=cities[0], other_city=cities[1])


def reveal(game: Fourberies) -> None:
    for seat, troupe in enumerate(game.troupes):
        troupe.voyage = troupe.route
        troupe.spent |= troupe.route
        if game.heard:
            for city in cities_in(troupe.route):
                game.tell("sailed", reveals=True, seat=seat, city=city)
    friends.reveal(game)
    game.phase = RESOLUTION


def end_round(game: Fourberies) -> None:
    game.ox_seat = NOBODY
    for seat, troupe in enumerate(game.troupes):
        troupe.route = 0
        troupe.galloping = False
        troupe.courted = False
        if troupe.hired:
            troupe.hired.clear()
        if size(ALL_CITIES & ~troupe.spent) <= 1:
            troupe.spent = 0
            if game.heard:
                game.tell("hand-refilled", seat=seat)
