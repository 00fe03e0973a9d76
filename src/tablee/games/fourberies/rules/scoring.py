"""What a troupe's position is worth at a show: its balance, and the parts that requests are composed of."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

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
    comic = troupe.comic_chameleons
    return troupe.actors + [_COMIC_CHAMELEON] * comic + [_TRAGIC_CHAMELEON] * (chameleons - comic)


def balance(game: Fourberies, troupe: Troupe) -> int:
    """Levels of the kind that the King wants, less levels of the other."""
    return levels(cast(troupe)) * wanted(game.needle)


def levels(actors: list[Card]) -> int:
    """Comedians' levels less tragedians'."""
    total = 0
    for actor in actors:
        total += actor.side * actor.value
    return total


def of_side(actors: list[Card], side: int) -> int:
    count = 0
    for actor in actors:
        if actor.side == side:
            count += 1
    return count


def times_paid(game: Fourberies, troupe: Troupe, request: Request) -> int:
    for condition in request.when:
        if not _holds(game, troupe, condition):
            return 0
    return 1 if request.per is None else max(0, _count(game, troupe, request.per))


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
        counts = [_count(game, other, measure) for other in game.troupes]
        return count == (max(counts) if condition.rank == "most" else min(counts))
    return True


def _count(game: Fourberies, troupe: Troupe, measure: Measure) -> int:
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
        return abs(game.needle)
    if what == "balance":
        return balance(game, troupe)
    if what == "ecus":
        return troupe.ecus

    side = _side(game, measure.kind)
    actors = [actor for actor in cast(troupe) if actor.value in measure.levels and side in (0, actor.side)]
    if what == "levels":
        return len({actor.value for actor in actors})
    if what == "kinds":
        return len({actor.side for actor in actors})
    if what == "pairs":
        return min(of_side(actors, COMEDY), of_side(actors, TRAGEDY))
    return len(actors)


def _side(game: Fourberies, kind: str) -> int:
    """The side that a request's `kind` names, or 0 for either."""
    if kind == "comedian":
        return COMEDY
    if kind == "tragedian":
        return TRAGEDY
    if kind == "wanted":
        return wanted(game.needle)
    return -wanted(game.needle) if kind == "unwanted" else 0
