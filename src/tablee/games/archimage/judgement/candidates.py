"""The moves that are worth a search. Where the choice is evident there are none, and it costs nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move
from tablee.games.archimage.judgement import easy
from tablee.games.archimage.judgement.habit import may_wager
from tablee.games.archimage.judgement.standing import ENDGAME
from tablee.games.archimage.rules import answers, betting, flow, questions, tableaux

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


#: In even shares of the chance to win the deal. With less, a bet or a raise would only look foolish.
_LEAST_TO_BET: Final = 0.7
_LEAST_TO_RAISE: Final = 0.9
#: Two amounts that are closer than this ratio are the same move, as far as a search can tell.
_ALIKE: Final = 1.4


def candidates(game: Archimage, seat: int, favourite: Move) -> list[Move]:
    left: int = game.setup.options["deals"] - game.deal
    if game.asking == questions.BETTING:
        return [] if easy.all_turned(game) else _bets(game, seat, favourite, left)
    if game.asking == questions.MATCHING:
        in_doubt = favourite == questions.SIT_OUT or _is_richest(game, seat) or game.stake > game.setup.options["stake"]
        return [questions.MATCH, questions.SIT_OUT] if in_doubt else []
    if game.asking == questions.OPENING:
        # Only a last deal justifies staking everything on cards that nobody has seen.
        amounts = [amount for amount, name in answers.opening_presets(game).items() if name != "all-in" or not left]
        return [questions.with_amount("open", amount) for amount in amounts]
    if game.asking == questions.LEADING:
        return [questions.LEAD[1], questions.LEAD[flow.lead_choices(game)[-1]]] if left <= ENDGAME else []
    return [] if game.asking == questions.REBUYING else game.legal(seat)


def _is_richest(game: Archimage, seat: int) -> bool:
    own = game.score(seat)
    return all(game.score(other) + player.bet < own for other, player in enumerate(game.seats) if other != seat)


def _bets(game: Archimage, seat: int, favourite: Move, left: int) -> list[Move]:
    still_in = game.still_in()
    even_shares = easy.chance_among(game, seat, still_in) * len(still_in)
    moves = [questions.CHECK]
    owed = betting.to_call(game, seat)
    if owed:
        # A flower that is to go had better go before the choice is made.
        sacrifices = [questions.SACRIFICE[flower] for flower in tableaux.may_sacrifice(game, seat)]
        moves = [questions.FOLD, questions.CALL, *sacrifices]
    if may_wager(game, seat) and even_shares >= (_LEAST_TO_RAISE if owed else _LEAST_TO_BET):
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
