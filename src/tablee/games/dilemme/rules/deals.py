"""Gifts, and offers of coins for a promise. Whether an offer may be made never depends on the other's screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move, Refusal
from tablee.games.dilemme.rules import moves, vote
from tablee.games.dilemme.rules.pieces import Deal, House
from tablee.games.dilemme.rules.terms import AYE, DEALS_PAID, DEALS_TAKEN, LEADER, NAY, NOBODY, SIDES, TIE, VOTE

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme

PASS: Final = "pass"
HOLD: Final = "hold"
TIE_AYE: Final = "tie-aye"
TIE_NAY: Final = "tie-nay"
FAVOUR: Final = "favour"
_PROMISES: Final = [AYE, NAY, PASS, HOLD, TIE_AYE, TIE_NAY, FAVOUR]

OPEN: Final = "open"
#: Offers and gifts of one house in one round. It keeps a round finite.
MOST_DEALINGS: Final = 20
_USUAL_COINS: Final = 2
_USUAL_POWER: Final = 2


def are_open(game: Dilemme) -> bool:
    return game.phase in (VOTE, TIE, LEADER)


def choices(game: Dilemme, seat: int) -> list[Move]:
    """Every answer, and one gift and one offer of each kind to each house: their amounts are free."""
    found = []
    for deal in game.deals:
        if deal.status == OPEN and deal.promiser == seat:
            found += [Move("accept", offer=deal.id), Move("decline", offer=deal.id)]
        elif deal.status == OPEN and deal.payer == seat:
            found.append(Move("withdraw", offer=deal.id))
    house = game.houses[seat]
    if house.coins == 0 or house.dealings >= MOST_DEALINGS:
        return found
    coins = min(_USUAL_COINS, house.coins)
    for other in game.sitting:
        if other != seat:
            found.append(moves.gift(other))
            for promise in _PROMISES:
                power = game.houses[other].stake + _USUAL_POWER if promise in (AYE, NAY) else 0
                if may_ask(game, other, promise, power) and _worth_asking(game, seat, other, promise):
                    found.append(moves.offer(other, coins, promise, power))
    return found


def may_ask(game: Dilemme, seat: int, promise: str, power: int) -> bool:
    """Whether, for all that the table knows, the house may yet get the decision."""
    house = game.houses[seat]
    if promise in (TIE_AYE, TIE_NAY, FAVOUR):
        may_moderate = seat == game.moderator or (house.stance == "" and not vote.moderator_claimed(game))
        return may_moderate and (promise == FAVOUR or game.phase != LEADER)
    if game.phase != VOTE:
        return False
    if promise == HOLD:
        return house.voted
    return house.stance == "" or (house.stance == promise and power > house.stake)


def _worth_asking(game: Dilemme, payer: int, promiser: int, promise: str) -> bool:
    if promise == FAVOUR:
        return game.phase == LEADER and promiser == game.moderator and payer in vote.highest_winners(game)
    return promiser == game.moderator or promise not in (TIE_AYE, TIE_NAY)


def refusal(game: Dilemme, seat: int, move: Move) -> Refusal | None:
    if not are_open(game):
        return Refusal("no-deals-now")
    if move.type in ("accept", "decline", "withdraw"):
        deal = _open_deal(game, move.args["offer"])
        if deal is None:
            return Refusal("offer-closed")
        return (
            None if seat == (deal.payer if move.type == "withdraw" else deal.promiser) else Refusal("offer-not-yours")
        )
    house, other = game.houses[seat], move.args["seat"]
    if other == seat or other not in game.sitting:
        return Refusal("no-such-partner")
    if move.args["coins"] > house.coins:
        return Refusal("not-enough-coins", coins=house.coins)
    if house.dealings >= MOST_DEALINGS:
        return Refusal("too-many-deals", most=MOST_DEALINGS)
    if move.type == "give":
        return None
    if "power" in move.args and move.args["promise"] not in SIDES:
        return Refusal("power-needs-a-side")
    return None if may_ask(game, other, move.args["promise"], _power_asked(move)) else Refusal("promise-too-late")


def _power_asked(move: Move) -> int:
    power: int = move.args.get("power", 1 if move.args["promise"] in SIDES else 0)
    return power


def _open_deal(game: Dilemme, deal_id: int) -> Deal | None:
    for deal in game.deals:
        if deal.id == deal_id and deal.status == OPEN:
            return deal
    return None


def play(game: Dilemme, seat: int, move: Move) -> None:
    if move.type == "give":
        game.houses[seat].dealings += 1
        receiver, coins = move.args["seat"], move.args["coins"]
        _pay(game, seat, receiver, coins)
        game.gifts = [*game.gifts, (seat, receiver, coins)]
        game.tell("coins-given", seat=seat, to_seat=receiver, coins=coins)
    elif move.type == "offer":
        game.houses[seat].dealings += 1
        game.offers_made += 1
        args = move.args
        made = Deal(game.offers_made, seat, args["seat"], args["coins"], args["promise"], _power_asked(move), OPEN)
        game.deals.append(made)
        _tell(game, "offer-made", made)
    else:
        deal = _open_deal(game, move.args["offer"])
        assert deal is not None
        if move.type == "accept":
            _accept(game, deal)
        else:
            _close(game, deal, "declined" if move.type == "decline" else "withdrawn")


def _pay(game: Dilemme, payer: int, receiver: int, coins: int) -> None:
    game.houses[payer].coins -= coins
    game.houses[receiver].coins += coins


def _accept(game: Dilemme, deal: Deal) -> None:
    payer, promiser = game.houses[deal.payer], game.houses[deal.promiser]
    short, fault = payer.coins < deal.coins, promisers_fault(game, deal)
    if short or fault:
        _close(game, deal, "fell-through")
        if short:
            game.tell("offer-fault", to=[deal.payer], why="coins")
        if fault:
            game.tell("offer-fault", to=[deal.promiser], why=fault)
        return
    _pay(game, deal.payer, deal.promiser, deal.coins)
    payer.tally[DEALS_PAID] += 1
    promiser.tally[DEALS_TAKEN] += 1
    _swear(promiser, deal)
    _close(game, deal, "bound")


def promisers_fault(game: Dilemme, deal: Deal) -> str:
    """Why the house could not keep this promise, or nothing."""
    house, promise = game.houses[deal.promiser], deal.promise
    if promise not in (AYE, NAY, PASS) and not may_ask(game, deal.promiser, promise, 0):
        return "late"
    if promise == FAVOUR:
        return "" if house.sworn_favourite in (NOBODY, deal.payer) else "promise"
    if promise in (TIE_AYE, TIE_NAY):
        return "" if house.sworn_tie in ("", _tie_side(deal)) else "promise"
    if promise == HOLD:
        return "promise" if house.sworn_stake > house.stake else ""
    if promise == PASS:
        return "late" if house.voted else "promise" if house.sworn_stake else ""
    owed = deal.power - house.stake
    if house.stance not in ("", promise) or (owed > 0 and game.phase != VOTE):
        return "late"
    if house.sworn_stance not in ("", promise) or (owed > 0 and house.sworn_to_hold):
        return "promise"
    return "power" if owed > house.power else ""


def _tie_side(deal: Deal) -> str:
    return AYE if deal.promise == TIE_AYE else NAY


def _swear(house: House, deal: Deal) -> None:
    if deal.promise == FAVOUR:
        house.sworn_favourite = deal.payer
    elif deal.promise in (TIE_AYE, TIE_NAY):
        house.sworn_tie = _tie_side(deal)
    elif deal.promise == HOLD:
        house.sworn_to_hold = True
    else:
        house.sworn_stance = deal.promise
        house.sworn_stake = max(house.sworn_stake, deal.power)


def _close(game: Dilemme, deal: Deal, status: str) -> None:
    game.deals[game.deals.index(deal)] = deal.now(status)
    _tell(game, "offer-accepted" if status == "bound" else f"offer-{status}", deal)


def _tell(game: Dilemme, key: str, deal: Deal) -> None:
    if game.heard:
        game.tell(
            key,
            # Whether an accepted offer holds says something of what lies behind two screens.
            reveals=key in ("offer-accepted", "offer-fell-through"),
            offer=deal.id,
            seat=deal.payer,
            to_seat=deal.promiser,
            coins=deal.coins,
            promise=deal.promise,
            power=deal.power,
        )
