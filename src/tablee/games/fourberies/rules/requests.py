"""Drawing and discarding secret requests."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from tablee.engine.values import Move
from tablee.games.fourberies.rules.seat_sets import just, lowest
from tablee.games.fourberies.rules.steps import DISCARD

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies

HAND_LIMIT: Final = 3


def draw_those_owed(game: Fourberies) -> bool:
    """Seats draw in order, and one that goes over the limit discards before the next draws."""
    while game.drawers:
        seat: i64 = lowest(game.drawers)
        game.drawers ^= just(seat)
        _draw(game, seat)
        if len(game.troupes[seat].requests) > HAND_LIMIT:
            game.put(DISCARD, just(seat))
            return True
    return False


def _draw(game: Fourberies, seat: i64) -> None:
    if not game.request_deck:
        _remake_deck(game)
    if game.request_deck:
        request = game.request_deck.pop()
        game.troupes[seat].requests.append(request)
        if game.heard:
            game.tell("request-drawn", seat=seat)
            game.tell("your-request", to=[seat], reveals=True, seat=seat, request=request.id)
    elif game.heard:
        game.tell("no-request-left", seat=seat)


def _remake_deck(game: Fourberies) -> None:
    for troupe in game.troupes:
        game.request_deck.extend(troupe.discarded)
        troupe.discarded = []
    game.rng.shuffle(game.request_deck)
    if game.request_deck and game.heard:
        game.tell("requests-reshuffled", deck=len(game.request_deck))


def discard_choices(game: Fourberies, seat: i64) -> list[Move]:
    return [request.discard_move for request in game.troupes[seat].requests]


def discard(game: Fourberies, seat: i64, move: Move) -> None:
    troupe = game.troupes[seat]
    request = game.content.request_by_id[move.args["request"]]
    troupe.requests.remove(request)
    troupe.discarded.append(request)
    if game.heard:
        game.tell("request-discarded", seat=seat)
        game.tell("your-discard", to=[seat], seat=seat, request=request.id)
