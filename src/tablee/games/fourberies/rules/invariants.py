"""What holds in every position, for the conformance kit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.fourberies.rules.cards import ACROBAT, ACTOR, sorted_cards, sorted_requests
from tablee.games.fourberies.rules.city_sets import ALL_CITIES, city_set, size
from tablee.games.fourberies.rules.requests import HAND_LIMIT
from tablee.games.fourberies.rules.steps import ACROBATS, DISCARD, TRAVEL
from tablee.games.fourberies.rules.troupe import MANAGERS, STARTING_ECUS

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def check(game: Fourberies) -> None:
    cards = game.deck + game.discards + [card for city in game.cities for card in city]
    requests = game.request_deck.copy()
    for seat, troupe in enumerate(game.troupes):
        cards += troupe.actors + troupe.ready + troupe.used
        requests += troupe.requests + troupe.revealed + troupe.discarded
        _check_troupe(game, seat)
    assert sorted_cards(cards) == game.content.encounters, "encounter cards were made or lost"
    assert sorted_requests(requests) == game.content.requests, "requests were made or lost"
    assert 1 <= abs(game.needle) <= game.content.needle, "the needle is off its track"
    assert sum(troupe.stolen - troupe.robbed for troupe in game.troupes) == 0, "a theft made or lost écus"
    for friend in game.friends:
        unspent = [*friend.deck, friend.drawn] if friend.drawn else friend.deck
        assert city_set(unspent) == ALL_CITIES & ~friend.spent, "a friendly troupe's cards were made or lost"


def _check_troupe(game: Fourberies, seat: int) -> None:
    troupe = game.troupes[seat]
    from_shows = sum(payment.ecus for show in game.shows for payment in show.payments if payment.seat == seat)
    earned = troupe.from_purses + troupe.from_stage + troupe.stolen - troupe.robbed - troupe.fees + from_shows
    assert troupe.ecus == STARTING_ECUS + earned >= 0, f"seat {seat}'s écus do not add up"
    assert 0 <= troupe.on_stage <= MANAGERS, f"seat {seat} has too many managers"
    discarding = game.asking == DISCARD and game.waits_for(seat)
    assert len(troupe.requests) <= HAND_LIMIT + int(discarding), f"seat {seat} holds too many requests"
    assert len(troupe.revealed) <= len(game.shows), f"seat {seat} revealed more than one request a show"
    assert all(card.family == ACTOR for card in troupe.actors), f"seat {seat} has a false actor"
    assert all(card.family == ACROBAT for card in troupe.ready + troupe.used), f"seat {seat} has a false acrobat"
    if game.phase in (ACROBATS, TRAVEL):
        assert size(ALL_CITIES & ~troupe.spent) >= 2, f"seat {seat} began a round with no choice of city"
