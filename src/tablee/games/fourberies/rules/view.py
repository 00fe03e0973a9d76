"""What a seat sees, built field by field. docs/rules/fourberies.md describes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json, Move
from tablee.games.fourberies.rules import hidden, king, scoring, show
from tablee.games.fourberies.rules.cards import CITIES, Content, card_ids, request_ids
from tablee.games.fourberies.rules.city_sets import cities_in
from tablee.games.fourberies.rules.steps import NOBODY, RESOLUTION, SHOW
from tablee.games.fourberies.rules.troupe import STARTING_ECUS

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def build(game: Fourberies, seat: int | None) -> Json:
    return {
        "season": game.season,
        "round": game.round,
        "rounds": game.round + (len(game.deck) + CITIES - 1) // CITIES,
        "phase": game.phase,
        "asking": game.asking,
        "needle": game.needle,
        "prize": show.prize(game.season),
        "deck": len(game.deck),
        "discards": card_ids(game.discards),
        "request_deck": len(game.request_deck),
        "cities": [card_ids(cards) for cards in game.cities],
        "resolving": game.city,
        "first_seat": game.first_seat,
        "troupes": [_troupe(game, other) for other in range(len(game.troupes))],
        "friends": [{"spent": cities_in(friend.spent), "voyage": friend.voyage} for friend in game.friends],
        "ox": None if game.ox_seat == NOBODY else _ox(game),
        "shows": [
            {"mood": king.mood_name(past.wanted), "payments": [payment.as_json() for payment in past.payments]}
            for past in game.shows
        ],
        **own(game, seat),
        "pack": _pack(game.content),
    }


def own(game: Fourberies, seat: int | None) -> Json:
    return {"you": None if seat is None else _private(game, seat)}


def _ox(game: Fourberies) -> Json:
    return {"seat": game.ox_seat, "city": cities_in(game.troupes[game.ox_seat].route)[0]}


def _troupe(game: Fourberies, seat: int) -> Json:
    troupe = game.troupes[seat]
    return {
        "ecus": troupe.ecus,
        "spent": cities_in(troupe.spent),
        "voyage": cities_in(troupe.voyage),
        "on_stage": troupe.on_stage,
        "actors": card_ids(troupe.actors),
        "leaning": scoring.levels(troupe.actors),
        "ready": card_ids(troupe.ready),
        "used": card_ids(troupe.used),
        "galloping": troupe.galloping,
        "secret_requests": len(troupe.requests),
        "revealed": request_ids(troupe.revealed),
        "chosen": hidden.has_chosen(game, seat),
        "ledger": {
            "start": STARTING_ECUS,
            "purses": troupe.from_purses,
            "stage": troupe.from_stage,
            "stolen": troupe.stolen,
            "robbed": -troupe.robbed,
            "fees": -troupe.fees,
        },
    }


def _private(game: Fourberies, seat: int) -> Json:
    troupe = game.troupes[seat]
    programme: Json | None = None
    if game.asking == SHOW and hidden.has_chosen(game, seat):
        programme = {"comedians": troupe.comic_chameleons, "request": troupe.revealing.id if troupe.revealing else None}
    return {
        "seat": seat,
        "route": [] if game.phase == RESOLUTION else cities_in(troupe.route),
        "friend": game.friends[seat].drawn if game.friends else 0,
        "requests": request_ids(troupe.requests),
        "discarded": request_ids(troupe.discarded),
        "programme": programme,
        "worth": show.request_worths(game, seat),
        "previews": [preview for move in game.legal(seat) if (preview := _preview(game, seat, move))],
    }


def _preview(game: Fourberies, seat: int, move: Move) -> Json:
    """What a move would lead to, so that a page can show it without knowing the rules."""
    if move.type == "show":
        return {"move": move.as_json(), "payments": [paid.as_json() for paid in show.rehearse(game, seat, move)]}
    if move.type in ("monkey", "court"):
        return {"move": move.as_json(), "needle": king.moved(game.needle, king.pull(game, move), game.content.needle)}
    return {}


def _pack(content: Content) -> Json:
    return {
        "needle": content.needle,
        "cities": [dict(name) for name in content.cities],
        "actors": {card.id: dict(card.name) for card in content.card_by_id.values() if card.name},
        "requests": {
            request.id: {
                "name": dict(request.name),
                "text": dict(request.text),
                "pays": request.pays,
                "each": request.per is not None,
            }
            for request in content.requests
        },
    }
