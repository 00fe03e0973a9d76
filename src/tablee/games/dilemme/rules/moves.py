"""Moves are built once and reused."""

from typing import Final

from tablee.engine.values import Move
from tablee.games.dilemme.rules.terms import AYE, FOR_MODERATOR, FOR_POWER, NAY

PASS_FOR_POWER: Final = Move("pass", aim=FOR_POWER)
PASS_FOR_MODERATOR: Final = Move("pass", aim=FOR_MODERATOR)
STAY: Final = Move("stay")

_VOTES: Final[dict[str, list[Move]]] = {AYE: [], NAY: []}
_RAISES: Final[list[Move]] = []
_GIFTS: Final = [Move("give", seat=seat, coins=1) for seat in range(5)]
_OFFERS: Final[dict[tuple[int, int, str, int], Move]] = {}


def votes(side: str, least: int, most: int) -> list[Move]:
    made = _VOTES[side]
    while len(made) <= most:
        made.append(Move("vote", side=side, power=len(made)))
    return made[least : most + 1]


def raises(least: int, most: int) -> list[Move]:
    while len(_RAISES) <= most:
        _RAISES.append(Move("raise", power=len(_RAISES)))
    return _RAISES[least : most + 1]


def gift(seat: int) -> Move:
    return _GIFTS[seat]


def offer(seat: int, coins: int, promise: str, power: int) -> Move:
    key = (seat, coins, promise, power)
    move = _OFFERS.get(key)
    if move is None:
        move = _OFFERS[key] = Move("offer", seat=seat, coins=coins, promise=promise)
        if power:
            move.args["power"] = power
    return move
