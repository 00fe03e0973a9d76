"""With two players, each also runs a friendly troupe, which travels at random and gains nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.fourberies.rules.city_sets import ALL_CITIES, cities_in, only
from tablee.games.fourberies.rules.troupe import Friend

if TYPE_CHECKING:
    from tablee.games.fourberies.rules.state import Fourberies


def set_up(game: Fourberies) -> None:
    if len(game.troupes) == 2:
        game.friends = [Friend(_shuffled_deck(game), 0, 0, 0) for _ in game.troupes]


def draw(game: Fourberies) -> None:
    for seat, friend in enumerate(game.friends):
        friend.drawn = friend.deck.pop()
        if game.heard:
            game.tell("friend-drawn", to=[seat], reveals=True, seat=seat, city=friend.drawn)


def reveal(game: Fourberies) -> None:
    for seat, friend in enumerate(game.friends):
        friend.voyage, friend.drawn = friend.drawn, 0
        friend.spent |= only(friend.voyage)
        if game.heard:
            game.tell("friend-sailed", reveals=True, seat=seat, city=friend.voyage)


def end_round(game: Fourberies) -> None:
    for seat, friend in enumerate(game.friends):
        if len(friend.deck) == 1:
            friend.deck = _shuffled_deck(game)
            friend.spent = 0
            if game.heard:
                game.tell("friend-reshuffled", seat=seat)


def _shuffled_deck(game: Fourberies) -> list[int]:
    deck = cities_in(ALL_CITIES)
    game.rng.shuffle(deck)
    return deck
