"""The vote, its count and its settling. A function that gives True says that the verdict and the Leader are final."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Move
from tablee.games.dilemme.rules import moves
from tablee.games.dilemme.rules.terms import (
    AYE,
    FOR_MODERATOR,
    FOR_POWER,
    HIGHEST_STAKE,
    LEADER,
    NAY,
    PASSES,
    TIE,
    TIES_BROKEN,
    VOTES_LED,
    VOTES_LOST,
    VOTES_WON,
)

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


def choices(game: Dilemme, seat: int) -> list[Move]:
    """A promise leaves only the moves that keep it."""
    house = game.houses[seat]
    if house.voted:
        owed = house.sworn_stake - house.stake
        if owed > 0:
            return moves.RAISES.between(owed, house.power)
        return [moves.STAY] if house.sworn_to_hold else [moves.STAY, *moves.RAISES.between(1, house.power)]
    if house.sworn_stake:
        return moves.votes(house.sworn_stance).between(house.sworn_stake, house.power)
    found = moves.first_turn(0 if house.sworn_stance else house.power)
    if moderator_claimed(game):
        found.pop()
    return found


def moderator_claimed(game: Dilemme) -> bool:
    return game.houses[game.moderator].stance == FOR_MODERATOR


def take_turn(game: Dilemme, seat: int, move: Move) -> bool:
    house = game.houses[seat]
    house.turns += 1
    if move.type == "pass":
        house.stance = move.args["aim"]
        if house.stance == FOR_MODERATOR:
            game.moderator = seat
        if game.heard:
            game.tell("passed", seat=seat, aim=house.stance)
    elif move.type == "stay":
        if game.heard:
            game.tell("stayed", seat=seat)
    else:
        _stake(game, seat, move)
    return _call_next(game, seat)


def _stake(game: Dilemme, seat: int, move: Move) -> None:
    house = game.houses[seat]
    power: int = move.args["power"]
    first = not house.voted
    if first:
        house.stance = move.args["side"]
    house.power -= power
    house.stake += power
    if game.heard:
        game.tell("voted" if first else "raised", seat=seat, side=house.stance, power=power, stake=house.stake)
    # No stake is ever above the Leader's, so one that passes it is strictly the highest.
    if house.stake > game.houses[game.leader].stake:
        lead(game, seat)


def lead(game: Dilemme, seat: int) -> None:
    if seat != game.leader:
        game.leader = seat
        if game.heard:
            game.tell("leader-taken", seat=seat)


def _call_next(game: Dilemme, seat: int) -> bool:
    """The vote ends when the turn would come back to the Leader."""
    while True:
        seat = game.left_of(seat)
        if seat == game.leader:
            return _count(game)
        if not game.houses[seat].passed:
            game.ask([seat])
            return False


def total(game: Dilemme, side: str) -> int:
    power = game.extra[0 if side == AYE else 1]
    for house in game.houses:
        if house.stance == side:
            power += house.stake
    return power


def _count(game: Dilemme) -> bool:
    if not any(house.voted for house in game.houses):
        game.tell("all-passed")
    else:
        ayes, nays = total(game, AYE), total(game, NAY)
        if game.heard:
            game.tell("vote-counted", aye=ayes, nay=nays)
        if ayes != nays:
            return _declare(game, AYE if ayes > nays else NAY)
    game.put(TIE, [game.moderator])
    return False


def tie_choices(game: Dilemme, seat: int) -> list[Move]:
    sworn = game.houses[seat].sworn_tie
    if sworn:
        return [moves.DECIDE_AYE if sworn == AYE else moves.DECIDE_NAY]
    return [moves.DECIDE_AYE, moves.DECIDE_NAY]


def break_tie(game: Dilemme, seat: int, side: str) -> bool:
    game.houses[seat].tally[TIES_BROKEN] += 1
    if game.heard:
        game.tell("tie-broken", seat=seat, side=side)
    return _declare(game, side)


def _declare(game: Dilemme, side: str) -> bool:
    game.verdict = side
    if game.heard:
        game.tell("vote-won", side=side)
    if game.houses[game.leader].stance == side:
        return True
    heirs = highest_winners(game)
    if len(heirs) > 1:
        game.put(LEADER, [game.moderator])
        return False
    # With no house on the winning side, as when all have passed, the Moderator leads.
    lead(game, heirs[0] if heirs else game.moderator)
    return True


def highest_winners(game: Dilemme) -> list[int]:
    winners = [seat for seat in game.sitting if game.houses[seat].stance == game.verdict]
    highest = max([0] + [game.houses[seat].stake for seat in winners])
    return [seat for seat in winners if game.houses[seat].stake == highest]


def leader_choices(game: Dilemme, seat: int) -> list[Move]:
    heirs, favourite = highest_winners(game), game.houses[seat].sworn_favourite
    return [moves.PICKS.at(heir) for heir in ([favourite] if favourite in heirs else heirs)]


def settle(game: Dilemme) -> None:
    gatherers = len([house for house in game.houses if house.stance == FOR_POWER])
    share = game.pool // gatherers if gatherers else 0
    game.pool -= share * gatherers
    for seat in game.sitting:
        house = game.houses[seat]
        house.tally[HIGHEST_STAKE] = max(house.tally[HIGHEST_STAKE], house.stake)
        if house.passed:
            power = share if house.stance == FOR_POWER else 0
            house.coins += 1
            house.power += power
            house.tally[PASSES] += 1
            if game.heard:
                game.tell("passer-paid", seat=seat, power=power)
        elif house.stance == game.verdict:
            game.pool += house.stake
            house.tally[VOTES_WON] += 1
        else:
            house.power += house.stake
            house.tally[VOTES_LOST] += 1
        house.stake = 0
    game.houses[game.leader].tally[VOTES_LED] += 1
    if game.heard:
        game.tell("stakes-settled", pool=game.pool)
