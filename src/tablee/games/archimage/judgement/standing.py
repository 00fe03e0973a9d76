"""What chips are worth between two deals: the chance to end the match with the most."""

from __future__ import annotations

from math import exp, log, sqrt
from typing import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


#: With this many deals left or fewer, a lead that cannot be lost is seen as such, and the search plays to the end.
ENDGAME: Final = 3
#: How far a deal moves a score, in stakes for each rival, by limit.
_SWING: Final = {"fixed": 1.3, "pot": 2.7, "none": 3.2}
#: What a whole stack is worth beside a win. It keeps play sensible in a match that is as good as decided.
_A_STACK: Final = 0.1
_LARGEST_EXPONENT: Final = 40.0


@final
class Standing:
    def __init__(self, game: Archimage, prudent: bool = False) -> None:
        """Until the last deals, the `prudent` fear a loss more than they want a gain of the same size."""
        self.deals: int = game.setup.options["deals"]
        self._stack: int = game.setup.options["stack"]
        self._stake: int = game.setup.options["stake"]
        self._rebuy: bool = game.setup.options["rebuy"]
        self._swing = _SWING[game.limit] * self._stake * (game.players - 1)
        self._prudent = prudent and self.deals - game.deal > ENDGAME
        self._debts = [player.rebuys * self._stack for player in game.seats]

    def worth(self, scores: list[int], seat: int, left: int, opener: int) -> float:
        """With `left` deals to come. `opener` opens the first of them, which only matters between two players."""
        if self._prudent:
            # A whole stack is worth staking with 63 chances in 100 of doubling it.
            return log(1 + (scores[seat] + self._debts[seat]) / self._stack)
        return self.chance(scores, seat, left, opener) + _A_STACK * scores[seat] / self._stack

    def chance(self, scores: list[int], seat: int, left: int, opener: int) -> float:
        if not left:
            best = max(scores)
            return 1 / sum(score == best for score in scores) if scores[seat] == best else 0.0
        if len(scores) == 2 and left <= ENDGAME:
            ahead = 0 if scores[0] > scores[1] else 1
            # To sit out is free, so whoever is ahead need only give up the stakes that they must open with.
            openings = (left + int(opener == ahead)) // 2
            if scores[ahead] - scores[1 - ahead] > 2 * self._stake * openings:
                return 1.0 if seat == ahead else 0.0
        return self._share_of_powers(scores, seat, left)

    def _share_of_powers(self, scores: list[int], seat: int, left: int) -> float:
        """In an endless fair game, the chance is the share of the chips. The nearer the end, the surer a lead is."""
        # Where one may rebuy, nobody is ever ruined.
        credit = self._stack - min(0, min(scores)) if self._rebuy else 0
        own = scores[seat] + credit
        if own <= 0:
            return 0.0
        power = 1 + (self._stack + credit) / (self._swing * sqrt(left))
        total = 0.0
        for score in scores:
            if score + credit > 0:
                total += exp(min(_LARGEST_EXPONENT, power * log((score + credit) / own)))
        return 1 / total


def scores_of(game: Archimage) -> list[int]:
    """Without what lies in the pot."""
    return [game.score(seat) for seat in range(game.players)]
