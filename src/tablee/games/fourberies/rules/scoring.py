"""What a troupe's position is worth at a show: its balance, and the parts that requests are composed of."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from tablee.games.fourberies.rules.cards import ACTOR, COMEDY, TRAGEDY, Card, Condition, Measure, Request
from tablee.games.fourberies.rules.city_sets import size
from tablee.games.fourberies.rules.king import wanted
from tablee.games.fourberies.rules.troupe import Troupe

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies

_COMIC_CHAMELEON: Final = Card("chameleon", ACTOR, 1, COMEDY)
_TRAGIC_CHAMELEON: Final = Card("chameleon", ACTOR, 1, TRAGEDY)


def cast(troupe: Troupe) -> list[Card]:
    """The actors, and each chameleon as a level-1 actor of the kind picked for it."""
    chameleons = troupe.chameleons()
    if not chameleons:
        return troupe.actors
    actors = troupe.actors.copy()
    for chameleon in range(chameleons):
        actors.append(_COMIC_CHAMELEON if chameleon < troupe.comic_chameleons else _TRAGIC_CHAMELEON)
    return actors


def balance(game: Fourberies, troupe: Troupe) -> i64:
    """Levels of the kind that the King wants, less levels of the other."""
    comic = troupe.comic_chameleons
    return (levels(troupe.actors) + comic - (troupe.chameleons() - comic)) * wanted(game.needle)


def levels(actors: list[Card]) -> i64:
    """Comedians' levels less tragedians'."""
    total: i64 = 0
    for actor in actors:
        total += actor.side * actor.value
    return total


def of_side(actors: list[Card], side: i64) -> i64:
    count: i64 = 0
    for actor in actors:
        if actor.side == side:
            count += 1
    return count


def times_paid(game: Fourberies, troupe: Troupe, request: Request) -> i64:
    for condition in request.when:
        if not _holds(game, troupe, condition):
            return 0
    if request.per is None:
        return 1
    times: int = _count(game, troupe, request.per)
    return max(0, times)


def _holds(game: Fourberies, troupe: Troupe, condition: Condition) -> bool:
    measure = condition.measure
    if measure is None:
        return wanted(game.needle) == condition.king
    count = _count(game, troupe, measure)
    if condition.at_least is not None and count < condition.at_least:
        return False
    if condition.at_most is not None and count > condition.at_most:
        return False
    if condition.rank:
        for other in game.troupes:
            theirs = _count(game, other, measure)
            if theirs > count if condition.rank == "most" else theirs < count:
                return False
    return True


def _count(game: Fourberies, troupe: Troupe, measure: Measure) -> i64:
    if measure.of_actors:
        return _count_actors(game, troupe, measure)
    what = measure.count
    if what == "acrobats":
        return len(troupe.ready) + len(troupe.used)
    if what == "managers":
        return troupe.on_stage
    if what == "spent-travel-cards":
        return size(troupe.spent)
    if what == "secret-requests":
        return len(troupe.requests)
    if what == "needle":
        return game.needle * wanted(game.needle)
    if what == "balance":
        return balance(game, troupe)
    return troupe.ecus


def _count_actors(game: Fourberies, troupe: Troupe, measure: Measure) -> i64:
    side = _side(game, measure.kind)
    comedians: i64 = 0
    tragedians: i64 = 0
    levels_found: i64 = 0
    for actor in cast(troupe):
        if measure.level_bits & (1 << actor.value) and actor.side != -side:
            levels_found |= 1 << actor.value
            if actor.side == COMEDY:
                comedians += 1
            else:
                tragedians += 1
    if measure.count == "actors":
        return comedians + tragedians
    if measure.count == "levels":
        return size(levels_found)  # a set of levels is held like one of cities
    if measure.count == "kinds":
        return int(comedians > 0) + int(tragedians > 0)
    return min(comedians, tragedians)


def _side(game: Fourberies, kind: str) -> i64:
    """The side that a request's `kind` names, or 0 for either."""
    if not kind:
        return 0
    if kind == "comedian":
        return COMEDY
    if kind == "tragedian":
        return TRAGEDY
    return wanted(game.needle) if kind == "wanted" else -wanted(game.needle)
