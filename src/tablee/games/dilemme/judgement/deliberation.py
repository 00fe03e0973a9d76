"""One dilemma, as a house of some temper weighs it. It uses nothing but that house's screen and what all can see."""

from math import log, sqrt
from typing import Final, final

from tablee.engine.values import Move
from tablee.games.dilemme.judgement import bargaining, outlook, voting
from tablee.games.dilemme.judgement.chances import Chances, counted_coins
from tablee.games.dilemme.judgement.prospects import Sides
from tablee.games.dilemme.judgement.tempers import Staking, Temper
from tablee.games.dilemme.rules import deals, moves, vote
from tablee.games.dilemme.rules.content import Condition
from tablee.games.dilemme.rules.pieces import Deal
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import AYE, FOR_POWER, NAY, TIE, TIE_AYE, TIE_NAY

#: A whim is a number below this. The middle one changes nothing.
WHIMS: Final = 101
NO_WHIM: Final = WHIMS // 2
#: The quantiles of the logistic law.
_SWAYS: Final = [log((whim + 0.5) / (WHIMS - whim - 0.5)) for whim in range(WHIMS)]
_NEVER: Final = -1e9
#: In chances to win.
_A_POWER_PROMISED: Final = 0.006
#: The Moderator may agree with it anyway, so a bribe must bring this many times what it costs.
_RETURN_ON_A_BRIBE: Final = 2.5


@final
class Deliberation:
    def __init__(self, game: Dilemme, pay_for_passing: int) -> None:
        self.game = game
        self.round = len(game.skulls)
        self._pay = pay_for_passing
        self._sides = sides = Sides(game)
        self._aye = Chances(game, sides.aye, self.round + 1)
        self._nay = Chances(game, sides.nay, self.round + 1)
        self._lateness = 1 / (1 + min(self._aye.rounds, self._nay.rounds) / 2)
        #: What the achievements of the house that is weighing ask for, if they are known.
        self.wishes: list[Condition] = []

    def lean(self, seat: int) -> float:
        """In points, as `easy` sees it."""
        return outlook.lean_between(self.game, seat, self._sides, self.wishes)

    def _chance(self, seat: int, side: str, coins: list[int]) -> float:
        return (self._aye if side == AYE else self._nay).of(seat, coins, self.wishes)

    def break_tie(self, seat: int, temper: Temper, whim: int) -> Move:
        coins = counted_coins(self.game)
        liking = self._chance(seat, AYE, coins) - self._chance(seat, NAY, coins)
        return voting.break_tie(self.game, seat, liking + _error(temper, whim))

    def take_turn(self, seat: int, temper: Temper, whim: int, second_whim: int) -> Move:
        game, coins = self.game, counted_coins(self.game)
        house = game.houses[seat]
        if house.sworn_stake > house.stake or house.sworn_to_hold:
            return vote.choices(game, seat)[0]  # the least that keeps its word
        if_aye, if_nay = self._chance(seat, AYE, coins), self._chance(seat, NAY, coins)
        side = house.stance or (AYE if if_aye > if_nay else NAY)
        won, lost = (if_aye, if_nay) if side == AYE else (if_nay, if_aye)
        gain, lacking = sqrt(max(0.0, won - lost)), voting.behind(game, seat, side)
        needed = max(1, lacking + 1)
        if house.voted:
            wish = self._staking(temper.raising, gain, house.stake + needed) + _SWAYS[whim]
            if lacking < 0 or needed > house.power or wish <= 0:
                return moves.STAY
            return moves.RAISES.at(_stake(temper, needed, house.power, second_whim))

        undecided = voting.houses_with(game, "") - 1
        share = sqrt(game.pool // (voting.houses_with(game, FOR_POWER) + 1 + undecided // 2))
        settled = seat == game.moderator and undecided == 0
        to_moderate = _NEVER
        if not vote.moderator_claimed(game):
            weights = temper.moderating
            to_moderate = weights.base + weights.share * share + _SWAYS[second_whim]
            to_moderate += weights.level + weights.gain * gain if lacking == 0 else 0.0
            to_moderate += weights.settled if settled else 0.0
        if needed <= house.power and not house.sworn_stance:
            coins[seat] -= self._pay
            forgone, entering = sqrt(max(0.0, won - self._chance(seat, side, coins))), temper.entering
            to_vote = self._staking(temper.voting, gain, needed) + _SWAYS[whim]
            to_vote += entering.coins * forgone + entering.share * share
            to_vote += entering.behind if lacking > 0 else entering.needless if lacking < 0 or settled else 0.0
            if to_vote > max(0.0, to_moderate):
                return moves.votes(side).at(_stake(temper, needed, house.power, second_whim))
        return moves.PASS_FOR_MODERATOR if to_moderate > 0 else moves.PASS_FOR_POWER

    def _staking(self, weights: Staking, gain: float, power: int) -> float:
        return weights.base + weights.gain * gain + weights.power * power + weights.lateness * self._lateness

    def answer(self, deal: Deal, temper: Temper, whim: int) -> Move:
        game, seat, promise = self.game, deal.promiser, deal.promise
        if promise not in (AYE, NAY, TIE_AYE, TIE_NAY) or deals.promisers_fault(game, deal):
            return bargaining.answer(game, deal, self.lean(seat))
        house, coins = game.houses[seat], counted_coins(game)
        side = AYE if promise in (AYE, TIE_AYE) else NAY
        if_aye, if_nay = self._chance(seat, AYE, coins), self._chance(seat, NAY, coins)
        if promise == side:
            free = (if_aye + if_nay) / 2 + _A_POWER_PROMISED * max(0, deal.power - house.stake)
            coins[seat] -= 0 if house.voted else self._pay
        elif house.sworn_tie:  # to this side: it is paid twice
            free = 0.0
        else:
            free = (max(if_aye, if_nay) if game.phase == TIE else (if_aye + if_nay) / 2) - temper.venality
        coins[deal.payer] -= deal.coins
        coins[seat] += deal.coins
        good = self._chance(seat, side, coins) + _error(temper, whim) > free
        return (moves.ACCEPTS if good else moves.DECLINES).at(deal.id)

    def bribe_pays(self, seat: int, side: str, price: int) -> bool:
        """To the Moderator of a tie."""
        coins = counted_coins(self.game)
        won, lost = self._chance(seat, side, coins), self._chance(seat, NAY if side == AYE else AYE, coins)
        coins[seat] -= price
        coins[self.game.moderator] += price
        return won - lost > _RETURN_ON_A_BRIBE * max(0.0, won - self._chance(seat, side, coins))


def _error(temper: Temper, whim: int) -> float:
    return temper.error * _SWAYS[whim] / 2


def _stake(temper: Temper, needed: int, owned: int, whim: int) -> int:
    """When it is lavish, half the time it stakes all."""
    if whim >= temper.percent_lavish:
        return needed
    return owned if whim % 2 else min(owned, needed + 2)
