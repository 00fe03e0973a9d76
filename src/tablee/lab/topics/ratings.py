"""How bots did against each other, and the ratings that best explain it."""

from collections import Counter
from itertools import pairwise
from math import log, sqrt
from typing import Final

import numpy as np

from tablee.lab.batch import Row
from tablee.lab.bench import Sample
from tablee.lab.figures import Figure, Wins
from tablee.lab.moments import Z_95
from tablee.lab.study import Example, Intervals, Topic, best_match, listed

Duels = dict[tuple[str, str], Sample]

_ANCHOR_RATING: Final = 1000
_ELO: Final = 400 / log(10)


def _seats(row: Row, bot: str) -> list[int]:
    return [seat for seat, name in enumerate(row.bots) if name == bot]


def _parts(row: Row) -> list[float]:
    """Shares that add up to 1, even when a whole team wins."""
    total = sum(row.shares)
    return [share / total for share in row.shares]


class Ratings(Topic):
    id = "ratings"
    title = "Ratings"
    warns = False

    def __init__(self, bots: list[str], duels: Duels) -> None:
        anchor = "easy" if "easy" in bots else bots[0]
        self.method = (
            "A seat’s chance of winning is taken to be in proportion to its bot’s strength (Bradley and Terry’s "
            f"model), fitted by maximum likelihood. On this Elo scale {anchor} is fixed at {_ANCHOR_RATING:,}, and "
            "400 more is ten times the wins. Each interval is of the distance to it. One drawn match is added to "
            "each pair, so that a bot that never loses keeps a finite rating. A match that nobody wins is left out."
        )
        # By the two bots and the logarithm of the ratio of their seats.
        played: Counter[tuple[str, str, float]] = Counter()
        won: dict[tuple[str, str, float], float] = {}
        matches: Counter[str] = Counter()
        for (one, other), sample in duels.items():
            played[one, other, 0.0], won[one, other, 0.0] = 1, 0.5
            for row in sample:
                if any(row.shares):
                    seats = _seats(row, one)
                    table = (one, other, log(len(seats) / (len(row.bots) - len(seats))))
                    played[table] += 1
                    won[table] = won.get(table, 0) + sum(_parts(row)[seat] for seat in seats)
                    matches.update((one, other))
        free = [bot for bot in bots if bot != anchor]
        sides = np.array([[(bot == one) - (bot == other) for bot in free] for one, other, _ in played], dtype=float)
        seat_odds, count = np.array([table[2] for table in played]), np.array(list(played.values()))
        wins, strengths = np.array([won[table] for table in played]), np.zeros(len(free))
        for _ in range(100):  # Newton's method, in steps short enough never to overshoot
            chance = 1 / (1 + np.exp(-(sides @ strengths + seat_odds)))
            covariance = np.linalg.pinv(sides.T @ (sides * (count * chance * (1 - chance))[:, None]))
            step = covariance @ sides.T @ (wins - count * chance)
            strengths += step / max(1.0, np.abs(step).max())
        self.figures = [Figure(anchor, anchor, "rating", _ANCHOR_RATING, None, matches[anchor])]
        for at, bot in enumerate(free):
            rating = round(_ANCHOR_RATING + _ELO * float(strengths[at]), 6)
            margin = round(Z_95 * _ELO * sqrt(covariance[at, at]), 6)
            if matches[bot]:
                self.figures.append(
                    Figure(bot, bot, "rating", rating, (rating - margin, rating + margin), matches[bot])
                )
        self.figures.sort(key=lambda figure: -figure.value)
        self._unrated = [bot for bot in free if not matches[bot]]

    def headline(self) -> str:
        rated = "; ".join(f"{figure.label}, {figure}" for figure in self.figures)
        unrated = f" No match with a winner rates {listed(self._unrated)}." if self._unrated else ""
        return f"From the highest: {rated}.{unrated}"

    def plots(self) -> list[Intervals]:
        return [Intervals("Rating", [(figure.label, figure) for figure in self.figures], _ANCHOR_RATING)]


class HeadToHead(Topic):
    id = "head-to-head"
    title = "Head to head"
    method = (
        "Two bots take every other seat, and swap after each match, so each has every seat as often. Equal bots "
        "would take half of the wins each. A match that nobody wins is left out; the intervals are Wilson’s."
    )
    warns = False

    def __init__(self, duels: Duels, ratings: Ratings) -> None:
        self._duels = duels
        self._order = [figure.id for figure in ratings.figures]
        self._found: dict[tuple[str, str], Figure] = {}
        for pair, sample in duels.items():
            if set(pair) <= set(self._order):
                one, other = sorted(pair, key=self._order.index)
                wins = Wins()
                for row in sample:
                    if any(row.shares):
                        wins.add(_parts(row), _seats(row, one))
                if wins.shares.count:
                    self._found[one, other] = wins.figure(f"{one}/{other}", f"{one} against {other}")
        self.figures = list(self._found.values())

    def headline(self) -> str:
        sentences = []
        for one, other in pairwise(self._order):
            if (figure := self._found.get((one, other))) is None:
                continue
            if figure.p is None:
                judged = f"The bot {one} met {other} only {figure.matches} times, too few to judge"
            elif figure.stands_out:
                judged = f"The bot {one} {'beats' if figure.value > 0.5 else 'loses to'} {other}"
            else:
                judged = f"The bot {one} cannot be told from {other}"
            sentences.append(f"{judged}: it takes {figure} of the wins.")
        return " ".join(sentences) or "Nobody won a match."

    def conclusion(self) -> str:
        best = self._order[0]
        duels = [duel for (one, _), duel in self._found.items() if one == best]
        if tuple(self._order[:2]) in self._found and all(duel.stands_out and duel.value > 0.5 for duel in duels):
            return f"The strongest is {best}."
        return f"The highest rating goes to {best}, but its lead is not proven." if duels else ""

    def plots(self) -> list[Intervals]:
        rows = [(figure.label, figure) for figure in self.figures]
        return [Intervals("The first bot’s share of the wins", rows, 0.5)] if rows else []

    def examples(self) -> list[Example]:
        best = tuple(self._order[:2])
        sample = self._duels.get((best[0], best[-1])) or self._duels.get((best[-1], best[0]))
        if sample is None:
            return []
        found = []
        for name, bot in zip(("first", "second"), best, strict=True):

            def merit(row: Row, bot: str = bot) -> float:
                return sum(row.shares[seat] for seat in _seats(row, bot)) * (1 + row.gap)

            if row := best_match(sample, merit):
                words = f"The widest win for {bot}, in seat {max(_seats(row, bot), key=row.shares.__getitem__)}"
                found.append(Example(f"win-for-{name}", words, sample, row))
        return found
