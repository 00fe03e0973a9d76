"""Gifts, and offers of coins for a promise. Whether an offer may be made never depends on the other's screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json, Move, Refusal
from tablee.games.dilemme.rules import vote
from tablee.games.dilemme.rules.pieces import Deal, House
from tablee.games.dilemme.rules.terms import (
    AYE,
    DEALS_PAID,
    DEALS_TAKEN,
    FAVOUR,
    HOLD,
    LEADER,
    NAY,
    NOBODY,
    PASS,
    SIDES,
    TIE,
    TIE_AYE,
    TIE_NAY,
    VOTE,
)

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme

OPEN: Final = "open"
#: Offers and gifts of one house in one round. It keeps a round finite.
MOST_DEALINGS: Final = 20


def are_open(game: Dilemme) -> bool:
    return game.phase in (VOTE, TIE, LEADER)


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
    promise = move.args["promise"]
    return None if may_ask(game, other, promise, _power_asked(move.args, promise)) else Refusal("promise-too-late")


def _power_asked(args: Json, promise: str) -> int:
    power: int = args.get("power", 1) if promise in (AYE, NAY) else 0
    return power


def _open_deal(game: Dilemme, deal_id: int) -> Deal | None:
    for deal in game.deals:
        if deal.id == deal_id and deal.status == OPEN:
            return deal
    return None


def give(game: Dilemme, seat: int, receiver: int, coins: int) -> None:
    game.houses[seat].dealings += 1
    _pay(game, seat, receiver, coins)
    game.gifts.append((seat, receiver, coins))
    if game.heard:
        game.tell("coins-given", seat=seat, to_seat=receiver, coins=coins)


def offer(game: Dilemme, seat: int, move: Move) -> Deal:
    game.houses[seat].dealings += 1
    game.offers_made += 1
    args = move.args
    promise: str = args["promise"]
    made = Deal(game.offers_made, seat, args["seat"], args["coins"], promise, _power_asked(args, promise), OPEN)
    game.deals.append(made)
    _tell(game, "offer-made", made)
    return made


def answer(game: Dilemme, move: Move) -> None:
    deal = _open_deal(game, move.args["offer"])
    assert deal is not None
    if move.type == "accept":
        _accept(game, deal)
    elif move.type == "decline":
        _close(game, deal, "declined", "offer-declined")
    else:
        _close(game, deal, "withdrawn", "offer-withdrawn")


def _pay(game: Dilemme, payer: int, receiver: int, coins: int) -> None:
    game.houses[payer].coins -= coins
    game.houses[receiver].coins += coins


def _accept(game: Dilemme, deal: Deal) -> None:
    payer, promiser = game.houses[deal.payer], game.houses[deal.promiser]
    short, fault = payer.coins < deal.coins, promisers_fault(game, deal)
    if short or fault:
        _close(game, deal, "fell-through", "offer-fell-through")
        if short and game.heard:
            game.tell("offer-fault", to=[deal.payer], why="coins")
        if fault and game.heard:
            game.tell("offer-fault", to=[deal.promiser], why=fault)
        return
    _pay(game, deal.payer, deal.promiser, deal.coins)
    payer.tally[DEALS_PAID] += 1
    promiser.tally[DEALS_TAKEN] += 1
    _swear(promiser, deal)
    _close(game, deal, "bound", "offer-accepted")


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


def _close(game: Dilemme, deal: Deal, status: str, event: str) -> None:
    for place, other in enumerate(game.deals):
        if other is deal:
            game.deals[place] = deal.now(status)
    _tell(game, event, deal)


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
