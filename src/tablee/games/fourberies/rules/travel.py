"""All choose a travel card in secret, and may change it until the last has chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Move
from tablee.games.fourberies.rules import friends, moves
from tablee.games.fourberies.rules.city_sets import ALL_CITIES, cities_in, size
from tablee.games.fourberies.rules.steps import NOBODY, RESOLUTION, TRAVEL

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def ask(game: Fourberies) -> None:
    game.phase = TRAVEL
    game.put(TRAVEL, [seat for seat in range(len(game.troupes)) if seat != game.ox_seat])


def barred(game: Fourberies) -> int:
    """The set of cities that an ox holds."""
    return 0 if game.ox_seat == NOBODY else game.troupes[game.ox_seat].route


def choices(game: Fourberies, seat: int) -> list[Move]:
    if seat == game.ox_seat:
        return []
    troupe = game.troupes[seat]
    hand = ALL_CITIES & ~troupe.spent & ~barred(game)
    return moves.gallops(hand) if troupe.galloping else moves.TRAVELS[hand].copy()


def choose(game: Fourberies, seat: int, move: Move) -> None:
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
        troupe.hired.clear()
        if size(ALL_CITIES & ~troupe.spent) <= 1:
            troupe.spent = 0
            if game.heard:
                game.tell("hand-refilled", seat=seat)
