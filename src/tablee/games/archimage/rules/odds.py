"""Each tableau's chance to be the strongest once all cards are turned.

Nobody folds, sacrifices a flower or accuses, and a tie between k tableaux counts 1/k for each. The figures depend on
the face-up cards alone: even the sample is drawn from them.
"""

from functools import lru_cache
from itertools import combinations
from math import comb, sqrt
from typing import Final, final

from mypy_extensions import i64

from tablee.engine.rng import Rng
from tablee.games.archimage.rules.cards import TABLEAU, cards_in
from tablee.games.archimage.rules.ranking import strength_of

#: How many tableaux one answer may read.
TABLE_EFFORT: Final = 10_000
#: To go through an ending costs this many times less than to read a tableau.
_ENDINGS_A_READING: Final = 5
_NORMAL_95: Final = 1.96
# Lehmer's generator. Written in line, it keeps plain Python within its time, which `Rng` would not.
_MULTIPLIER: Final = 48271
_MODULUS: Final = 2147483647


@final
class Odds:
    def __init__(self, tally: list[int], tableaux: int, exact: bool) -> None:
        """`tally` counts the endings for each set of winners."""
        self.exact = exact
        self.endings = sum(tally)
        #: Half the width of a 95% interval, for the least certain chance there can be.
        self.error = 0.0 if exact else _NORMAL_95 * sqrt(0.25 / self.endings)
        self.chances = [0.0] * tableaux
        for winners, count in enumerate(tally):
            if count:
                places = [place for place in range(tableaux) if winners >> place & 1]
                for place in places:
                    self.chances[place] += count / (len(places) * self.endings)


@lru_cache(maxsize=2048)
def odds_of(tableaux: tuple[int, ...], unseen: int, effort: int) -> Odds:
    """`tableaux` and `unseen` are sets of cards. The answer is shared: do not change it."""
    pool = cards_in(unseen)
    missing = [TABLEAU - held.bit_count() for held in tableaux]
    endings, left = 1, len(pool)
    for count in missing:
        endings *= comb(left, count)
        left -= count
    readings = sum(comb(len(pool), count) for count in missing)
    tally = [0] * (1 << len(tableaux))
    exact = readings <= effort and endings <= effort * _ENDINGS_A_READING
    if exact:
        _count([_completions(held, pool, missing[place]) for place, held in enumerate(tableaux)], 0, 0, -1, 0, tally)
    else:
        seed = unseen
        for held in tableaux:
            seed = seed << 64 | held
        _sample(list(tableaux), missing, pool, effort // len(tableaux), 1 + Rng.seeded(seed).below(_MODULUS - 1), tally)
    return Odds(tally, len(tableaux), exact)


def _completions(held: int, pool: list[int], missing: int) -> list[tuple[int, int]]:
    """Each way to finish a tableau: the cards that it takes, and the strength that it reaches."""
    draws: list[int] = [sum(cards) for cards in combinations([1 << card for card in pool], missing)]
    return [(drawn, strength_of(held | drawn)) for drawn in draws]


def _count(
    ways: list[list[tuple[int, int]]], place: int, taken: int, best: int, leaders: int, tally: list[int]
) -> None:
    last = place == len(ways) - 1
    alone = 1 << place
    for drawn, strength in ways[place]:
        if not drawn & taken:
            winners = leaders if strength < best else alone if strength > best else leaders | alone
            if last:
                tally[winners] += 1
            else:
                _count(ways, place + 1, taken | drawn, max(best, strength), winners, tally)


def _sample(
    tableaux: list[int], missing: list[int], pool: list[int], samples: int, word: i64, tally: list[int]
) -> None:
    one: i64 = 1
    for _ in range(samples):
        best: i64 = -1
        winners: i64 = 0
        left: i64 = len(pool)
        for place in range(len(tableaux)):
            held: i64 = tableaux[place]
            floor: i64 = left - missing[place]
            while left > floor:
                word = word * _MULTIPLIER % _MODULUS
                index: i64 = word % left
                left -= 1
                card = pool[index]
                pool[index] = pool[left]
                pool[left] = card
                held |= one << card
            strength = strength_of(held)
            if strength > best:
                best, winners = strength, one << place
            elif strength == best:
                winners |= one << place
        tally[winners] += 1
