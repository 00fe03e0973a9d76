"""A house's chance to win the reign, from its markers and its rank in coins. `hard` counts in this, not in points.

The figures were fitted to who won simulated reigns.
"""

from math import exp, sqrt
from typing import Final, final

from tablee.games.dilemme.judgement import outlook
from tablee.games.dilemme.judgement.prospects import PLACES, Prospect
from tablee.games.dilemme.rules.agendas import AGENDAS
from tablee.games.dilemme.rules.content import Condition
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import FINALE_DILEMMAS

_ROUNDS_ON_THE_LAST_SPACE: Final = 1.5
#: Stability wanders, so the rounds that it takes to reach an end grow as the product of its two distances.
_ROUNDS_A_SQUARE_ROW: Final = 0.1

#: In points: how unsure a lead is at the very end.
LEAST_DOUBT: Final = 1.1
# Each of these is for one unit of haze, which is the square root of the rounds to come.
_DOUBT: Final = 1.1
_DOUBT_IN_COINS: Final = 0.11
_A_POWER: Final = 0.12
#: What a forecast misses of each agenda's points, in the order of `AGENDAS`.
_TRENDS: Final = [-0.65, -0.65, -1.5, 0.4, -0.2, 0.0]
_SPREADING: Final = 0.19

_USUAL_SPREAD: Final = 10.5
_EXTREMIST: Final = PLACES["extremist"]
_A_LAST_POWER: Final = 0.07
_THE_MODERATORS_TOKEN: Final = 0.35
#: By agenda, then by rank from 0.
_FOR_COINS: Final = [[float(points) for points in [*agenda.coins, 0, 0, 0]] for agenda in AGENDAS.values()]
_FOR_A_RIVALS_COINS: Final = [sum([points[rank] for points in _FOR_COINS]) / len(_FOR_COINS) for rank in range(6)]


def _rounds_to_come(game: Dilemme, prospect: Prospect, played: int) -> float:
    if prospect.over:
        return 0.0
    content, stability = game.content, prospect.stability
    by_time = max(0, content.time_spaces - played) + _ROUNDS_ON_THE_LAST_SPACE
    by_stability = (stability - 1) * (content.stability_rows - stability) * _ROUNDS_A_SQUARE_ROW
    return min(float(max(0, FINALE_DILEMMAS - played)) if game.finale else by_time, by_stability)


def counted_coins(game: Dilemme) -> list[int]:
    """By seat, as the table can count them."""
    return [house.coins - house.unseen_coins for house in game.houses]


@final
class Chances:
    """In one prospect, with `played` dilemmas on the time track."""

    def __init__(self, game: Dilemme, prospect: Prospect, played: int) -> None:
        self._game = game
        self._prospect = prospect
        self.rounds = _rounds_to_come(game, prospect, played)
        self._haze = haze = sqrt(self.rounds)
        self.doubt = LEAST_DOUBT + _DOUBT * haze
        self._points = points = [prospect.points[place] + _TRENDS[place] * haze for place in range(len(_TRENDS))]
        points[_EXTREMIST] += (_USUAL_SPREAD - points[_EXTREMIST]) * _SPREADING * haze
        self._all_agendas = 0.0
        for expected in points:
            self._all_agendas += exp(expected / self.doubt)

    def of(self, seat: int, coins: list[int], wishes: list[Condition]) -> float:
        """As that house sees it: for all it knows, a rival holds any of the other agendas."""
        game, doubt = self._game, self.doubt
        place = PLACES[game.houses[seat].agenda]
        markers = self._points[place]
        besides = outlook.with_own_interests(0.0, game, seat, self._prospect, wishes)
        own = exp((markers + besides + self._for_coins(_FOR_COINS[place], seat, coins)) / doubt)
        rivals = 0.0
        for other in game.sitting:
            if other != seat:
                rivals += exp(self._for_coins(_FOR_A_RIVALS_COINS, other, coins) / doubt)
        return own / (own + rivals * (self._all_agendas - exp(markers / doubt)) / (len(_TRENDS) - 1))

    def expected(self, seat: int, coins: list[int]) -> float:
        """Its points for markers, coins and power, with its means to move the markers yet."""
        game = self._game
        house = game.houses[seat]
        place = PLACES[house.agenda]
        means = house.power * (_A_LAST_POWER + _A_POWER * self._haze)
        if seat == game.moderator:
            means += _THE_MODERATORS_TOKEN
        return self._points[place] + self._for_coins(_FOR_COINS[place], seat, coins) + means

    def _for_coins(self, by_rank: list[float], seat: int, coins: list[int]) -> float:
        """A house that is only just richer counts as part of a rank, since that may change."""
        doubt, own, rank = 0.02 + _DOUBT_IN_COINS * self._haze, coins[seat], 0.0
        for other in self._game.sitting:
            if other != seat:
                ahead: int = coins[other] - own
                gap = (ahead - 0.5) / doubt
                rank += (1 + gap / (1 + abs(gap))) / 2
        whole = int(rank)
        return by_rank[whole] + (by_rank[whole + 1] - by_rank[whole]) * (rank - whole)
