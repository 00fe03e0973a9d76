"""Each tableau's chance to win the deal, roughly: an imagined player has no time for the table's odds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tablee.engine.rng import Rng
from tablee.games.archimage.rules import tableaux
from tablee.games.archimage.rules.cards import TABLEAU, card_set, cards_in
from tablee.games.archimage.rules.player import IN
from tablee.games.archimage.rules.ranking import strength_of

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


_ROUGH: Final = 60


@final
class Glance:
    """Remembers its answers, so that all the moves tried in one world meet the same misjudgements."""

    def __init__(self, rng: Rng, endings: int = _ROUGH) -> None:
        self._rng = rng
        self._endings = endings
        self._known: dict[object, list[float]] = {}

    def chances(self, game: Archimage, seat: int) -> list[float]:
        """By seat, among those still in and `seat`. The list is shared: do not change it."""
        among = [other for other, player in enumerate(game.seats) if player.status == IN or other == seat]
        held = [card_set(game.seats[other].up) for other in among]
        key = tuple(among + held)
        chances = self._known.get(key)
        if chances is None:
            missing = [TABLEAU - len(game.seats[other].up) for other in among]
            chances = [0.0] * game.players
            shares = _sampled(held, missing, cards_in(tableaux.unseen(game)), self._endings, self._rng)
            for place, other in enumerate(among):
                chances[other] = shares[place]
            self._known[key] = chances
        return chances


def _sampled(held: list[int], missing: list[int], pool: list[int], wanted: int, rng: Rng) -> list[float]:
    """One shuffle serves for many endings: each deals from one card further round the ring."""
    wins = [0] * len(held)
    drawn = sum(missing)
    endings = 0
    while endings < (wanted if drawn else 1):
        rng.shuffle(pool)
        before = _running_sets(pool + pool[:drawn])
        for first in range(len(pool) if drawn else 1):
            _count_ending(held, missing, before, first, wins)
            endings += 1
    total = sum(wins)
    return [won / total for won in wins]


def _running_sets(cards: list[int]) -> list[int]:
    """The cards from place i up to place j are `sets[i] ^ sets[j]`."""
    one: i64 = 1
    running: i64 = 0
    sets = [0]
    for card in cards:
        running ^= one << card
        sets.append(running)
    return sets


def _count_ending(held: list[int], missing: list[int], before: list[int], first: int, wins: list[int]) -> None:
    one: i64 = 1
    best: i64 = -1
    winners: i64 = 0
    for place in range(len(held)):
        last = first + missing[place]
        strength = strength_of(held[place] | before[first] ^ before[last])
        first = last
        if strength > best:
            best, winners = strength, one << place
        elif strength == best:
            winners |= one << place
    # A tie counts half a win, however many share it.
    points = 1 if winners & (winners - 1) else 2
    for place in range(len(held)):
        if winners >> place & 1:
            wins[place] += points
