"""The main pot, the side pots, and how one is shared."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


@final
class Pot:
    def __init__(self, amount: int, seats: list[int]) -> None:
        self.amount = amount
        #: Those who may win it, from the dealer's left.
        self.seats = seats


def pots(game: Archimage) -> list[Pot]:
    """What closed rounds have gathered, the main pot first. Each all-in caps one."""
    still_in = game.still_in()
    layers: list[Pot] = []
    floor = 0
    for cap in sorted({game.seats[seat].paid for seat in still_in} - {0}):
        amount = sum(min(player.paid, cap) - min(player.paid, floor) for player in game.seats)
        layers.append(Pot(amount, [seat for seat in still_in if game.seats[seat].paid >= cap]))
        floor = cap
    return layers


def shares(amount: int, winners: int) -> list[int]:
    """Even shares. The first winners take one odd chip each."""
    return [amount // winners + int(place < amount % winners) for place in range(winners)]
