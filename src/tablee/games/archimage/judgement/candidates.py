"""The moves that are worth a search. Where the choice is evident there are none, and it costs nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move
from tablee.games.archimage.judgement import easy
from tablee.games.archimage.judgement.habit import idle_flowers, may_wager
from tablee.games.archimage.judgement.standing import ENDGAME
from tablee.games.archimage.rules import answers, betting, flow, questions

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


#: In even shares of the chance to win the deal. With less, a bet or a raise would only look foolish.
_LEAST_TO_BET: Final = 0.7
_LEAST_TO_RAISE: Final = 0.9
#: Until the last deals, it keeps any better chance than this, and pays for none below this share of a fair price.
_MOST_TO_FOLD: Final = 0.7
_LEAST_TO_CALL: Final = 0.4
#: Two amounts that are closer than this ratio are the same move, as far as a search can tell.
_ALIKE: Final = 1.4


def candidates(game: Archimage, seat: int, favourite: Move) -> list[Move]:
    left: int = game.setup.options["deals"] - game.deal
    if game.asking == questions.BETTING:
        return [] if easy.all_turned(game) else _bets(game, seat, favourite, left)
    if game.asking == questions.MATCHING:
        return [questions.MATCH, questions.SIT_OUT] if _entry_in_doubt(game, seat, favourite, left) else []
    if game.asking == questions.OPENING:
        # Only a last deal justifies staking everything on cards that nobody has seen.
        amounts = [amount for amount, name in answers.opening_presets(game).items() if name != "all-in" or not left]
        return [questions.with_amount("open", amount) for amount in amounts]
    if game.asking == questions.LEADING:
        return [questions.LEAD[1], questions.LEAD[flow.lead_choices(game)[-1]]] if left <= ENDGAME else []
    # The rule of thumb's sample settles a last flower better than a search would, and a rebuy can only help.
    return [questions.ACCUSE, questions.PASS] if game.asking == questions.ACCUSING else []


def _entry_in_doubt(game: Archimage, seat: int, favourite: Move, left: int) -> bool:
    """It only sits on a lead near the end: to do so for a whole match would leave the others nobody to play with."""
    if game.stake > game.setup.options["stake"]:
        return True
    return left <= ENDGAME and (favourite == questions.SIT_OUT or _is_richest(game, seat))


def _is_richest(game: Archimage, seat: int) -> bool:
    own = game.score(seat)
    return all(game.score(other) + player.bet < own for other, player in enumerate(game.seats) if other != seat)


def _bets(game: Archimage, seat: int, favourite: Move, left: int) -> list[Move]:
    still_in = game.still_in()
    chance = easy.chance_among(game, seat, still_in)
    moves = [questions.CHECK]
    owed = betting.to_call(game, seat)
    if owed:
        # A flower that is to go had better go before the choice is made.
        moves = [questions.SACRIFICE[flower] for flower in idle_flowers(game, seat)[:1]]
        if left <= ENDGAME or chance < _MOST_TO_FOLD:
            moves.append(questions.FOLD)
        if left <= ENDGAME or chance > _LEAST_TO_CALL * owed / (game.pot() + owed):
            moves.append(questions.CALL)
    if may_wager(game, seat) and chance * len(still_in) >= (_LEAST_TO_RAISE if owed else _LEAST_TO_BET):
        moves += [answers.wager(game, amount) for amount in _amounts(game, seat, favourite.args.get("amount", 0), left)]
    return moves


def _amounts(game: Archimage, seat: int, usual: int, left: int) -> list[int]:
    wanted = [easy.allowed_share(game, seat, 1.0), easy.allowed_share(game, seat, 0.5)]
    if game.limit == "none":
        wanted.append(easy.allowed_share(game, seat, 2.0))
        if left <= ENDGAME:
            wanted.append(betting.bounds(game, seat)[1])
    amounts = [usual]
    for amount in wanted:
        if all(max(amount, other) > _ALIKE * min(amount, other) for other in amounts):
            amounts.append(amount)
    return amounts[1:]
