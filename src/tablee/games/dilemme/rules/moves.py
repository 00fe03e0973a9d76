"""Moves are built once and reused."""

from typing import Final, final

from tablee.engine.values import Move
from tablee.games.dilemme.rules.terms import (
    AYE,
    FAVOUR,
    FOR_MODERATOR,
    FOR_POWER,
    HOLD,
    NAY,
    PASS,
    TIE_AYE,
    TIE_NAY,
)


@final
class Series:
    """Moves that differ by one number. Each is made when it is first needed."""

    def __init__(self, model: Move, number: str) -> None:
        self._model = model
        self._number = number
        self._made: list[Move] = []

    def at(self, number: int) -> Move:
        if number >= len(self._made):
            self._make_up_to(number)
        return self._made[number]

    def between(self, least: int, most: int) -> list[Move]:
        if most >= len(self._made):
            self._make_up_to(most)
        return self._made[least : most + 1]

    def _make_up_to(self, last: int) -> None:
        # A new list, so that two threads cannot put a move in the wrong place.
        made, model = self._made.copy(), self._model
        for number in range(len(made), last + 1):
            made.append(Move(model.type, **{**model.args, self._number: number}))
        self._made = made


@final
class Approaches:
    """The gift of one coin to a house, and each offer to it of so many coins."""

    def __init__(self, seat: int, coins: int) -> None:
        self.gift = Move("give", seat=seat, coins=1)
        self.for_aye = Series(offer(seat, coins, AYE, 0), "power")
        self.for_nay = Series(offer(seat, coins, NAY, 0), "power")
        self.to_pass = offer(seat, coins, PASS, 0)
        self.to_hold = offer(seat, coins, HOLD, 0)
        self.for_tie_aye = offer(seat, coins, TIE_AYE, 0)
        self.for_tie_nay = offer(seat, coins, TIE_NAY, 0)
        self.for_favour = offer(seat, coins, FAVOUR, 0)


def offer(seat: int, coins: int, promise: str, power: int) -> Move:
    if power:
        return Move("offer", seat=seat, coins=coins, promise=promise, power=power)
    return Move("offer", seat=seat, coins=coins, promise=promise)


PASS_FOR_POWER: Final = Move("pass", aim=FOR_POWER)
PASS_FOR_MODERATOR: Final = Move("pass", aim=FOR_MODERATOR)
STAY: Final = Move("stay")
DECIDE_AYE: Final = Move("decide", side=AYE)
DECIDE_NAY: Final = Move("decide", side=NAY)

AYES: Final = Series(Move("vote", side=AYE), "power")
NAYS: Final = Series(Move("vote", side=NAY), "power")
RAISES: Final = Series(Move("raise"), "power")
BIDS: Final = Series(Move("bid"), "coins")
PICKS: Final = Series(Move("pick"), "seat")
ACCEPTS: Final = Series(Move("accept"), "offer")
DECLINES: Final = Series(Move("decline"), "offer")
WITHDRAWALS: Final = Series(Move("withdraw"), "offer")

#: What a listed offer pays, if the house has as much.
USUAL_COINS: Final = 2
#: By coins less one, then by seat.
APPROACHES: Final = [[Approaches(seat, coins + 1) for seat in range(5)] for coins in range(USUAL_COINS)]


def votes(side: str) -> Series:
    return AYES if side == AYE else NAYS
