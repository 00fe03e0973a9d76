"""The few plays that a network chooses between, and the move that makes each."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move
from tablee.games.archimage.judgement import easy
from tablee.games.archimage.judgement.habit import may_wager, sacrifice_or
from tablee.games.archimage.judgement.standing import ENDGAME
from tablee.games.archimage.rules import answers, betting, flow, questions

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


GIVE_UP: Final = 0
STAY: Final = 1
SMALL_BET: Final = 2
HALF_POT: Final = 3
POT: Final = 4
LEAD_FEWEST: Final = 5
LEAD_MOST: Final = 6
PLAYS: Final = 7
SHARES_OF_POT: Final = {SMALL_BET: 0.25, HALF_POT: 0.5, POT: 1.0}

#: In even shares of the chance to win the deal. With less, a bet would only look foolish.
_LEAST_TO_BET: Final = 0.6
#: With more it enters, until the last deals: to sit on a lead all match would leave the others nobody to play with.
_MOST_TO_SIT_OUT: Final = 0.8


def has_plays(game: Archimage) -> bool:
    """The other questions are left to the rule of thumb."""
    if game.asking == questions.BETTING:
        return not easy.all_turned(game)
    return game.asking == questions.MATCHING or game.asking == questions.LEADING


def open_plays(game: Archimage, seat: int, chance: float) -> list[int]:
    if game.asking == questions.LEADING:
        return [LEAD_FEWEST, LEAD_MOST]
    still_in = len(game.still_in())
    if game.asking == questions.MATCHING:
        left: int = game.setup.options["deals"] - game.deal
        return [GIVE_UP, STAY] if left <= ENDGAME or chance * (still_in + 1) < _MOST_TO_SIT_OUT else [STAY]
    plays = [GIVE_UP, STAY] if betting.to_call(game, seat) else [STAY]
    if chance * still_in >= _LEAST_TO_BET and may_wager(game, seat):
        plays += [SMALL_BET, HALF_POT, POT]
    return plays


def move_of(game: Archimage, seat: int, play: int) -> Move:
    if game.asking == questions.LEADING:
        return questions.LEAD[1 if play == LEAD_FEWEST else flow.lead_choices(game)[-1]]
    if game.asking == questions.MATCHING:
        return questions.MATCH if play == STAY else questions.SIT_OUT
    if play == GIVE_UP:
        return sacrifice_or(game, seat, questions.FOLD)
    if play == STAY:
        return questions.CALL if betting.to_call(game, seat) else questions.CHECK
    return answers.wager(game, easy.allowed_share(game, seat, SHARES_OF_POT[play]))
