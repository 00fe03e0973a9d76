"""The crown's privilege: who may accuse whom of usurping the throne, at what price and to what effect."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json
from tablee.games.archimage.rules import tableaux
from tablee.games.archimage.rules.cards import GOLD_CROWN, IDS
from tablee.games.archimage.rules.pots import Pot
from tablee.games.archimage.rules.ranking import rank_of
from tablee.games.archimage.rules.reading import is_set_of_crowns

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


NOBODY: Final = -1


def accused_by(game: Archimage, accuser: int) -> list[int]:
    own = game.seats[accuser].strength()
    accused: list[int] = []
    for seat in game.still_in():
        player = game.seats[seat]
        theirs = player.strength()
        if (
            theirs > own
            and rank_of(theirs) == rank_of(own)
            and is_set_of_crowns(theirs)
            and GOLD_CROWN not in player.up
        ):
            accused.append(seat)
    return accused


def accusers(game: Archimage) -> list[int]:
    """Strongest first, and from the dealer's left among equals."""
    still_in = game.still_in()
    if not any(is_set_of_crowns(game.seats[seat].strength()) for seat in still_in):
        return []
    able = [seat for seat in still_in if accused_by(game, seat)]
    return sorted(able, key=lambda seat: -game.seats[seat].strength())


def fee(game: Archimage, accuser: int) -> int:
    return min(((game.last_call or game.stake) + 1) // 2, game.seats[accuser].chips)


def gold_shows(game: Archimage) -> bool:
    return not tableaux.unseen(game) >> GOLD_CROWN & 1


def chance(game: Archimage) -> float:
    """That an accusation is upheld."""
    if gold_shows(game):
        return 1.0
    return 1 / tableaux.unseen(game).bit_count() if game.stock else 0.0


def accuse(game: Archimage, accuser: int) -> Json:
    """Take the fee and turn the stock's top card. Gives the account of it."""
    accused, paid = accused_by(game, accuser), fee(game, accuser)
    game.seats[accuser].chips -= paid
    for seat in accused:
        game.tell("accused", seat=accuser, other_seat=seat)
    game.tell("fee-paid", seat=accuser, amount=paid)
    witness: str | None = None
    if game.stock:
        card = game.stock.pop()
        game.discards.append(card)
        witness = IDS[card]
        tableaux.tell_card(game, "witness-turned", accuser, card)
    upheld = gold_shows(game)
    game.tell("accusation-upheld" if upheld else "accusation-fails", seat=accuser)
    return {"seat": accuser, "accused": accused, "fee": paid, "card": witness, "upheld": upheld}


def winners(game: Archimage, pot: Pot, vindicated: int) -> list[int]:
    """Who takes a pot, given the seat whose accusation was upheld, or `NOBODY`."""
    if len(pot.seats) == 1:
        return pot.seats.copy()
    # Doubled, which leaves room just above each.
    standing = {seat: 2 * game.seats[seat].strength() for seat in pot.seats}
    if vindicated in standing:
        toppled = [standing[seat] for seat in accused_by(game, vindicated) if seat in standing]
        if toppled:
            standing[vindicated] = max(toppled) + 1
    best = max(standing.values())
    return [seat for seat in pot.seats if standing[seat] == best]
