"""Where an imagined troupe travels: at random, but drawn to rich cities much as the bots are."""

from math import exp
from typing import Final, final

from mypy_extensions import i64

from tablee.engine.rng import Rng
from tablee.games.fourberies.rules import scoring, travel
from tablee.games.fourberies.rules.cards import ACROBAT, CITIES, COMEDY, PURSE, TRAGEDY, Card
from tablee.games.fourberies.rules.city_sets import only
from tablee.games.fourberies.rules.state import Fourberies

_WORDS: Final = 2.0**32
_A_REQUEST_BY_THOSE_HELD: Final = [1.5, 0.8, 0.5, 0.3]  # what a clash brings, on the scale of tastes


@final
class Tastes:
    """What each thing adds to the logarithm of a city's odds. Acrobats go by season, and actors by level."""

    def __init__(
        self, ecu: float, acrobat: list[float], our_kind: list[float], other_kind: list[float], rival_shut_out: float
    ) -> None:
        self.ecu = ecu
        self.acrobat = acrobat
        self.our_kind = our_kind
        self.other_kind = other_kind
        self.odds_by_rivals_shut_out = [exp(rival_shut_out * rivals) for rivals in range(6)]


# Fitted to the choices of `easy`, and to those of a table of bots that search.
PLAIN_TASTES: Final = Tastes(0.28, [1.24, 0.38], [0.63, 1.08, 1.35, 0.8, 0.67], [0.35, 0.66, 0.76, 0.3, -0.1], 0.57)
KEEN_TASTES: Final = Tastes(0.34, [1.5, 0.85], [0.4, 0.75, 0.75, 0.35, 0.55], [0.25, 0.75, 0.75, 0.15, 0.15], 0.1)


@final
class _Odds:
    """How much a card or a city attracts a troupe that is going for comedy, and one that is going for tragedy."""

    def __init__(self, comic: float, tragic: float) -> None:
        self.comic = comic
        self.tragic = tragic
        self.alone = 1.0  # for a city, the chance that no rival comes


def _taste(tastes: Tastes, card: Card, side: i64, season: i64) -> float:
    if card.family == PURSE:
        return tastes.ecu * float(card.value)
    if card.family == ACROBAT:
        return tastes.acrobat[season - 1]
    return (tastes.our_kind if card.side == side else tastes.other_kind)[card.value - 1]


def _goes_for_comedy(game: Fourberies, seat: i64) -> bool:
    pull = scoring.levels(game.troupes[seat].actors) + game.needle
    return pull > 0 if pull else game.needle > 0


@final
class Itinerary:
    """`survey` a table once a round, then `choose` for each seat."""

    def __init__(self, game: Fourberies, tastes: Tastes) -> None:
        self._tastes = tastes
        self._cards_by_season = [
            [
                _Odds(exp(_taste(tastes, card, COMEDY, season)), exp(_taste(tastes, card, TRAGEDY, season)))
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
            comic = tragic = self._tastes.odds_by_rivals_shut_out[shut_out]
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

    def shrewdest(self, game: Fourberies, seat: i64, hand: i64) -> i64:
        """The best of a set of cities, for a seat that expects its rivals to travel by this itinerary."""
        for odds in self._cities:
            odds.alone = 1.0
        for rival in range(len(game.troupes)):
            if rival != seat:
                self._expect(game, rival)
        if game.friends and hand & ~only(game.friends[seat].drawn):
            hand &= ~only(game.friends[seat].drawn)
        side = COMEDY if _goes_for_comedy(game, seat) else TRAGEDY
        request = _A_REQUEST_BY_THOSE_HELD[len(game.troupes[seat].requests)]
        chosen: i64 = 0
        most = 0.0
        city: i64 = 1
        for odds in self._cities:
            if hand & only(city):
                gain = 0.0  # over a request, which is all that an empty city brings
                if game.cities[city - 1]:
                    for card in game.cities[city - 1]:
                        gain += _taste(self._tastes, card, side, game.season)
                    gain = odds.alone * (gain - request)
                if chosen == 0 or gain > most:
                    chosen, most = city, gain
            city += 1
        return chosen

    def _expect(self, game: Fourberies, rival: i64) -> None:
        comic, hand = _goes_for_comedy(game, rival), travel.open_to(game, rival)
        total = self._total(comic, hand)
        city: i64 = 1
        for odds in self._cities:
            if hand & only(city):
                odds.alone *= 1 - (odds.comic if comic else odds.tragic) / total
            city += 1

    def _total(self, comic: bool, hand: i64) -> float:
        total = 0.0
        city: i64 = 1
        for odds in self._cities:
            if hand & only(city):
                total += odds.comic if comic else odds.tragic
            city += 1
        return total

    def choose(self, game: Fourberies, seat: i64, hand: i64, rng: Rng) -> i64:
        """One of a set of cities, drawn with a single number so that rival playouts stay in step."""
        comic = _goes_for_comedy(game, seat)
        if game.friends and hand & ~only(game.friends[seat].drawn):
            hand &= ~only(game.friends[seat].drawn)
        left = self._total(comic, hand) * float(rng.word()) / _WORDS
        chosen: i64 = 0
        city: i64 = 1
        for odds in self._cities:
            if hand & only(city):
                chosen = city
                left -= odds.comic if comic else odds.tragic
                if left < 0:
                    break
            city += 1
        return chosen
