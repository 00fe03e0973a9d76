"""Words for a move that is not among the legal ones. Nothing here decides what is legal."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move, Refusal
from tablee.games.fourberies.rules import moves, travel
from tablee.games.fourberies.rules.cards import card_ids, request_ids
from tablee.games.fourberies.rules.city_sets import cities_in
from tablee.games.fourberies.rules.steps import ACROBATS, COURT, DISCARD, LAST_CALL, SHOW, STEAL, TRAVEL

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies

_ANSWERS: Final = {
    ACROBATS: ["ox", "horse", "monkey", "fox", "magpie", "cat"],
    TRAVEL: ["travel", "gallop"],
    STEAL: ["steal"],
    COURT: ["court"],
    DISCARD: ["discard"],
    SHOW: ["show"],
}


def explain(game: Fourberies, seat: int, move: Move) -> Refusal:
    if not game.legal(seat):
        return Refusal("ox-has-left" if game.asking == TRAVEL else "not-your-turn")
    if move.type not in _ANSWERS[game.asking]:
        return Refusal("other-question", asking=game.asking)
    troupe = game.troupes[seat]
    if game.asking == ACROBATS:
        return _acrobat(game, seat, move)
    if game.asking == TRAVEL:
        if troupe.galloping != (move.type == "gallop"):
            return Refusal("two-cities-needed" if troupe.galloping else "one-city-only")
        return _route(game, seat, move)
    if game.asking == STEAL:
        return Refusal("cannot-steal")
    if game.asking == COURT:
        return Refusal("not-hired-this-round")
    if "request" in move.args and move.args["request"] not in request_ids(troupe.requests):
        return Refusal("request-not-held")
    return Refusal("too-many-chameleons", chameleons=troupe.chameleons())


def _route(game: Fourberies, seat: int, move: Move) -> Refusal:
    spent = cities_in(moves.route_of(move) & game.troupes[seat].spent)
    if spent:
        return Refusal("card-spent", city=spent[0])
    return Refusal("city-barred", city=cities_in(travel.barred(game))[0])


def _acrobat(game: Fourberies, seat: int, move: Move) -> Refusal:
    troupe = game.troupes[seat]
    if move.type not in card_ids(troupe.ready):
        return Refusal("acrobat-tired" if move.type in card_ids(troupe.used) else "acrobat-not-held")
    if move.type == "cat":
        return Refusal("actor-not-held")
    if game.phase == LAST_CALL:
        return Refusal("not-before-the-show")
    if move.type == "ox" and moves.route_of(move) & troupe.spent:
        return Refusal("card-spent", city=move.args["city"])
    return Refusal("ox-or-horse")
