"""The `easy` bot. It reads its own screen, the table and the hints, and never a back. Worth is counted in points."""

from typing import Final

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.dilemme.rules import conditions, deals, flow, moves, outlook, vote
from tablee.games.dilemme.rules.pieces import Deal
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import (
    AGENDA,
    AYE,
    BID,
    CHOICE,
    CROWN,
    DIED,
    DROP,
    LEADER,
    NAY,
    RESOURCES,
    TIE,
    VOTE,
)

#: The power that it will stake for each point that hangs on a vote.
_POWER_A_POINT: Final = 1.5
_LEAST_WORTH_A_VOTE: Final = 0.6
_LEAST_WORTH_A_BRIBE: Final = 2.2
_COINS_KEPT: Final = 6
_POWER_WORTH: Final = 0.3


def rule_of_thumb(game: Dilemme, seat: int, rng: Rng) -> Move | None:
    if not game.waits_for(seat) and not _may_deal(game, seat):
        return None
    if deals.are_open(game):
        lean = outlook.lean(game, seat)
        dealing = _answer_offers(game, seat, lean) or _make_offer(game, seat, lean, rng)
        if dealing is not None or not game.waits_for(seat):
            return dealing
        if game.phase == VOTE:
            return _vote(game, seat, lean)
        if game.phase == TIE:
            return _if_allowed(flow.answers(game, seat), Move("decide", side=AYE if lean > 0 else NAY))
    answers = flow.answers(game, seat)
    if game.phase == BID:
        return answers[_bid(game, seat, rng)]
    rng.shuffle(answers)
    return max(answers, key=lambda move: _worth(game, seat, move, rng))


def _if_allowed(allowed: list[Move], wanted: Move) -> Move:
    return wanted if wanted in allowed else allowed[0]


def _worth(game: Dilemme, seat: int, move: Move, rng: Rng) -> float:
    args = move.args
    if game.phase == AGENDA:
        return outlook.agenda_appeal(game, seat, args["agenda"]) + rng.below(100) / 40
    if game.phase == DROP:
        # A white agenda is safest to lose on a low resource, and a black one costs most there.
        return -game.rows[RESOURCES.index(args["resource"])]
    if game.phase == CHOICE:
        assert game.card is not None
        return outlook.worth_of_steps(game, seat, game.card.outcomes[args["option"] - 1].steps)
    if game.phase == CROWN:
        return outlook.stake_in_crown(game, seat) if args["fate"] == "holds" else 0
    if move.type == "pick":
        own = 100 if args["seat"] == seat else 0
        return own - (conditions.count(game, "prestige", args["seat"]) if game.phase == LEADER else 0)
    return 0


# The vote


def _budget(game: Dilemme, seat: int, lean: float) -> int:
    """The most that it would have at stake. Until the reign may end, it keeps a third of its power for later."""
    house = game.houses[seat]
    owned = house.power + house.stake
    spare = owned if outlook.rounds_left(game) <= 1 else owned - owned // 3
    return min(spare, int(abs(lean) * _POWER_A_POINT + owned / 8 + 0.5))


def _vote(game: Dilemme, seat: int, lean: float) -> Move:
    house, allowed = game.houses[seat], vote.choices(game, seat)
    side = house.stance or (house.sworn_stance if house.sworn_stake else AYE if lean > 0 else NAY)
    budget = _budget(game, seat, lean) if (side == AYE) == (lean > 0) else 0
    behind = _expected(game, seat, NAY if side == AYE else AYE) - _expected(game, seat, side)
    if house.voted:
        needed = behind + 1
        return _if_allowed(allowed, Move("raise", power=needed) if 0 < needed <= budget - house.stake else moves.STAY)
    undecided = len([other for other in game.sitting if game.houses[other].stance == ""]) - 1
    # If its side wins without it, passing pays. Otherwise it stakes what wins, and a little more if others follow.
    power = max(1, behind + 1, min(budget, 2) if undecided else 0)
    if abs(lean) >= _LEAST_WORTH_A_VOTE and power <= budget and behind >= -undecided:
        return _if_allowed(allowed, Move("vote", side=side, power=power))
    gatherers = len([other for other in game.houses if other.stance == "power"]) + 1
    if game.pool < gatherers and moves.PASS_FOR_MODERATOR in allowed and seat != game.moderator:
        return moves.PASS_FOR_MODERATOR
    return _if_allowed(allowed, moves.PASS_FOR_POWER)


