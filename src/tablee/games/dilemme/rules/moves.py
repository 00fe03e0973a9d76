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

#: What a listed offer pays, if the house has as much, and the power that it asks for.
USUAL_COINS: Final = 2
_USUAL_POWER: Final = 2
#: No move names more coins or power, whatever a generous pack or a damaged file gives a house.
_MOST_NAMED: Final = 999


@final
class Series:
    """Moves that differ by one number. Each is made when it is first needed."""

    def __init__(self, model: Move, number: str) -> None:
        self._model = model
        self._number = number
        self._made: list[Move] = []

    def at(self, number: int) -> Move:
        if number >= len(self._made):
            if number > _MOST_NAMED:
                return Move(self._model.type, **{**self._model.args, self._number: number})
            self._make_up_to(number)
        return self._made[number]

    def between(self, least: int, most: int) -> list[Move]:
        if most >= len(self._made):
            self._make_up_to(min(most, _MOST_NAMED))
        return self._made[least : most + 1]

    def _make_up_to(self, last: int) -> None:
        # A new list, so that two threads cannot put a move in the wrong place.
        made, model = self._made.copy(), self._model
        for number in range(len(made), last + 1):
            made.append(Move(model.type, **{**model.args, self._number: number}))
        self._made = made


@final
class Catalogue:
    """Moves that differ by one id. Each is made when it is first needed."""

    def __init__(self, type: str) -> None:
        self._type = type
        self._made: dict[str, Move] = {}

    def named(self, id: str) -> Move:
        move = self._made.get(id)
        if move is None:
            move = self._made[id] = Move(self._type, **{self._type: id})
        return move


@final
class Approaches:
    """What `legal` lists towards one house: the gift of a coin, and offers of so many coins."""

    def __init__(self, seat: int, coins: int) -> None:
        self._seat = seat
        self._coins = coins
        self.gift = Move("give", seat=seat, coins=1)
        self.before_its_vote = [self.gift, self._for_more(AYE, 0), self._for_more(NAY, 0), offer(seat, coins, PASS, 0)]
        self.for_a_tie = [offer(seat, coins, TIE_AYE, 0), offer(seat, coins, TIE_NAY, 0)]
        self.for_favour = offer(seat, coins, FAVOUR, 0)
        self._after_aye: list[list[Move]] = []  # by stake
        self._after_nay: list[list[Move]] = []

    def after_its_vote(self, side: str, stake: int) -> list[Move]:
        if stake + _USUAL_POWER > _MOST_NAMED:
            return [self.gift]
        made = self._after_aye if side == AYE else self._after_nay
        for lacking in range(len(made), stake + 1):
            hold = offer(self._seat, self._coins, HOLD, 0)
            # Not `append`, with which two threads could each add the same stake.
            made[lacking : lacking + 1] = [[self.gift, self._for_more(side, lacking), hold]]
        return made[stake]

    def _for_more(self, side: str, stake: int) -> Move:
        return offer(self._seat, self._coins, side, stake + _USUAL_POWER)


def offer(seat: int, coins: int, promise: str, power: int) -> Move:
    if power:
        return Move("offer", seat=seat, coins=coins, promise=promise, power=power)
    return Move("offer", seat=seat, coins=coins, promise=promise)


PASS_FOR_POWER: Final = Move("pass", aim=FOR_POWER)
PASS_FOR_MODERATOR: Final = Move("pass", aim=FOR_MODERATOR)
STAY: Final = Move("stay")
DECIDE_AYE: Final = Move("decide", side=AYE)
DECIDE_NAY: Final = Move("decide", side=NAY)

HOUSES: Final = Catalogue("house")
AGENDAS: Final = Catalogue("agenda")
AYES: Final = Series(Move("vote", side=AYE), "power")
NAYS: Final = Series(Move("vote", side=NAY), "power")
RAISES: Final = Series(Move("raise"), "power")
BIDS: Final = Series(Move("bid"), "coins")
PICKS: Final = Series(Move("pick"), "seat")
ACCEPTS: Final = Series(Move("accept"), "offer")
DECLINES: Final = Series(Move("decline"), "offer")
WITHDRAWALS: Final = Series(Move("withdraw"), "offer")

_FIRST_TURNS: Final[dict[int, list[Move]]] = {}
#: By coins less one, then by seat.
APPROACHES: Final = [[Approaches(seat, coins + 1) for seat in range(5)] for coins in range(USUAL_COINS)]


def votes(side: str) -> Series:
    return AYES if side == AYE else NAYS


def first_turn(power: int) -> list[Move]:
    """A new list: each stake on each side, then both ways to pass."""
    found = _FIRST_TURNS.get(power)
    if found is None:
        found = _FIRST_TURNS[power] = [
            *AYES.between(1, power),
            *NAYS.between(1, power),
            PASS_FOR_POWER,
            PASS_FOR_MODERATOR,
        ]
    return found.copy()
