"""What a seat cannot know: the order of decks, others' requests, and choices not yet revealed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json
from tablee.games.fourberies.rules import moves, show, travel
from tablee.games.fourberies.rules.cards import Card, Content, Request, card_ids, distinct, request_ids
from tablee.games.fourberies.rules.city_sets import ALL_CITIES, cities_in
from tablee.games.fourberies.rules.steps import SHOW, TRAVEL

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def has_chosen(game: Fourberies, seat: int) -> bool:
    """Whether `seat` has made a choice that is still secret."""
    return game.asking in (TRAVEL, SHOW) and not game.waits_for(seat) and bool(game.legal(seat))


def redeal(game: Fourberies, seat: int | None) -> None:
    _sort(game.content, game.deck)
    game.rng.shuffle(game.deck)
    _redeal_requests(game, seat)

    for owner, friend in enumerate(game.friends):
        unseen_card = owner != seat and friend.drawn != 0
        friend.deck = cities_in(ALL_CITIES & ~friend.spent) if unseen_card else sorted(friend.deck)
        game.rng.shuffle(friend.deck)
        if unseen_card:
            friend.drawn = friend.deck.pop()

    for other, troupe in enumerate(game.troupes):
        if has_chosen(game, other) and other != seat:
            if game.asking == TRAVEL:
                troupe.route = moves.route_of(game.rng.pick(travel.choices(game, other)))
            else:
                show.note_choice(game, troupe, game.rng.pick(show.choices(game, other)))


def _sort(content: Content, deck: list[Card]) -> None:
    """By id, and by counting copies: a search deals thousands of worlds, and `sorted` would be most of their cost."""
    copies = [0] * len(content.different_cards)
    for card in deck:
        copies[card.rank] = copies[card.rank] + 1
    place = 0
    for card in content.different_cards:
        for _ in range(copies[card.rank]):
            deck[place] = card
            place += 1


def _unseen_piles(game: Fourberies, seat: int | None) -> list[list[Request]]:
    # Once the discards are remade into a deck, a seat is taken to forget which of them were its own.
    piles = [game.request_deck]
    for other, troupe in enumerate(game.troupes):
        if other != seat:
            piles.append(troupe.requests)
            piles.append(troupe.discarded)
    return piles


def _redeal_requests(game: Fourberies, seat: int | None) -> None:
    piles = _unseen_piles(game, seat)
    is_unseen = [False] * len(game.content.requests)
    for pile in piles:
        for request in pile:
            is_unseen[request.rank] = True
    unseen = [request for request in game.content.requests if is_unseen[request.rank]]
    game.rng.shuffle(unseen)
    left = len(unseen)
    for pile in piles:
        for place in range(len(pile)):
            left -= 1
            pile[place] = unseen[left]


def secrets(game: Fourberies, seat: int | None) -> Json:
    named: Json = {}
    if len(distinct(game.deck)) > 1:
        named["the encounter deck"] = card_ids(game.deck)
    requests_vary = sum(len(pile) for pile in _unseen_piles(game, seat)) > 1
    if requests_vary and game.request_deck:
        named["the request deck"] = request_ids(game.request_deck)

    for owner, friend in enumerate(game.friends):
        if len(friend.deck) > 1:
            named[f"the deck of seat {owner}'s friend"] = friend.deck.copy()
        if owner != seat and friend.drawn:
            named[f"the card of seat {owner}'s friend"] = friend.drawn

    for other, troupe in enumerate(game.troupes):
        if other == seat:
            continue
        if requests_vary and troupe.requests:
            named[f"seat {other}'s requests"] = request_ids(troupe.requests)
        if requests_vary and troupe.discarded:
            named[f"seat {other}'s discards"] = request_ids(troupe.discarded)
        if has_chosen(game, other) and len(game.legal(other)) > 1:
            revealing = troupe.revealing.id if troupe.revealing else None
            named[f"seat {other}'s choice"] = [troupe.route, troupe.comic_chameleons, revealing]
    return named
