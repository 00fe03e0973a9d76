"""The few moves that are worth imagining, out of every stake and every offer."""

from typing import Final

from tablee.engine.values import Move
from tablee.games.dilemme.judgement import outlook, voting
from tablee.games.dilemme.rules import deals, flow, moves, vote
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import AYE, BID, HOUSE, NAME, NAMER, NAY, PASS, VOTE

_HIGHEST_BID: Final = 7
#: In points.
_LEAST_WORTH_AN_OFFER: Final = 1.0


def beside(game: Dilemme, seat: int, favourite: Move) -> list[Move]:
    if favourite.type in ("accept", "decline"):
        return _for_offer(game, favourite.args["offer"])
    if favourite.type == "withdraw" or not game.waits_for(seat):
        return []
    if game.phase == VOTE:
        return _turns(game, seat)
    if game.phase in (HOUSE, NAMER, NAME):  # nothing that it can imagine hangs on these
        return []
    answers = flow.answers(game, seat)
    return answers[: _HIGHEST_BID + 1] if game.phase == BID else answers


def _for_offer(game: Dilemme, offer: int) -> list[Move]:
    """It never accepts what it cannot honour."""
    keepable = [deal for deal in game.deals if deal.id == offer and not deals.promisers_fault(game, deal)]
    return [moves.ACCEPTS.at(offer), moves.DECLINES.at(offer)] if keepable else []


def _turns(game: Dilemme, seat: int) -> list[Move]:
    house, lean = game.houses[seat], outlook.lean(game, seat)
    if house.voted:
        wanted = [moves.STAY, *[moves.RAISES.at(power) for power in _stakes(game, seat, house.stance)]]
    else:
        wanted = [moves.PASS_FOR_POWER, moves.PASS_FOR_MODERATOR]
        liked = house.sworn_stance if house.sworn_stake else AYE if lean > 0 else NAY
        other = NAY if liked == AYE else AYE
        wanted += [moves.votes(liked).at(power) for power in _stakes(game, seat, liked)]
        wanted += [moves.votes(other).at(power) for power in _stakes(game, seat, other)[:2]]
    return [move for move in vote.choices(game, seat) if move in wanted] + _offers(game, seat, lean)


def _offers(game: Dilemme, seat: int, lean: float) -> list[Move]:
    """To those who have yet to speak. An offer leaves its question open, so it makes one a round at most."""
    house = game.houses[seat]
    if house.dealings or house.stance or house.sworn_stance or house.coins < 2 or abs(lean) < _LEAST_WORTH_AN_OFFER:
        return []
    offers = []
    for other in game.sitting:
        if other != seat and not game.houses[other].stance and not game.houses[other].sworn_stance:
            offers += [moves.offer(other, 2, AYE if lean > 0 else NAY, 3), moves.offer(other, 1, PASS, 0)]
    return offers


def _stakes(game: Dilemme, seat: int, side: str) -> list[int]:
    """Just enough to be ahead, then with more and more to spare; the least; what takes the Leader's token; all."""
    house = game.houses[seat]
    least = max(1, house.sworn_stake - house.stake)
    ahead = max(least, voting.behind(game, seat, side) + 1)
    to_lead = game.houses[game.leader].stake + 1 - house.stake
    stakes = [ahead, ahead + 2, ahead + 1, ahead + 4, least, to_lead, house.power]
    return [power for power in stakes if least <= power <= house.power]
