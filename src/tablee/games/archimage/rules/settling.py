"""Pays the pots out at the end of a deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json
from tablee.games.archimage.rules import privilege
from tablee.games.archimage.rules.cards import card_ids, card_set
from tablee.games.archimage.rules.pots import pots, shares
from tablee.games.archimage.rules.reading import Reading

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


def settle(game: Archimage, accusation: Json | None) -> None:
    layers = pots(game)
    gains = [-player.paid for player in game.seats]
    vindicated = privilege.NOBODY
    if accusation is not None:
        layers[0].amount += accusation["fee"]
        gains[accusation["seat"]] -= accusation["fee"]
        vindicated = accusation["seat"] if accusation["upheld"] else privilege.NOBODY
    still_in = game.still_in()
    accounts: list[Json] = []
    for number, pot in enumerate(layers):
        winners = privilege.winners(game, pot, vindicated)
        amounts = shares(pot.amount, len(winners))
        accounts.append({"amount": pot.amount, "seats": pot.seats, "winners": winners, "shares": amounts})
        for place, seat in enumerate(winners):
            game.seats[seat].chips += amounts[place]
            gains[seat] += amounts[place]
            if game.heard and len(still_in) == 1:
                game.tell("pot-taken", seat=seat, amount=pot.amount)
            elif game.heard:
                name = game.names.say(Reading(card_set(game.seats[seat].up)))
                key = "pot-shared" if len(winners) > 1 else "pot-won"
                game.tell(key, seat=seat, amount=amounts[place], pot=number, hand_fr=name["fr"], hand_en=name["en"])
    for player in game.seats:
        player.paid = 0
    game.last_deal = {
        "deal": game.deal,
        "still_in": still_in,
        "cards": [card_ids(player.up) for player in game.seats],
        "pots": accounts,
        "gains": gains,
        "accusation": accusation,
    }


def prize(game: Archimage, accuser: int) -> int:
    """How much more an upheld accusation would pay the accuser than a failed one."""
    layers = pots(game)
    layers[0].amount += privilege.fee(game, accuser)
    more = 0
    for pot in layers:
        for vindicated, sign in ((accuser, 1), (privilege.NOBODY, -1)):
            winners = privilege.winners(game, pot, vindicated)
            if accuser in winners:
                more += sign * shares(pot.amount, len(winners))[winners.index(accuser)]
    return more