def _expected(game: Dilemme, seat: int, side: str) -> int:
    """The power on a side, with what other houses have promised it."""
    promised = 0
    for other in game.sitting:
        house = game.houses[other]
        if other != seat and house.sworn_stance == side:
            promised += max(0, house.sworn_stake - house.stake)
    return vote.total(game, side) + promised


# Deals


def _may_offer(game: Dilemme, seat: int) -> bool:
    house = game.houses[seat]
    return house.dealings == 0 and house.coins > _COINS_KEPT and game.phase in (VOTE, TIE)


def _may_deal(game: Dilemme, seat: int) -> bool:
    concerned = [deal for deal in game.deals if deal.status == deals.OPEN and seat in (deal.payer, deal.promiser)]
    return bool(concerned) or _may_offer(game, seat)


def _answer_offers(game: Dilemme, seat: int, lean: float) -> Move | None:
    for deal in game.deals:
        if deal.status != deals.OPEN:
            continue
        if deal.promiser == seat:
            paid = deal.coins * outlook.coin_worth(game, seat)
            good = not deals.promisers_fault(game, deal) and paid > _cost(game, deal, lean)
            return Move("accept" if good else "decline", offer=deal.id)
        if deal.payer == seat and not deals.may_ask(game, deal.promiser, deal.promise, deal.power):
            return Move("withdraw", offer=deal.id)
    return None


def _cost(game: Dilemme, deal: Deal, lean: float) -> float:
    """Of keeping a promise: the power that it takes, and about half the chance of having its way."""
    house, promise = game.houses[deal.promiser], deal.promise
    if promise == deals.FAVOUR:
        return 0.2
    if promise in (deals.PASS, deals.HOLD):
        return abs(lean) / 2
    against = (promise in (AYE, deals.TIE_AYE)) != (lean > 0)
    if promise in (deals.TIE_AYE, deals.TIE_NAY):
        return (abs(lean) if game.phase == TIE else abs(lean) / 3) if against else 0
    return max(0, deal.power - house.stake) * _POWER_WORTH + (abs(lean) * 0.6 if against else 0)


def _make_offer(game: Dilemme, seat: int, lean: float, rng: Rng) -> Move | None:
    """One a round, when much hangs on the vote and its side is not ahead."""
    house = game.houses[seat]
    side, other_side = (AYE, NAY) if lean > 0 else (NAY, AYE)
    if not _may_offer(game, seat) or abs(lean) < _LEAST_WORTH_A_BRIBE or house.stance == other_side:
        return None
    coins = min(house.coins - _COINS_KEPT, 3, int(abs(lean) / 2.5 / outlook.coin_worth(game, seat)))
    if coins == 0 or _expected(game, seat, side) > _expected(game, seat, other_side):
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


def _bid(game: Dilemme, seat: int, rng: Rng) -> int:
    assert game.card is not None
    fair = outlook.worth_of_steps(game, seat, game.card.outcomes[0].steps) / outlook.coin_worth(game, seat)
    return max(0, min(game.houses[seat].coins // 2, int(fair * (40 + rng.below(50)) / 100)))


def figures(game: Dilemme) -> dict[str, float]:
    struck = sum([conditions.count(game, "deals-paid", seat) for seat in game.sitting])
    return {"dilemmas": float(len(game.skulls)), "abdications": float(game.ending != DIED), "deals": float(struck)}
