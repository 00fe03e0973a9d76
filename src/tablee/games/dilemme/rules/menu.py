"""The deals that `legal` lists."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from tablee.engine.values import Move
from tablee.games.dilemme.rules import moves, vote
from tablee.games.dilemme.rules.deals import MOST_DEALINGS, OPEN
from tablee.games.dilemme.rules.pieces import Deal, House
from tablee.games.dilemme.rules.terms import LEADER, VOTE

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


@final
class Menu:
    """The moves of the house whose turn it is. Gifts, offers and withdrawals change little in them."""

    def __init__(self, seat: int, coins: int, answers: list[Move], approaches: list[Move]) -> None:
        self.seat = seat
        #: What its offers pay.
        self.coins = coins
        #: To its question, then to open offers.
        self.answers = answers
        self.approaches = approaches

    def strike(self, answer: Move) -> None:
        for place in range(len(self.answers) - 1, -1, -1):
            if self.answers[place] is answer:
                self.answers.pop(place)
                return


def add_answers(deal: Deal, seat: int, found: list[Move]) -> None:
    if deal.promiser == seat and deal.status == OPEN:
        found.append(moves.ACCEPTS.at(deal.id))
        found.append(moves.DECLINES.at(deal.id))
    elif deal.payer == seat and deal.status == OPEN:
        found.append(moves.WITHDRAWALS.at(deal.id))


def coins_listed(house: House) -> int:
    """What a listed offer pays: nothing if the house can deal no more."""
    return 0 if house.dealings >= MOST_DEALINGS else min(moves.USUAL_COINS, house.coins)


def approaches(game: Dilemme, seat: int, coins: int) -> list[Move]:
    """One gift and one offer of each kind to each house: their amounts are free."""
    found: list[Move] = []
    if coins == 0:
        return found
    by_seat = moves.APPROACHES[coins - 1]
    voting = game.phase == VOTE
    for other in game.sitting:
        if other == seat:
            continue
        approach, partner = by_seat[other], game.houses[other]
        if voting and not partner.stance:
            found.extend(approach.before_its_vote)
        elif voting and partner.voted:
            found.extend(approach.after_its_vote(partner.stance, partner.stake))
        else:
            found.append(approach.gift)
        if other == game.moderator and game.phase != LEADER:
            found.extend(approach.for_a_tie)
        elif other == game.moderator and seat in vote.highest_winners(game):
            found.append(approach.for_favour)
    return found
