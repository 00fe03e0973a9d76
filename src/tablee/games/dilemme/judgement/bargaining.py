"""Rules of thumb for deals. `lean` is by how many points a house prefers aye."""

from typing import Final

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.dilemme.judgement import outlook, voting
from tablee.games.dilemme.rules import deals, moves
from tablee.games.dilemme.rules.pieces import Deal
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import AYE, FAVOUR, HOLD, NAY, PASS, TIE, TIE_AYE, TIE_NAY, VOTE

_LEAST_WORTH_A_BRIBE: Final = 2.2
_COINS_KEPT: Final = 6
_POWER_WORTH: Final = 0.3


def _may_offer(game: Dilemme, seat: int) -> bool:
    house = game.houses[seat]
    return house.dealings == 0 and house.coins > _COINS_KEPT and game.phase in (VOTE, TIE)


def may_deal(game: Dilemme, seat: int) -> bool:
    concerned = [deal for deal in game.deals if deal.status == deals.OPEN and seat in (deal.payer, deal.promiser)]
    return bool(concerned) or _may_offer(game, seat)


def answer_offers(game: Dilemme, seat: int, lean: float) -> Move | None:
    for deal in game.deals:
        if deal.status != deals.OPEN:
            continue
        if deal.promiser == seat:
            return answer(game, deal, lean)
        if deal.payer == seat and not deals.may_ask(game, deal.promiser, deal.promise, deal.power):
            return moves.WITHDRAWALS.at(deal.id)
    return None


def answer(game: Dilemme, deal: Deal, lean: float) -> Move:
    paid = deal.coins * outlook.coin_worth(game, deal.promiser)
    good = not deals.promisers_fault(game, deal) and paid > _cost(game, deal, lean)
    return (moves.ACCEPTS if good else moves.DECLINES).at(deal.id)


def _cost(game: Dilemme, deal: Deal, lean: float) -> float:
    """Of keeping a promise: the power that it takes, and about half the chance of having its way."""
    house, promise = game.houses[deal.promiser], deal.promise
    if promise == FAVOUR:
        return 0.2
    if promise in (PASS, HOLD):
        return abs(lean) / 2
    against = (promise in (AYE, TIE_AYE)) != (lean > 0)
    if promise in (TIE_AYE, TIE_NAY):
        return (abs(lean) if game.phase == TIE else abs(lean) / 3) if against else 0
    return max(0, deal.power - house.stake) * _POWER_WORTH + (abs(lean) * 0.6 if against else 0)


def make_offer(game: Dilemme, seat: int, lean: float, rng: Rng) -> Move | None:
    """One a round, when much hangs on the vote and its side is not ahead."""
    house = game.houses[seat]
    side, other_side = (AYE, NAY) if lean > 0 else (NAY, AYE)
    if not _may_offer(game, seat) or abs(lean) < _LEAST_WORTH_A_BRIBE or house.stance == other_side:
        return None
    coins = min(house.coins - _COINS_KEPT, 3, int(abs(lean) / 2.5 / outlook.coin_worth(game, seat)))
    if coins == 0 or voting.behind(game, seat, side) < 0:
        return None
    if game.phase == TIE:
        free = seat != game.moderator and not game.houses[game.moderator].sworn_tie
        return moves.offer(game.moderator, coins, f"tie-{side}", 0) if free else None
    to_come = [
        other
        for other in game.sitting
        if other != seat and not game.houses[other].stance and not game.houses[other].sworn_stance
    ]
    return moves.offer(rng.pick(to_come), coins, side, 2) if to_come else None
