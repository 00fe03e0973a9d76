"""What a seat can be asked, and the moves that answer."""

from typing import Final

from tablee.engine.values import Move
from tablee.games.archimage.rules.cards import IDS

OPENING: Final = "open"
MATCHING: Final = "match"
LEADING: Final = "lead"
BETTING: Final = "bet"
LAST_CARD: Final = "last-card"
ACCUSING: Final = "accuse"
REBUYING: Final = "rebuy"
OVER: Final = "over"

#: The types of move that answer each question. A sacrifice answers none: the question is put again.
ANSWERS: Final = {
    OPENING: ["open"],
    MATCHING: ["match", "sit-out"],
    LEADING: ["lead"],
    BETTING: ["check", "bet", "call", "raise", "fold"],
    LAST_CARD: ["turn"],
    ACCUSING: ["accuse", "pass"],
    REBUYING: ["rebuy", "pass"],
}

MATCH: Final = Move("match")
SIT_OUT: Final = Move("sit-out")
CHECK: Final = Move("check")
CALL: Final = Move("call")
FOLD: Final = Move("fold")
TURN: Final = Move("turn")
ACCUSE: Final = Move("accuse")
REBUY: Final = Move("rebuy")
PASS: Final = Move("pass")
LEAD: Final = {cards: Move("lead", cards=cards) for cards in (1, 2, 3)}
SACRIFICE: Final = [Move("sacrifice", card=card_id) for card_id in IDS]

_USUAL_AMOUNTS: Final = 1000
_WITH_AMOUNT: Final[dict[str, dict[int, Move]]] = {"open": {}, "bet": {}, "raise": {}}


def with_amount(kind: str, amount: int) -> Move:
    """An opening, a bet or a raise. Those of a usual size are built once."""
    built = _WITH_AMOUNT[kind]
    move = built.get(amount)
    if move is None:
        move = Move(kind, amount=amount)
        if amount <= _USUAL_AMOUNTS:
            built[amount] = move
    return move
