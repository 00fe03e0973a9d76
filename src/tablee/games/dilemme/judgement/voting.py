"""Rules of thumb for a vote. `lean` is by how many points a house prefers aye."""

from typing import Final

from tablee.engine.values import Move
from tablee.games.dilemme.judgement.prospects import rounds_left
from tablee.games.dilemme.rules import moves, vote
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import AYE, FOR_POWER, NAY

#: The power that it will stake for each point that hangs on a vote.
_POWER_A_POINT: Final = 1.5
_LEAST_WORTH_A_VOTE: Final = 0.6


def take_turn(game: Dilemme, seat: int, lean: float) -> Move:
    house, wanted = game.houses[seat], _wanted(game, seat, lean)
    return _if_allowed(vote.choices(game, seat), wanted) if house.sworn_stance or house.sworn_to_hold else wanted


def break_tie(game: Dilemme, seat: int, lean: float) -> Move:
    return _if_allowed(vote.tie_choices(game, seat), moves.DECIDE_AYE if lean > 0 else moves.DECIDE_NAY)


def _if_allowed(allowed: list[Move], wanted: Move) -> Move:
    return wanted if wanted in allowed else allowed[0]


def _wanted(game: Dilemme, seat: int, lean: float) -> Move:
    house = game.houses[seat]
    side = house.stance or (house.sworn_stance if house.sworn_stake else AYE if lean > 0 else NAY)
    budget = _budget(game, seat, lean) if (side == AYE) == (lean > 0) else 0
    lacking = behind(game, seat, side)
    if house.voted:
        return moves.RAISES.at(lacking + 1) if 0 <= lacking < budget - house.stake else moves.STAY
    undecided = houses_with(game, "") - 1
    # If its side wins without it, passing pays. Otherwise it stakes what wins, and a little more if others follow.
    power = max(lacking + 1, max(1, min(budget, 2)) if undecided else 1)
    if abs(lean) >= _LEAST_WORTH_A_VOTE and power <= budget and lacking >= -undecided:
        return moves.votes(side).at(power)
    return way_to_pass(game, seat)


def way_to_pass(game: Dilemme, seat: int) -> Move:
    no_share = game.pool <= houses_with(game, FOR_POWER)
    if no_share and seat != game.moderator and not vote.moderator_claimed(game):
        return moves.PASS_FOR_MODERATOR
    return moves.PASS_FOR_POWER


def houses_with(game: Dilemme, stance: str) -> int:
    count = 0
    for house in game.houses:
        if house.present and house.stance == stance:
            count += 1
    return count


def _budget(game: Dilemme, seat: int, lean: float) -> int:
    """The most that it would have at stake. Until the reign may end, it keeps a third of its power for later."""
    house = game.houses[seat]
    owned = house.power + house.stake
    spare = owned if rounds_left(game) <= 1 else owned - owned // 3
    return min(spare, int(abs(lean) * _POWER_A_POINT + owned / 8 + 0.5))


def behind(game: Dilemme, seat: int, side: str) -> int:
    """The power that a side lacks to draw level, with what other houses have promised."""
    other_side = NAY if side == AYE else AYE
    lacking = vote.total(game, other_side) - vote.total(game, side)
    for other, house in enumerate(game.houses):
        owed = house.sworn_stake - house.stake
        if owed > 0 and other != seat:
            lacking += -owed if house.sworn_stance == side else owed
    return lacking
