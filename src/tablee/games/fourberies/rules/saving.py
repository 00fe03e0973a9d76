"""The position as JSON. Saved games depend on these names: `load` must go on reading every form it ever saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json
from tablee.games.fourberies.rules import acrobats
from tablee.games.fourberies.rules.cards import CITIES, Card, Content, Request, card_ids, request_ids
from tablee.games.fourberies.rules.city_sets import cities_in, city_set
from tablee.games.fourberies.rules.seat_sets import MOST_SEATS, seat_set, seats_in
from tablee.games.fourberies.rules.troupe import Friend, Payment, Show, Troupe

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def save(game: Fourberies) -> Json:
    return {
        "format": 1,
        "season": game.season,
        "round": game.round,
        "phase": game.phase,
        "asking": game.asking,
        "needle": game.needle,
        "deck": card_ids(game.deck),
        "discards": card_ids(game.discards),
        "cities": [card_ids(cards) for cards in game.cities],
        "request_deck": request_ids(game.request_deck),
        "troupes": [_save_troupe(troupe) for troupe in game.troupes],
        "friends": [
            {
                "deck": friend.deck.copy(),
                "drawn": friend.drawn,
                "spent": cities_in(friend.spent),
                "voyage": friend.voyage,
            }
            for friend in game.friends
        ],
        "shows": [
            {"wanted": show.wanted, "payments": [payment.as_json() for payment in show.payments]} for show in game.shows
        ],
        "first_seat": game.first_seat,
        "window": [acrobats.seat_in_window(game, left) for left in range(game.window, 0, -1)],
        "ox_seat": game.ox_seat,
        "city": game.city,
        "taker": game.taker,
        "drawers": seats_in(game.drawers).copy(),
        "courtiers": seats_in(game.courtiers).copy(),
    }


def load(game: Fourberies, data: Json) -> None:
    content = game.content
    game.season = data["season"]
    game.round = data["round"]
    game.phase = data["phase"]
    game.asking = data["asking"]
    game.needle = data["needle"]
    game.deck = _cards(content, data["deck"])
    game.discards = _cards(content, data["discards"])
    game.cities = [_cards(content, ids) for ids in data["cities"]]
    game.request_deck = _requests(content, data["request_deck"])
    game.troupes = [_load_troupe(content, troupe) for troupe in data["troupes"]]
    game.friends = [
        Friend(list(friend["deck"]), friend["drawn"], _city_set(friend["spent"]), friend["voyage"])
        for friend in data["friends"]
    ]
    game.shows = [Show(show["wanted"], [Payment(**payment) for payment in show["payments"]]) for show in data["shows"]]
    game.first_seat = data["first_seat"]
    game.window = len(data["window"])
    game.ox_seat = data["ox_seat"]
    game.city = data["city"]
    game.taker = data["taker"]
    game.drawers = _seat_set(data["drawers"])
    game.courtiers = _seat_set(data["courtiers"])


def _save_troupe(troupe: Troupe) -> Json:
    return {
        "ecus": troupe.ecus,
        "spent": cities_in(troupe.spent),
        "on_stage": troupe.on_stage,
        "actors": card_ids(troupe.actors),
        "ready": card_ids(troupe.ready),
        "used": card_ids(troupe.used),
        "requests": request_ids(troupe.requests),
        "revealed": request_ids(troupe.revealed),
        "discarded": request_ids(troupe.discarded),
        "route": cities_in(troupe.route),
        "voyage": cities_in(troupe.voyage),
        "galloping": troupe.galloping,
        "hired": card_ids(troupe.hired),
        "courted": troupe.courted,
        "comic_chameleons": troupe.comic_chameleons,
        "revealing": troupe.revealing.id if troupe.revealing else None,
        "from_purses": troupe.from_purses,
        "from_stage": troupe.from_stage,
        "stolen": troupe.stolen,
        "robbed": troupe.robbed,
        "fees": troupe.fees,
    }


def _load_troupe(content: Content, data: Json) -> Troupe:
    troupe = Troupe()
    troupe.ecus = data["ecus"]
    troupe.spent = _city_set(data["spent"])
    troupe.on_stage = data["on_stage"]
    troupe.actors = _cards(content, data["actors"])
    troupe.ready = _cards(content, data["ready"])
    troupe.used = _cards(content, data["used"])
    troupe.requests = _requests(content, data["requests"])
    troupe.revealed = _requests(content, data["revealed"])
    troupe.discarded = _requests(content, data["discarded"])
    troupe.route = _city_set(data["route"])
    troupe.voyage = _city_set(data["voyage"])
    troupe.galloping = data["galloping"]
    troupe.hired = _cards(content, data["hired"])
    troupe.courted = data["courted"]
    troupe.comic_chameleons = data["comic_chameleons"]
    troupe.revealing = None if data["revealing"] is None else content.request_by_id[data["revealing"]]
    troupe.from_purses = data["from_purses"]
    troupe.from_stage = data["from_stage"]
    troupe.stolen = data["stolen"]
    troupe.robbed = data["robbed"]
    troupe.fees = data["fees"]
    return troupe


def _cards(content: Content, ids: list[str]) -> list[Card]:
    return [content.card_by_id[card_id] for card_id in ids]


def _requests(content: Content, ids: list[str]) -> list[Request]:
    return [content.request_by_id[request_id] for request_id in ids]


def _city_set(cities: list[int]) -> int:
    """Only a damaged file names another city, for whose bit room would be made."""
    if not all(1 <= city <= CITIES for city in cities):
        raise ValueError("it names a city that is not on the board")
    return city_set(cities)


def _seat_set(seats: list[int]) -> int:
    if not all(0 <= seat < MOST_SEATS for seat in seats):
        raise ValueError("it names a seat that is not at the table")
    return seat_set(seats)
