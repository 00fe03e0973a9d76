"""Where an imagined troupe travels: at random, but drawn to rich cities much as `easy` is."""

from math import exp
from typing import Final, final

from mypy_extensions import i64

from tablee.engine.rng import Rng
from tablee.games.fourberies.rules import scoring
from tablee.games.fourberies.rules.cards import ACROBAT, CITIES, COMEDY, PURSE, TRAGEDY, Card
from tablee.games.fourberies.rules.city_sets import only
from tablee.games.fourberies.rules.state import Fourberies

# What each thing adds to the logarithm of a city's odds, fitted to the choices of `easy`.
_AN_ECU: Final = 0.28
_AN_ACROBAT_BY_SEASON: Final = [1.24, 0.38]
_OUR_KIND_BY_LEVEL: Final = [0.63, 1.08, 1.35, 0.8, 0.67]
_OTHER_KIND_BY_LEVEL: Final = [0.35, 0.66, 0.76, 0.3, -0.1]
_ODDS_BY_RIVALS_WHO_CANNOT_COME: Final = [exp(0.57 * rivals) for rivals in range(6)]
_WORDS: Final = 2.0**32


@final
class _Odds:
    """How much a card or a city attracts a troupe that is going for comedy, and one that is going for tragedy."""

    def __init__(self, comic: float, tragic: float) -> None:
        self.comic = comic
        self.tragic = tragic


def _appeal(card: Card, side: i64, season: i64) -> float:
    if card.family == PURSE:
        return exp(_AN_ECU * float(card.value))
    if card.family == ACROBAT:
        return exp(_AN_ACROBAT_BY_SEASON[season - 1])
    return exp((_OUR_KIND_BY_LEVEL if card.side == side else _OTHER_KIND_BY_LEVEL)[card.value - 1])


def _goes_for_comedy(game: Fourberies, seat: i64) -> bool:
    pull = scoring.levels(game.troupes[seat].actors) + game.needle
    return pull > 0 if pull else game.needle > 0


@final
class Itinerary:
    """`survey` a table once a round, then `choose` for each seat."""

    def __init__(self, game: Fourberies) -> None:
        self._cards_by_season = [
            [
                _Odds(_appeal(card, COMEDY, season), _appeal(card, TRAGEDY, season))
                for card in game.content.different_cards
            ]
            for season in (1, 2)
        ]
        self._cities = [_Odds(1.0, 1.0) for _ in range(CITIES)]

    def survey(self, game: Fourberies) -> None:
        appeals = self._cards_by_season[game.season - 1]
        city: i64 = 1
        for odds in self._cities:
            shut_out: i64 = 0
            for troupe in game.troupes:
                shut_out += (troupe.spent >> (city - 1)) & 1
            comic = tragic = _ODDS_BY_RIVALS_WHO_CANNOT_COME[shut_out]
            for card in game.cities[city - 1]:
                appeal = appeals[card.rank]
                comic *= appeal.comic
                tragic *= appeal.tragic
            odds.comic, odds.tragic = comic, tragic
            city += 1

    def favour(self, city: i64, factor: float) -> None:
        odds = self._cities[city - 1]
        odds.comic *= factor
        odds.tragic *= factor

    def best(self, game: Fourberies, seat: i64, hand: i64) -> i64:
        """The likeliest of a set of cities."""
        comic = _goes_for_comedy(game, seat)
        chosen, most = 0, 0.0
        for city in range(1, CITIES + 1):
            odds = self._cities[city - 1]
            if hand & only(city) and (odds.comic if comic else odds.tragic) > most:
                chosen, most = city, odds.comic if comic else odds.tragic
        return chosen

    def choose(self, game: Fourberies, seat: i64, hand: i64, rng: Rng) -> i64:
        """One of a set of cities, drawn with a single number so that rival playouts stay in step."""
        comic = _goes_for_comedy(game, seat)
        if game.friends and hand & ~only(game.friends[seat].drawn):
            hand &= ~only(game.friends[seat].drawn)
        total = 0.0
        city: i64 = 1
        for odds in self._cities:
            if hand & only(city):
                total += odds.comic if comic else odds.tragic
            city += 1
        left = total * float(rng.word()) / _WORDS
        chosen: i64 = 0
        city = 1
        for odds in self._cities:
            if hand & only(city):
                chosen = city
                left -= odds.comic if comic else odds.tragic
                if left < 0:
                    break
            city += 1
        return chosen
